"""The GM's own characters and creatures."""

from dataclasses import replace
from itertools import count
from typing import Any

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.builder import creation
from rulesets.core.creatures.stat_block import armed
from rulesets.core.errors import Refusal
from rulesets.core.inputs import flag, number, text
from rulesets.core.subject import Subject
from rulesets.core.words import folded
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters import portraits
from tabletop.characters.access import find_as_gm
from tabletop.characters.models import Character
from tabletop.characters.room import check_room_in
from tabletop.errors import NotFound
from tabletop.history.events import Event, mention
from tabletop.history.models import Audience, Change
from tabletop.history.receipts import once
from tabletop.history.record import announce, record
from tabletop.services import concealing
from tabletop.services.builder import AT_RANDOM, starting_point, starting_points
from tabletop.services.questions import Question
from tabletop.threads.models import Post

HOW_MANY = number("how_many", "How many", 1, 1, 50)
GROUP = text("group", "Group", help="For your own lists. Players do not see it.")
HIDDEN = flag("hidden", "Hidden from players until revealed", default=True)


def made_by(member: Member, key: str) -> list[Character]:
    return list(member.campaign.characters.filter(changes__entry__key=key).order_by("pk"))


def names_in(campaign: Campaign) -> set[str]:
    """Of its NPCs, those in the bin too."""
    npcs = campaign.characters.filter(role=Character.Role.NPC)
    return set(map(str, npcs.values_list("document__name", flat=True)))


def group_called(campaign: Campaign, name: str) -> str:
    """As the campaign spells it already, if it does."""
    groups = campaign.characters.values_list("group", flat=True).distinct() if name else ()
    return next((each for each in groups if folded(each) == folded(name)), name)


def create(
    member: Member,
    key: str,
    subjects: list[Subject],
    *,
    hidden: bool,
    ready: bool = True,
    group: str = "",
    imported: bool = False,
) -> list[Character]:
    """Numbers any who would share a name."""
    campaign = member.campaign
    check_room_in(campaign, len(subjects))
    names = campaign.characters.filter(deleted=None).values_list("document__name", flat=True)
    taken, wanted, made = set(map(str, names)), [each.character.name for each in subjects], []
    approval = Character.Approval.APPROVED if ready else Character.Approval.BUILDING
    fields: dict[str, Any] = {
        "campaign": campaign,
        "role": Character.Role.NPC,
        "approval": approval,
    }
    fields |= {"group": group_called(campaign, group), "imported": imported}
    for subject in (each.scratch() for each in subjects):
        character = subject.character
        character.npc, name = True, character.name
        if name and (name in taken or wanted.count(name) > 1):
            stem = name.rstrip("0123456789").strip()[:190]
            character.name = next(n for i in count(1) if (n := f"{stem} {i}") not in taken)
        taken.add(character.name)
        subject = subject.settled()
        if ready and not character.finished:
            subject = creation.finish(subject).subject
        made.append(Character.of(subject, hidden=hidden, **fields))
    Character.objects.bulk_create(made)
    changes = [Change.noting(each, "Added as an NPC") for each in made]
    record(member.viewer, key, changes, member, Event.NPCS_ADDED.of(), audience=Audience.SECRET)
    campaign.touch(players=not hidden)
    return made


def _add_question(member: Member) -> Question:
    inputs = [
        replace(starting_points(member.campaign.game), default=AT_RANDOM),
        text("name", "Name", help="Leave it empty to keep the one it comes with."),
        HOW_MANY,
        replace(GROUP, narrow=True, help=""),
        HIDDEN,
    ]
    return Question("Add NPCs", inputs, "Add", "NPCs and creatures are free of budgets.")


def ask_to_add(by: Viewer, campaign_id: str) -> Question:
    return _add_question(seat(by, campaign_id, gm=True))


@transaction.atomic
def add(by: Viewer, key: str, campaign_id: str, answers: Answers) -> list[Character]:
    """One that starts from scratch is left as a draft."""
    member = seat(by, campaign_id, gm=True)
    given, campaign = _add_question(member).check(answers), member.campaign
    if earlier := made_by(member, key):
        return earlier
    wanted = given["start"]
    if not wanted and given["how_many"] > 1:
        raise Refusal("Build one by hand first. “More of these” will then copy it.")
    subjects = [
        starting_point(campaign.game, campaign.rules, wanted)[0] for _ in range(given["how_many"])
    ]
    if wanted == AT_RANDOM:
        subjects = [armed(creation.finish(each).subject) for each in subjects]
    for subject in subjects:
        subject.character.name = given["name"] or subject.character.name
    hidden, group = given["hidden"], given["group"]
    return create(member, key, subjects, hidden=hidden, ready=bool(wanted), group=group)


def find_npc(by: Viewer, public_id: str) -> tuple[Character, Member]:
    character = find_as_gm(by, public_id)
    if character.role != Character.Role.NPC or not character.right.member:
        raise NotFound
    return character, character.right.member


def _copy_question(character: Character) -> Question:
    return Question(f"More of {character}", [HOW_MANY, HIDDEN], "Add")


def ask_to_copy(by: Viewer, public_id: str) -> Question:
    return _copy_question(find_npc(by, public_id)[0])


@transaction.atomic
def copy(by: Viewer, key: str, public_id: str, answers: Answers) -> list[Character]:
    character, member = find_npc(by, public_id)
    if earlier := made_by(member, key):
        return earlier
    given = _copy_question(character).check(answers)
    copies = [character.subject] * given["how_many"]
    made = create(member, key, copies, hidden=given["hidden"], group=character.group)
    if jpeg := portraits.jpeg_of(character):
        for each in made:
            portraits.store(each, jpeg)
    return made


def set_hidden(member: Member, character: Character, *, hidden: bool) -> None:
    """Part of revealing, and of starting a fight or taking that back."""
    if character.hidden != hidden:
        character.hidden = hidden
        character.save(update_fields=["hidden"])
        # The name under which it spoke while hidden may be the secret.
        renamed = {} if hidden else {"name": str(character)}
        Post.objects.filter(character=character).update(unseen=hidden, **renamed)
        member.campaign.touch()
        if hidden:
            concealing.conceal(character)
        else:
            concealing.disclose(character)
            announce(member, Event.REVEALED.of(character=mention(character)))


@transaction.atomic
def reveal(by: Viewer, key: str, public_id: str, *, hide: bool = False) -> Character:
    once(key)
    character, member = find_npc(by, public_id)
    set_hidden(member, character, hidden=hide)
    return character
