"""Giving a fight a board, setting it up and drawing on it. Each change is a step, with its undo."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from math import ceil

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.boards import layout as layouts
from rulesets.core.boards.layout import COVER, FARTHEST, MAX_SIDE, MIN_SIDE, Layout
from rulesets.core.boards.lines import UNIT
from rulesets.core.boards.ready_made import READY_MADE
from rulesets.core.boards.terrain import Terrain
from rulesets.core.changes.answers import BadAnswer, checked, part_of
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice, number, text
from tabletop.accounts.viewer import Viewer
from tabletop.encounters import boards
from tabletop.encounters.boards import Laid
from tabletop.encounters.models import Board, Call
from tabletop.encounters.rows import pieces_of, rows
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.errors import Stale
from tabletop.formats import pictures
from tabletop.formats.boards import universal_vtt
from tabletop.formats.boards.drawing import Piece
from tabletop.history.events import Event, Happening
from tabletop.history.models import Entry
from tabletop.history.record import already
from tabletop.services.boards.keeping import kept_boards
from tabletop.services.fights.steps import save_step
from tabletop.services.fights.taking_back import undoable
from tabletop.services.pictures import store_for_a_board
from tabletop.services.questions import Question

BLANK = "blank"
USUAL_WIDTH, USUAL_HEIGHT = 20, 14
WIDTH = number("width", "Squares across", USUAL_WIDTH, MIN_SIDE, MAX_SIDE)
HEIGHT = number("height", "Squares down", USUAL_HEIGHT, MIN_SIDE, MAX_SIDE)
ACROSS = text("across", "Squares across the picture", str(USUAL_WIDTH), most=10, required=True)
METRES = text("metres", "Metres a square", "1", 10, help="5 ft is 1.5.", required=True)
_SHIFT = "In hundredths of a square, until the picture's own grid lies under this one."
LEFT = number("left", "Move the picture left", 0, 0, UNIT - 1, help=_SHIFT)
UP = number("up", "Move it up", 0, 0, UNIT - 1)
_POINT = [number(key, key, None, 0, FARTHEST) for key in ("x", "y")]
LINE = [
    choice("kind", "Kind", {"wall": "A wall", "door": "A closed door", "open": "An open door"}),
    *(
        replace(each, key=f"{each.key}{end}", label=f"{each.key}{end}")
        for end in "12"
        for each in _POINT
    ),
]
COVERING = [text("square", "Square", required=True), choice("level", "Cover", {0: "None"} | COVER)]


def lay(viewpoint: Viewpoint, key: str, new: Laid | None, what: Happening) -> Entry:
    viewpoint.check_settled()
    back = boards.lay(viewpoint.encounter, new)
    viewpoint.arena.terrain = new.terrain if new else None
    return save_step(viewpoint, key, what, board_back=back)


def _check_seen(viewpoint: Viewpoint, seen: str | None) -> None:
    """`seen` is the stamp of the board that was on show, or "" if there was none."""
    if seen not in (None, viewpoint.encounter.board_stamp):
        raise Stale("This fight's board has changed since, so nothing was done. Look again.")


def _lay_anew(viewpoint: Viewpoint, key: str, new: Laid, seen: str | None) -> Entry:
    _check_seen(viewpoint, seen)
    for each in viewpoint.arena.fight.fighters:
        each.at = None
    return lay(viewpoint, key, new, Event.BOARD_CHANGED.of(words="A board is laid"))


def _hundredths(asked: Input, given: Answers, least: int, most: int) -> int:
    written = re.fullmatch(r"([0-9]+[.,]?[0-9]*|[.,][0-9]+) *[mM]?", given[asked.key])
    if not written:
        raise BadAnswer(asked, "give a number, such as 2 or 1.5.")
    found = round(100 * float(written[1].replace(",", ".")))
    if not least <= found <= most:
        raise BadAnswer(asked, f"this must be from {least / 100:g} to {most / 100:g}.")
    return found


def _choosing(viewpoint: Viewpoint) -> Question:
    kept = {
        each.public_id: each.name for each in kept_boards(viewpoint.member).filter(deleted=None)
    }
    ready = {key: name for key, (name, _) in READY_MADE.items()}
    source = choice("source", "Board", {BLANK: "A blank grid"} | ready | kept)
    return Question("Add a board", [source, WIDTH, HEIGHT], "Use it", fluid=True)


@cache
def ready_made() -> list[tuple[str, str, Terrain]]:
    """Each with its key and its name."""
    return [(key, name, Terrain(make())) for key, (name, make) in READY_MADE.items()]


def choices(by: Viewer, fight: FightId) -> tuple[Viewpoint, list[Board]]:
    """With the kept boards."""
    viewpoint = viewpoint_of(by, fight, gm=True)
    return viewpoint, list(kept_boards(viewpoint.member).defer("layout"))


@dataclass(frozen=True)
class Editing:
    viewpoint: Viewpoint
    pieces: list[Piece]
    # The latest step, if it changed the board.
    undoable: Call | None


def editing(by: Viewer, fight: FightId) -> Editing:
    viewpoint = viewpoint_of(by, fight, gm=True)
    latest, pieces = undoable(viewpoint), pieces_of(rows(viewpoint)) if viewpoint.laid else []
    return Editing(viewpoint, pieces, latest if latest and latest.board_back is not None else None)


@transaction.atomic
def add(by: Viewer, key: str, fight: FightId, answers: Answers, seen: str | None = None) -> Entry:
    """In place of any that it has."""
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    given = _choosing(viewpoint).check(answers)
    if given["source"] == BLANK:
        new = Laid(Terrain(Layout(width=given["width"], height=given["height"])), "")
    elif given["source"] in READY_MADE:
        new = Laid(Terrain(READY_MADE[given["source"]][1]()), "")
    else:
        new = boards.unfolded(kept_boards(viewpoint.member).get(public_id=given["source"]))
    return _lay_anew(viewpoint, key, new, seen)


def _fitted(size: tuple[int, int], across: int, left: int = 0, up: int = 0) -> dict[str, object]:
    """The board that a picture of that shape fills."""
    down = round(across * size[1] / size[0])
    # A sliver of picture is not worth a row of squares.
    width, height = (ceil((each - UNIT // 10) / UNIT) for each in (across - left, down - up))
    if not all(MIN_SIDE <= each <= MAX_SIDE for each in (width, height)):
        raise Refusal(
            f"That would be {width:,} by {height:,} squares, and a board's side is from "
            f"{MIN_SIDE} to {MAX_SIDE}."
        )
    return {"width": width, "height": height, "frame": (-left, -up, across, down)}


def _across(given: Answers) -> int:
    return _hundredths(ACROSS, given, MIN_SIDE * UNIT, MAX_SIDE * UNIT)


def add_file(
    by: Viewer,
    key: str,
    fight: FightId,
    file: tuple[str, bytes],
    answers: Answers,
    seen: str | None = None,
) -> Entry:
    """`file` is the name and the content of a picture or a Universal VTT file."""
    viewpoint_of(by, fight, gm=True)
    name, content = file
    if not content:
        raise Refusal("Choose a picture or a map file first." if not name else "The file is empty.")
    if name.lower().endswith(universal_vtt.ENDINGS):
        layout, content = universal_vtt.read(content)
        jpeg = content and pictures.reencoded(content, pictures.MAP_SIDE)
    else:
        across = _across(checked([ACROSS], part_of(answers, [ACROSS])))
        jpeg = pictures.reencoded(content, pictures.MAP_SIDE)
        layout = Layout.checked(**_fitted(pictures.size_of(jpeg), across))
    with transaction.atomic():
        # Again, to lock it now that the slow work is done.
        viewpoint = viewpoint_of(by, fight, gm=True)
        if earlier := already(key):
            return earlier
        picture = store_for_a_board(viewpoint.member, jpeg).public_id if jpeg else ""
        return _lay_anew(viewpoint, key, Laid(Terrain(layout), picture), seen)


def _change(
    by: Viewer, key: str, fight: FightId, words: str, changed: Callable[[Viewpoint], Layout]
) -> Entry:
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    new = viewpoint.board._replace(terrain=Terrain(changed(viewpoint)))
    return lay(viewpoint, key, new, Event.BOARD_CHANGED.of(words=words))


def _settings(viewpoint: Viewpoint) -> Question:
    layout = viewpoint.arena.board.layout
    inputs = [replace(METRES, default=f"{layout.centimetres / 100:g}")]
    if layout.frame:
        left, top, across, _ = layout.frame
        now = (ACROSS, f"{across / UNIT:g}"), (LEFT, -left), (UP, -top)
        inputs += [replace(asked, default=value) for asked, value in now]
    else:
        inputs += [replace(WIDTH, default=layout.width), replace(HEIGHT, default=layout.height)]
    for each in viewpoint.arena.combat.ground.conditions:
        inputs.append(replace(each, default=layout.conditions.get(each.key, each.default)))
    return Question("This board", inputs)


def ask_to_configure(by: Viewer, fight: FightId) -> Question:
    return _settings(viewpoint_of(by, fight, gm=True))


@transaction.atomic
def configure(by: Viewer, key: str, fight: FightId, answers: Answers) -> Entry:
    def changed(viewpoint: Viewpoint) -> Layout:
        layout, given = viewpoint.arena.board.layout, _settings(viewpoint).check(answers)
        size = dict(part_of(given, [WIDTH, HEIGHT]))
        if layout.frame:
            wanted = _across(given), given["left"], given["up"]
            left, top, *shape = layout.frame
            same = wanted == (shape[0], -left, -top)
            size = {} if same else _fitted((max(1, shape[0]), shape[1]), *wanted)
        metres = _hundredths(METRES, given, layouts.MIN_CENTIMETRES, layouts.MAX_CENTIMETRES)
        conditions = part_of(given, viewpoint.arena.combat.ground.conditions)
        for each in viewpoint.arena.fight.fighters:
            each.moved = each.moved * layout.centimetres // metres
        return layout.changed(centimetres=metres, conditions=conditions, **size)

    return _change(by, key, fight, "The board is set up anew", changed)


@transaction.atomic
def draw(by: Viewer, key: str, fight: FightId, answers: Answers) -> Entry:
    """A wall or a door. Its ends are in hundredths of a square."""

    def changed(viewpoint: Viewpoint) -> Layout:
        kind, x1, y1, x2, y2 = checked(LINE, answers).values()
        return viewpoint.arena.board.layout.with_line(((x1, y1), (x2, y2)), kind)

    return _change(by, key, fight, "A line is drawn on the board", changed)


@transaction.atomic
def cover(by: Viewer, key: str, fight: FightId, answers: Answers) -> Entry:
    def changed(viewpoint: Viewpoint) -> Layout:
        layout, given = viewpoint.arena.board.layout, checked(COVERING, answers)
        return layout.with_cover(layout.square(given["square"]), given["level"])

    return _change(by, key, fight, "Cover is marked on the board", changed)


@transaction.atomic
def erase(by: Viewer, key: str, fight: FightId, answers: Answers) -> Entry:
    """The line nearest to a point, or else the cover there."""

    def changed(viewpoint: Viewpoint) -> Layout:
        x, y = checked(_POINT, answers).values()
        return viewpoint.arena.board.layout.erased_at((x, y))

    return _change(by, key, fight, "Something is erased from the board", changed)


@transaction.atomic
def remove(by: Viewer, key: str, fight: FightId, seen: str | None = None) -> Entry:
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    viewpoint.check_board()
    _check_seen(viewpoint, seen)
    return lay(viewpoint, key, None, Event.BOARD_CHANGED.of(words="The board is taken away"))
