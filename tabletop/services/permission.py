"""What a player may not do alone, once a GM has approved the character."""

from rulesets.core.changes.edits import Edit
from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from rulesets.core.sheet import SPEND, Track
from rulesets.core.subject import Subject
from tabletop.characters.models import Character

NO_TYPED_DICE = "In this campaign the server rolls: the GM does not allow typed-in dice."


class NeedsConsent(Refusal):
    """Its message says what is being asked for."""


def moved(edits: list[Edit], paths: list[str]) -> list[int]:
    return [edit["by"] for edit in edits if "by" in edit and ".".join(edit["path"]) in paths]


def is_damage(subject: Subject, edits: list[Edit]) -> bool:
    harmed = [
        each.path for each in subject.gauges if isinstance(each, Track) or each.verbs != SPEND
    ]
    return any(by > 0 for by in moved(edits, harmed))


def _bends_rules(subject: Subject, edit: Edit) -> bool:
    place, name, *_ = *edit["path"], ""
    return place == "waivers" or (place == "overrides" and name not in subject.game.overridable)


def _in_a_fight(character: Character) -> bool:
    running = character.campaign.encounters.filter(phase="running") if character.campaign else ()
    return any(each.id == character.public_id for one in running for each in one.fight.fighters)


def check(character: Character, outcome: Outcome, edits: list[Edit]) -> None:
    campaign, right, before = character.campaign, character.right, character.subject
    if outcome.typed and campaign and not (campaign.typed_dice or right.gm):
        raise Refusal(NO_TYPED_DICE)
    if not right.gm and outcome.kind == "award" and any(_bends_rules(before, e) for e in edits):
        raise Refusal("Only a campaign's GM can waive a problem, or set that number by hand.")
    if right.referee or not right.edits:
        return
    if outcome.gm:
        raise Refusal("In a campaign, that comes from the GM.")
    tracks = [each.path for each in before.gauges if isinstance(each, Track)] if edits else []
    if any(by < 0 for by in moved(edits, tracks)):
        raise Refusal("Healing is the GM's call.")
    told = outcome.told
    if told.between_fights and _in_a_fight(character):
        raise Refusal("That has to wait until the fight is over.")
    if told.in_turn and _in_a_fight(character):
        raise Refusal("During a fight, that is done on the fight's page.")
    if told.needs_consent or outcome.subject.consents.keys() - before.consents.keys():
        raise NeedsConsent(f"{told.text} ({told.price})" if told.price else told.text)
