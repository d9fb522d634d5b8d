from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import File, Form, UploadedFile

from rulesets.core.boards.lines import segment_of
from rulesets.core.boards.squares import name_of
from tabletop.api.fights import FIGHT
from tabletop.api.kit.callers import by, by_and_key, count
from tabletop.api.kit.routes import (
    Answers,
    In,
    Out,
    PageNumber,
    PostForm,
    Routes,
    a_file,
    address,
    list_of,
    paged,
)
from tabletop.api.kit.shapes import Copy, Entry, Question, entry
from tabletop.api.turns import FIGHTER
from tabletop.encounters import models
from tabletop.encounters.viewpoint import FightId
from tabletop.formats.boards.universal_vtt import MAX_BYTES
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services.boards import copying, keeping, laying, looking, moving, table_screen

routes = Routes("Boards")
BOARD = FIGHT + "/board"
KEPT = "campaigns/{id}/boards/{board}"
SCREEN = "campaigns/{id}/table-screen"
Kind = Literal["wall", "door", "open"]


class BoardLine(Out):
    """Its ends are in hundredths of a square, from the top left corner."""

    id: str
    x1: int
    y1: int
    x2: int
    y2: int
    kind: Kind
    """A "door" is closed."""


class Board(Out):
    """A square is named as on a spreadsheet, such as "C4". The fight has each fighter's."""

    width: int
    height: int
    centimetres: int
    """The side of a square."""
    lines: list[BoardLine]
    cover: dict[str, int]
    """By square, from 1 for slight to 3 for extreme."""
    conditions: dict[str, int]
    picture: str | None
    frame: list[int] | None
    """The left, top, width and height of the picture, in hundredths of a square."""


class NewBoard(In):
    source: str = laying.BLANK
    """It is "blank", "arena", "street", "clearing" or the id of a kept board."""
    width: int | None = None
    """For a blank one."""
    height: int | None = None


class NewLine(In):
    """Its ends are in hundredths of a square."""

    kind: Kind = "wall"
    x1: int
    y1: int
    x2: int
    y2: int


class Spot(In):
    """In hundredths of a square."""

    x: int
    y: int


class Cover(In):
    square: str
    level: int
    """From 0 for none to 3."""


class DoorUse(In):
    door: str
    """The id of a line."""
    open: bool
    fighter: str = ""
    """Who stands beside it. A GM needs nobody."""


class Destination(In):
    to: str
    """A square."""


class Ways(Out):
    moves: dict[str, int]
    """The metres to each square on which it can stop now, and still act."""
    runs: dict[str, int]
    """The same, for those that take its action, or the points for one."""
    reaches: dict[str, list[str]]
    """By weapon, the ids of the foes in reach."""


class KeptBoard(Out):
    id: str
    name: str
    deleted: bool


class BoardName(In):
    name: str | None = None


class TableScreen(Out):
    link: str | None


def _kept(row: models.Board) -> KeptBoard:
    return KeptBoard(id=row.public_id, name=row.name, deleted=bool(row.deleted))


def _line(key: str, kind: Kind) -> BoardLine:
    (x1, y1), (x2, y2) = segment_of(key)
    return BoardLine(id=key, kind=kind, x1=x1, y1=y1, x2=x2, y2=y2)


def _screen(request: HttpRequest, token: str) -> TableScreen:
    return TableScreen(link=address(request, "screen", token) if token else None)


@routes.get(BOARD, response=Board)
def get_board(request: HttpRequest, id: str, fight: str) -> Board:
    """Its size, walls, doors and cover."""
    terrain, picture = looking.board_of(by(request), FightId(id, fight))
    return Board(
        **terrain.layout.model_dump(exclude={"lines", "scenery", "starts"}),
        lines=[_line(*each) for each in sorted(terrain.layout.lines.items())],
        picture=picture or None,
    )


@routes.post(BOARD, response=Entry)
def add_board(request: HttpRequest, id: str, fight: str, body: NewBoard = NewBoard()) -> Entry:
    """In place of any that it has. Everyone is given a square."""
    return entry(laying.add(*by_and_key(request), FightId(id, fight), body.answers))


@routes.post(BOARD + "/file", response=Entry)
@takes_a_file(MAX_BYTES)
def upload_board(
    request: HttpRequest, id: str, fight: str, file: File[UploadedFile], across: Form[str] = "20"
) -> Entry:
    """The multipart field `file`: a .dd2vtt or .uvtt, or a picture so many squares `across`."""
    count(request, "picture")
    sent = (file.name or "", file.read()), {"across": across}
    return entry(laying.add_file(*by_and_key(request), FightId(id, fight), *sent))


@routes.delete(BOARD, response=Entry)
def remove_board(request: HttpRequest, id: str, fight: str) -> Entry:
    """Like every change to a board, this is a step of the fight, and can be undone."""
    return entry(laying.remove(*by_and_key(request), FightId(id, fight)))


@routes.get(BOARD + "/settings", response=Question)
def get_board_settings(request: HttpRequest, id: str, fight: str) -> Question:
    """Its size and scale, and any conditions that the game has."""
    return Question.of(laying.ask_to_configure(by(request), FightId(id, fight)))


@routes.post(BOARD + "/settings", response=Entry)
def configure_board(request: HttpRequest, id: str, fight: str, body: Answers) -> Entry:
    """What is left out stays as it is."""
    return entry(laying.configure(*by_and_key(request), FightId(id, fight), body.answers))


