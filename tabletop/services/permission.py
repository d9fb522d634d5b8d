"""What a player may not do alone, once a GM has approved the character."""

from collections.abc import Sequence

from rulesets.core.action import Told
from rulesets.core.changes import updating
from rulesets.core.changes.edits import Edit
from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from rulesets.core.sheet import SPEND, Pool, Track
from rulesets.core.subject import Subject
from tabletop.characters.models import Character
from tabletop.encounters.models import fighting_in
from tabletop.errors import NeedsConsent, NotAllowed
from tabletop.history.events import Event
from tabletop.history.models import Change, Entry
from tabletop.services.dice import NO_TYPED_DICE

THE_GMS = "Only the GM can undo the GM's changes."
FROM_THE_GM = "In a campaign, that comes from the GM."


def wish(told: Told) -> str:
    """What the GM is asked to agree to."""
    return f"{told.text} ({told.price})" if told.price else told.text


def moved(edits: list[Edit], paths: list[str]) -> list[int]:
    return [edit["by"] for edit in edits if "by" in edit and ".".join(edit["path"]) in paths]


def _is_damage(subject: Subject, edits: list[Edit]) -> bool:
    harmed = [
        each.path for each in subject.gauges if isinstance(each, Track) or each.verbs != SPEND
    ]
    return any(by > 0 for by in moved(edits, harmed))


def _bends_rules(subject: Subject, edit: Edit) -> bool:
    place, name, *_ = *edit["path"], ""
    return place == "waivers" or (place == "overrides" and name not in subject.game.overridable)


def _in_a_fight(character: Character) -> bool:
    return bool(character.campaign and character.public_id in fighting_in(character.campaign))


def _tops_up(before: Subject, outcome: Outcome) -> bool:
    """By raising a maximum: dropping a shield for action points, or buying mana."""
    if outcome.kind not in ("gear", "build"):
        return False
    had = {e.path: e.current for e in before.gauges if isinstance(e, Pool) and e.verbs == SPEND}
    return any(each.current > had[each.path] for each in outcome.subject.gauges if each.path in had)


def check(character: Character, outcome: Outcome, edits: list[Edit]) -> None:
    campaign, right, before = character.campaign, character.right, character.subject
    if outcome.typed and campaign and not (campaign.typed_dice or right.gm):
        raise NotAllowed(NO_TYPED_DICE)
    from_a_file = outcome.action == updating.ACTION
    by_hand = outcome.kind == "award" or from_a_file
    if not right.gm and by_hand and any(_bends_rules(before, e) for e in edits):
        raise NotAllowed("Only a campaign's GM can waive a problem, or set that number by hand.")
    if right.referee or not right.edits:
        return
    if outcome.gm:
        raise NotAllowed(FROM_THE_GM)
    tracks = [each.path for each in before.gauges if isinstance(each, Track)] if edits else []
    if not from_a_file and any(by < 0 for by in moved(edits, tracks)):
        raise NotAllowed("Healing is the GM's call.")
    told = outcome.told
    if (told.between_fights or _tops_up(before, outcome)) and _in_a_fight(character):
        raise Refusal("That has to wait until the fight is over.")
    if told.in_turn and _in_a_fight(character):
        raise Refusal("During a fight, that is done on the fight's page.")
    if told.needs_consent or outcome.subject.consents.keys() - before.consents.keys():
        raise NeedsConsent(wish(told))


def _has_fought(character: Character, since: Entry) -> bool:
    """An attack that costs nothing leaves no line in the attacker's own history."""
    attacks = Entry.objects.filter(campaign=character.campaign_id, pk__gt=since.pk, undone_by=None)
    return attacks.filter(event=Event.ATTACKED, data__fighter__id=character.public_id).exists()


def check_undo(character: Character, entry: Entry, change: Change, later: Sequence[Change]) -> None:
    right = character.right
    if not right.edits and character.role != Character.Role.STASH:
        raise NotAllowed("It changed someone else's character too, so only the GM can undo it.")
    if right.gm or not character.campaign:
        return
    if entry.by_gm:
        raise NotAllowed(THE_GMS)
    if right.referee or not right.edits:
        return
    if _is_damage(character.subject, change.edits):
        raise NotAllowed("Only the GM can undo damage.")
    since = {each.entry.kind for each in later}
    if entry.kind == "play" and since - {"text"}:
        raise NotAllowed("Play has moved on since, so only the GM can undo it.")
    if entry.kind != "text" and "approval" in since:
        raise NotAllowed("The GM has approved the character since, so only the GM can undo it.")
    chose = any(edit["path"][0] == "build" for edit in change.edits)
    played = chose and since & {"roll", "play", "fight", "gear"}
    armed = entry.kind == "gear" and any(edit["path"][0] == "items" for edit in change.edits)
    if played or ((chose or armed) and _has_fought(character, entry)):
        raise NotAllowed("You have played with it since, so only the GM can undo it.")
