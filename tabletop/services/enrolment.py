"""How a character comes into a campaign, and leaves it."""

from django.db import transaction
from django.db.models import QuerySet

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice
from rulesets.core.shape import MAX_LINE
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.access import find, owned_by
from tabletop.characters.models import Character
from tabletop.characters.room import check_room_in
from tabletop.errors import NotFound
from tabletop.history.events import Event, mention
from tabletop.history.receipts import once
from tabletop.history.record import note
from tabletop.services.builder import starting_point, starting_points
from tabletop.services.questions import Question
from tabletop.services.saving import create


def _build_question(member: Member) -> Question:
    inputs = [starting_points(member.campaign.game)]
    if member.gm:
        whose = {"kept": "A player who is not signed in", "mine": "Me"}
        notes = {"kept": "You act for them, and can hand it over by a link."}
        inputs.append(choice("whose", "For", whose, notes=notes))
    return Question("Build a character", inputs, "Start building", "Under this campaign's rules.")


def ask_to_build(by: Viewer, campaign_id: str) -> Question:
    return _build_question(seat(by, campaign_id))


@transaction.atomic
def build(by: Viewer, key: str, campaign_id: str, answers: Answers) -> Character:
    member = seat(by, campaign_id)
    given, campaign = _build_question(member).check(answers), member.campaign
    # `create` knows a retry by the character's owner, and a kept character has none.
    if earlier := campaign.characters.filter(changes__entry__key=key).first():
        return earlier
    check_room_in(campaign)
    subject, what = starting_point(campaign.game, campaign.rules, given["start"])
    character = create(by, key, subject, what, member)
    if given.get("whose") == "kept":
        character.owner, character.visitor = None, ""
        character.save(update_fields=["owner", "visitor"])
    return character


def _free(by: Viewer, campaign: Campaign) -> QuerySet[Character]:
    return owned_by(by).filter(system=campaign.system, campaign=None, deleted=None)


def _bring_question(by: Viewer, campaign: Campaign) -> Question:
    free = list(_free(by, campaign).order_by("-updated"))
    if not free:
        raise Refusal(f"You have no {campaign.game.name} character outside a campaign. Build one.")
    names = {each.public_id: str(each) for each in free}
    notes = {each.public_id: each.subject.summary for each in free}
    return Question(
        "Submit a character",
        [choice("character", "Character", names, notes=notes)],
        "Submit",
        "The campaign's house rules will apply to it, and the GM will see its sheet and history.",
    )


def ask_to_bring(by: Viewer, campaign_id: str) -> Question:
    return _bring_question(by, seat(by, campaign_id).campaign)


@transaction.atomic
def bring(by: Viewer, key: str, campaign_id: str, answers: Answers) -> Character:
    once(key)
    campaign = seat(by, campaign_id).campaign
    chosen = _bring_question(by, campaign).check(answers)["character"]
    check_room_in(campaign)
    _free(by, campaign).filter(public_id=chosen).update(campaign=campaign, archived=False)
    character = find(by, chosen)
    if character.subject.character.npc:
        raise Refusal("That is a copy of an NPC, which is free of budgets. Build a character.")
    character.approval = character.approval_when(finished=character.subject.character.finished)
    character.save(update_fields=["approval"])
    kind = "approval" if character.approved else "note"
    note(by, character, Event.ENROLLED.of(campaign=mention(campaign)), kind=kind)
    return character


def notes_page(name: str, notes: str) -> dict[str, str]:
    return {"title": f"Notes on {name}"[:MAX_LINE], "text": notes, "author_name": "The GM"}


def keep_notes(campaign: Campaign, name: str, notes: str) -> None:
    if notes.strip():
        campaign.journal.create(**notes_page(name, notes))


def take_out(character: Character) -> None:
    """Part of any leaving. The GM's notes on it stay behind, as a page of the journal for GMs."""
    if character.campaign:
        keep_notes(character.campaign, str(character), character.gm_notes)
    character.leave_campaign()


def _enrolled(by: Viewer, public_id: str) -> tuple[Character, Campaign]:
    character = find(by, public_id)
    if not character.campaign or character.kept:
        raise NotFound
    return character, character.campaign


def ask_to_withdraw(by: Viewer, public_id: str) -> Question:
    character, _ = _enrolled(by, public_id)
    help_ = "Its player keeps it, with its gear and the campaign's house rules."
    return Question(f"Take {character} out of the campaign", [], "Take out", help_)


@transaction.atomic
def withdraw(by: Viewer, key: str, public_id: str) -> tuple[Character, Campaign]:
    once(key)
    character, campaign = _enrolled(by, public_id)
    note(by, character, Event.WITHDRAWN.of(campaign=mention(campaign)))
    take_out(character)
    return character, campaign
