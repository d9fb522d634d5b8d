"""Copying things from a campaign onto one's shelf."""

from collections.abc import Iterator

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.boards.layout import Layout
from rulesets.core.creatures import stat_block
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choices
from rulesets.core.library import Listed
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import of_campaign
from tabletop.characters.models import Character
from tabletop.characters.portraits import jpeg_of
from tabletop.encounters.models import Board, Encounter
from tabletop.formats import packs
from tabletop.history.receipts import once
from tabletop.services import library
from tabletop.services.boards.keeping import kept_boards
from tabletop.services.npcs import names_in
from tabletop.services.questions import Question
from tabletop.shelf import keeping

HELP = (
    "A copy of each is offered in all your campaigns. A creature goes unhurt, and a fight without "
    "the party. One of the same name is replaced, and goes to the shelf's bin."
)


def _npcs(member: Member) -> dict[str, Character]:
    found = of_campaign(member, role=Character.Role.NPC, approval=Character.Approval.APPROVED)
    return {each.public_id: each for each in found}


def _own_entries(member: Member) -> dict[str, Listed]:
    entries = library.listing(member.campaign)
    return {key: each for key, each in entries.items() if not (each.usual or each.hidden)}


def _question(member: Member) -> Question:
    npcs, fights = _npcs(member), member.campaign.encounters.filter(phase=Encounter.Phase.PREPARED)
    boards = kept_boards(member).filter(deleted=None)
    options = {
        "creature": {key: each.document["name"] for key, each in npcs.items()},
        "gear": {key: each.thing.name for key, each in _own_entries(member).items()},
        "board": dict(boards.values_list("public_id", "name")),
        "fight": {
            each.public_id: each.name
            for each in fights.order_by("pk")
            if any(fighter.id in npcs for fighter in each.fight.fighters)
        },
    }
    inputs = [choices(kind, packs.KINDS[kind], each) for kind, each in options.items() if each]
    if not inputs:
        raise Refusal("This campaign has no NPCs, gear, kept boards or prepared fights yet.")
    return Question("Put on my shelf", inputs, "Put them there", HELP)


def ask_to_put(by: Viewer, campaign_id: str) -> Question:
    return _question(seat(by, campaign_id, gm=True))


def _ground(board: Board) -> tuple[Layout, bytes | None]:
    return Layout.model_validate(board.layout), bytes(board.picture.jpeg) if board.picture else None


def _creature(npc: Character, names: set[str]) -> packs.Checked:
    subject = stat_block.unhurt(npc.subject).scratch()
    subject.character.name = packs.stem(subject.character.name, names)
    return packs.creature(subject.settled(), jpeg_of(npc))


def _fight(encounter: Encounter, npcs: dict[str, Character]) -> packs.Checked:
    foes = [
        packs.Placed(stat_block.unhurt(npc.subject), jpeg_of(npc), each.side, each.at)
        for each in encounter.fight.fighters
        if (npc := npcs.get(each.id)) and not npc.companion
    ]
    board = encounter.boards.filter(stamp=encounter.board_stamp).last()
    layout, under = _ground(board) if board else (None, None)
    return packs.fight(encounter.name, foes, layout, under)


def _chosen(member: Member, given: Answers) -> Iterator[packs.Checked]:
    campaign, npcs, entries = member.campaign, _npcs(member), _own_entries(member)
    names = names_in(campaign)
    yield from (_creature(npcs[key], names) for key in given.get("creature", ()))
    for each in map(entries.__getitem__, given.get("gear", ())):
        yield packs.gear(campaign.system, each.kind, each.thing)
    for board in kept_boards(member).filter(public_id__in=given.get("board", ())):
        yield packs.board(board.name, *_ground(board))
    for encounter in campaign.encounters.filter(public_id__in=given.get("fight", ())):
        yield _fight(encounter, npcs)


@transaction.atomic
def put(by: Viewer, key: str, campaign_id: str, answers: Answers) -> list[str]:
    once(key)
    member = seat(by, campaign_id, gm=True)
    things: list[packs.Checked] = []
    for each in _chosen(member, _question(member).check(answers)):
        # Five wolves that are alike are one kind of creature.
        things += [each] * (each not in things)
    if not things:
        raise Refusal("Tick at least one.")
    return keeping.keep(by, things)