@routes.post(BOARD + "/lines", response=Entry)
def draw_line(request: HttpRequest, id: str, fight: str, body: NewLine) -> Entry:
    """It takes the place of what it lies along."""
    return entry(laying.draw(*by_and_key(request), FightId(id, fight), body.answers))


@routes.post(BOARD + "/cover", response=Entry)
def mark_cover(request: HttpRequest, id: str, fight: str, body: Cover) -> Entry:
    """For whoever stands on the square."""
    return entry(laying.cover(*by_and_key(request), FightId(id, fight), body.answers))


@routes.post(BOARD + "/erase", response=Entry)
def erase_from_board(request: HttpRequest, id: str, fight: str, body: Spot) -> Entry:
    """The line at that point, or else the cover."""
    return entry(laying.erase(*by_and_key(request), FightId(id, fight), body.answers))


@routes.post(BOARD + "/door", response=Entry)
def use_door(request: HttpRequest, id: str, fight: str, body: DoorUse) -> Entry:
    """Opens or closes it."""
    (who, key), here = by_and_key(request), FightId(id, fight)
    done = moving.use_door(who, key, here, body.door, opening=body.open, fighter_id=body.fighter)
    return entry(done)


@routes.get(BOARD + "/post", response=Copy)
def post_board(request: HttpRequest, id: str, fight: str, form: PostForm = "markdown") -> Copy:
    """A lettered diagram of what players see, to paste into a forum or a chat."""
    count(request, "board_copy")
    return Copy(messages=copying.as_text(by(request), FightId(id, fight), form))


@routes.file(BOARD + "/png", "image/png")
def draw_board(request: HttpRequest, id: str, fight: str) -> HttpResponse:
    """The same as a picture."""
    count(request, "board_copy")
    return a_file(copying.as_picture(by(request), FightId(id, fight)), "image/png")


@routes.file(BOARD + "/pictures/{picture}", "image/jpeg")
def get_board_picture(request: HttpRequest, id: str, fight: str, picture: str) -> HttpResponse:
    """The map that lies under the grid."""
    return a_file(copying.ground(by(request), FightId(id, fight), picture), "image/jpeg")


@routes.get(FIGHTER + "/ways", response=Ways)
def get_ways(request: HttpRequest, id: str, fight: str, fighter: str) -> Ways:
    """Where it can go, and whom it reaches. It must be able to act."""
    ways, reached = looking.options_of(by(request), FightId(id, fight), fighter)
    return Ways(
        moves={name_of(square): each.metres for square, each in ways.items() if each.strikes},
        runs={name_of(square): each.metres for square, each in ways.items() if not each.strikes},
        reaches={weapon: [each.id for each in foes] for weapon, foes in reached.items()},
    )


@routes.post(FIGHTER + "/walk", response=Entry)
def walk(request: HttpRequest, id: str, fight: str, fighter: str, body: Destination) -> Entry:
    """By the shortest way. It stops short if it walks into someone hidden."""
    return entry(moving.walk(*by_and_key(request), FightId(id, fight), fighter, body.to))


@routes.post(FIGHTER + "/put", response=Entry)
def put_fighter(
    request: HttpRequest, id: str, fight: str, fighter: str, body: Destination
) -> Entry:
    """A GM may put anyone anywhere."""
    return entry(moving.put(*by_and_key(request), FightId(id, fight), fighter, body.to))


@routes.post(BOARD + "/keep", response=KeptBoard)
def keep_board(request: HttpRequest, id: str, fight: str, body: BoardName = BoardName()) -> Any:
    """A copy, for other fights of the campaign."""
    return _kept(keeping.keep(*by_and_key(request), FightId(id, fight), body.answers))


@routes.get("campaigns/{id}/boards", response=list_of(KeptBoard))
def list_kept_boards(request: HttpRequest, id: str, page: PageNumber = 1) -> Any:
    """With those in the bin."""
    return paged(request, keeping.listed(by(request), id), page, _kept)


@routes.delete(KEPT, response=KeptBoard)
def delete_kept_board(request: HttpRequest, id: str, board: str) -> KeptBoard:
    """To the bin. A fight that uses it has its own copy."""
    return _kept(keeping.delete(*by_and_key(request), id, board))


@routes.post(KEPT + "/restore", response=KeptBoard)
def restore_kept_board(request: HttpRequest, id: str, board: str) -> KeptBoard:
    """From the bin."""
    return _kept(keeping.delete(*by_and_key(request), id, board, back=True))


@routes.get(SCREEN, response=TableScreen)
def get_table_screen(request: HttpRequest, id: str) -> TableScreen:
    """The link with which a TV shows the players' view of a fight."""
    return _screen(request, table_screen.link_of(by(request), id)[1])


@routes.post(SCREEN, response=TableScreen)
def link_table_screen(request: HttpRequest, id: str) -> TableScreen:
    """Makes the link, unless there is one."""
    return _screen(request, table_screen.set_link(*by_and_key(request), id))


@routes.delete(SCREEN, response=TableScreen)
def revoke_table_screen(request: HttpRequest, id: str) -> TableScreen:
    """The link stops working at once."""
    return _screen(request, table_screen.set_link(*by_and_key(request), id, revoke=True))
