"""The boards that a GM keeps for other fights of the campaign."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import text
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.encounters.models import Board
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.errors import or_not_found
from tabletop.history.events import Event, mention
from tabletop.history.models import Audience
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.limits import MAX_KEPT_BOARDS
from tabletop.services.questions import Question


def kept_boards(member: Member) -> QuerySet[Board]:
    """Those in the bin too."""
    return member.campaign.boards.filter(encounter=None).order_by("name", "pk")


def listed(by: Viewer, campaign_id: str) -> list[Board]:
    return list(kept_boards(seat(by, campaign_id, gm=True)).defer("layout"))


def check_room(member: Member) -> None:
    if kept_boards(member).filter(deleted=None).count() >= MAX_KEPT_BOARDS:
        raise Refusal(f"A campaign can keep {MAX_KEPT_BOARDS} boards. Delete one first.")


def _question(viewpoint: Viewpoint) -> Question:
    viewpoint.check_board()
    name = text("name", "Name", viewpoint.encounter.name, required=True)
    help_ = "A copy of it is offered whenever you add a board to a fight in this campaign."
    return Question("Keep this board", [name], "Keep it", help_)


def ask_to_keep(by: Viewer, fight: FightId) -> Question:
    return _question(viewpoint_of(by, fight, gm=True))


@transaction.atomic
def keep(by: Viewer, key: str, fight: FightId, answers: Answers) -> Board:
    once(key)
    viewpoint = viewpoint_of(by, fight, gm=True)
    member, name = viewpoint.member, _question(viewpoint).check(answers)["name"]
    check_room(member)
    now = viewpoint.encounter.boards.get(stamp=viewpoint.encounter.board_stamp)
    layout = now.layout | {"conditions": {}}
    member.campaign.touch(players=False)
    return member.campaign.boards.create(name=name, layout=layout, picture_id=now.picture_id)


@transaction.atomic
def delete(by: Viewer, key: str, campaign_id: str, board_id: str, *, back: bool = False) -> Board:
    """To the bin, or `back` from it."""
    once(key)
    member = seat(by, campaign_id, gm=True)
    board = or_not_found(kept_boards(member).filter(public_id=board_id).first())
    if bool(board.deleted) == back:
        if back:
            check_room(member)
        board.deleted = None if back else timezone.now()
        board.save(update_fields=["deleted"])
        event = Event.BOARD_RESTORED if back else Event.BOARD_DELETED
        announce(member, event.of(board=mention(board)), audience=Audience.SECRET)
    return board
