"""The GM's own characters and creatures."""

from dataclasses import replace

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse

from rulesets.core.builder import creation
from rulesets.core.errors import Refusal
from rulesets.core.inputs import flag, number, text
from rulesets.core.subject import Subject
from tabletop.builder.starting import open_builder, starting_point, starting_points
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters import portraits
from tabletop.characters.limits import check_room_in
from tabletop.characters.models import Character
from tabletop.history.models import Audience, Change
from tabletop.history.record import already, announce, record
from tabletop.party.review import as_gm
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Notice, change, request_key

HOW_MANY = number("how_many", "How many", 1, 1, 50)
HIDDEN = flag("hidden", "Hidden from players until revealed", default=True)


def create_npcs(
    member: Member, key: str, subjects: list[Subject], *, hidden: bool, ready: bool = True
) -> list[Character]:
    """Adds them as NPCs, numbering any who would share a name."""
    campaign = member.campaign
    check_room_in(campaign, len(subjects))
    names = campaign.characters.filter(deleted=None).values_list("document__name", flat=True)
    taken, wanted, made = set(map(str, names)), [each.character.name for each in subjects], []
    for subject in (each.scratch() for each in subjects):
        character = subject.character
        character.npc, name = True, character.name
        if name and (name in taken or wanted.count(name) > 1):
            stem = name.rstrip("0123456789").strip()[:190]
            character.name = next(n for i in range(1, 9999) if (n := f"{stem} {i}") not in taken)
        taken.add(character.name)
        subject = subject.settled()
        if ready and not character.finished:
            subject = creation.finish(subject).subject
        standing = Character.Standing.APPROVED if ready else Character.Standing.BUILDING
        made.append(
            Character.of(
                subject,
                campaign=campaign,
                role=Character.Role.NPC,
                standing=standing,
                hidden=hidden,
            )
        )
    Character.objects.bulk_create(made)
    changes = [Change.noting(each, "Added as an NPC") for each in made]
    record(
        member.viewer,
        key,
        changes,
        member,
        kind="note",
        text="Added NPCs",
        audience=Audience.SECRET,
    )
    campaign.touch(players=not hidden)
    return made


def _added(made: list[Character]) -> Notice:
    return Notice(f"Added {made[0]}" + (f" and {len(made) - 1} more." if made[1:] else "."))


@asking
def add(request: HttpRequest, campaign_id: str) -> Dialog:
    member = seat(request, campaign_id, gm=True)
    campaign = member.campaign

    def submit(given: answers.Given) -> Notice | HttpResponse:
        key, wanted = request_key(request), given["start"]
        if already(key):
            return Notice("Already added.")
        if not wanted and given["how_many"] > 1:
            raise Refusal("Build one by hand first. “More of these” will then copy it.")
        subjects = [
            starting_point(campaign.game, campaign.rules, wanted)[0]
            for _ in range(given["how_many"])
        ]
        for subject in subjects:
            subject.character.name = given["name"] or subject.character.name
        made = create_npcs(member, key, subjects, hidden=given["hidden"], ready=bool(wanted))
        return _added(made) if wanted else open_builder(request, made[0], wanted)

    start = replace(starting_points(campaign.game), default="surprise")
    inputs = [
        start,
        text("name", "Name", help="Leave it empty to keep the one it comes with."),
        HOW_MANY,
        HIDDEN,
    ]
    return Dialog(
        "Add NPCs", inputs, "Add", "NPCs and creatures are free of budgets.", submit=submit
    )


def _npc(request: HttpRequest, public_id: str) -> tuple[Character, Member]:
    character = as_gm(request, public_id)
    if character.role != Character.Role.NPC or not character.right.member:
        raise Http404
    return character, character.right.member


@asking
def copy(request: HttpRequest, public_id: str) -> Dialog:
    character, member = _npc(request, public_id)

    def submit(given: answers.Given) -> Notice:
        if already(key := request_key(request)):
            return Notice("Already added.")
        made = create_npcs(
            member, key, [character.subject] * given["how_many"], hidden=given["hidden"]
        )
        if jpeg := portraits.jpeg_of(character):
            for each in made:
                portraits.store(each, jpeg)
        return _added(made)

    return Dialog(f"More of {character}", [HOW_MANY, HIDDEN], "Add", submit=submit)


def set_hidden(member: Member, character: Character, *, hidden: bool) -> None:
    if character.hidden != hidden:
        character.hidden = hidden
        character.save(update_fields=["hidden"])
        member.campaign.touch()
        if not hidden:
            announce(member, f"{character} appears")


@change
@transaction.atomic
def reveal(request: HttpRequest, public_id: str) -> Notice:
    character, member = _npc(request, public_id)
    set_hidden(member, character, hidden="hide" in request.POST)
    return Notice(
        f"{character} is hidden." if character.hidden else f"Players now see {character}'s name."
    )
