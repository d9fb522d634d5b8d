"""A board as SVG, in hundredths of a square. Pages and pictures draw the same ground."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rulesets.core.boards.layout import Layout, Surface
from rulesets.core.boards.lines import UNIT, Segment
from rulesets.core.boards.squares import Square, column_name, square_named
from rulesets.core.boards.terrain import Terrain

# For the letters and the numbers, and on the other two sides for a finger to find a corner.
MARGIN, EDGE = 70, 30
# Half of the widest line.
BLEED = 13
WHOLE_UP_TO, SPARE_SQUARES = 30, 6
PAPER, INK = "#f4efe2", "#2b251d"
SURFACES: dict[Surface, str] = {
    "sand": "#e9d7a6",
    "grass": "#bdd29a",
    "paving": "#d6d2c8",
    "floor": "#dcbd94",
    "stone": "#9d9a92",
    "leaves": "#7fa968",
    "water": "#9cc4dc",
    "wood": "#a5783f",
}


class Piece(NamedTuple):
    """A fighter, as it is drawn."""

    id: str
    name: str
    emblem: str
    # The number of its side's colour.
    colour: int
    square: Square
    fighting: bool = True
    rides: bool = False
    hidden: bool = False
    # In percent.
    vigour: int | None = None


class Window(NamedTuple):
    """Part of a board, in squares."""

    left: int
    top: int
    width: int
    height: int

    @property
    def columns(self) -> range:
        return range(self.left, self.left + self.width)

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.height)

    @property
    def box(self) -> tuple[int, ...]:
        return tuple(UNIT * each for each in self)

    @property
    def view_box(self) -> tuple[int, ...]:
        left, top, width, height = self.box
        return left - MARGIN, top - MARGIN, width + MARGIN + EDGE, height + MARGIN + EDGE


def whole(layout: Layout) -> Window:
    return Window(0, 0, layout.width, layout.height)


def around(layout: Layout, squares: Sequence[Square], spare: int) -> Window:
    if not squares:
        return whole(layout)
    columns, rows = zip(*squares, strict=True)
    left, top = max(0, min(columns) - spare), max(0, min(rows) - spare)
    right = min(layout.width, max(columns) + spare + 1)
    return Window(left, top, right - left, min(layout.height, max(rows) + spare + 1) - top)


def for_onlookers(layout: Layout, pieces: Sequence[Piece]) -> Window:
    """Nobody can pan a picture or a TV, so a large board is cut down to where the fighters are."""
    if max(layout.width, layout.height) <= WHOLE_UP_TO:
        return whole(layout)
    return around(layout, [each.square for each in pieces], SPARE_SQUARES)


def lowest_first(pieces: Iterable[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda each: (each.fighting, each.rides))


def _strokes(segments: Iterable[Segment]) -> str:
    path, end = [], None
    for (x1, y1), (x2, y2) in segments:
        path.append(f"{'' if (x1, y1) == end else f'M{x1} {y1}'}l{x2 - x1} {y2 - y1}")
        end = x2, y2
    return "".join(path)


def area(squares: Iterable[Square]) -> str:
    """A path with one box for each unbroken stretch of a row."""
    ordered, path = sorted((y, x) for x, y in squares), []
    for (y, _), stretch in groupby(enumerate(ordered), lambda e: (e[1][0], e[1][1] - e[0])):
        columns = [x for _, (_, x) in stretch]
        length = len(columns) * UNIT
        path.append(f"M{columns[0] * UNIT} {y * UNIT}h{length}v{UNIT}h-{length}z")
    return "".join(path)


def border(squares: Iterable[Square], pieces: Iterable[Piece]) -> str:
    """A path along their outer edges. It does not go round a fighter or a pillar among them."""
    within = set(squares)
    sides = ((0, -1, "h"), (0, 1, "h"), (-1, 0, "v"), (1, 0, "v"))
    beside = Counter((x + across, y + down) for x, y in within for across, down, _ in sides)
    within |= {each.square for each in pieces if beside[each.square] > 1}
    within |= {square for square, times in beside.items() if times == len(sides)}
    return "".join(
        f"M{(x + max(0, across)) * UNIT} {(y + max(0, down)) * UNIT}{way}{UNIT}"
        for x, y in sorted(within)
        for across, down, way in sides
        if (x + across, y + down) not in within
    )


def figures(numbers: Mapping[Square, int]) -> Iterator[tuple[int, str, str]]:
    """For each row, which is then one element: its height, its digits' places and its digits."""
    for y, row in groupby(sorted(numbers, key=lambda each: each[::-1]), lambda each: each[1]):
        written = [(x * UNIT + UNIT // 2, str(numbers[x, y])) for x, _ in row]
        places = (
            x + 20 * n - 10 * (len(text) - 1) for x, text in written for n in range(len(text))
        )
        yield y * UNIT + 62, " ".join(map(str, places)), "".join(text for _, text in written)


def scenery(layout: Layout) -> str:
    """It goes under a picture."""
    size = f'width="{layout.width * UNIT}" height="{layout.height * UNIT}"'
    patches = (
        f'<path d="M{" ".join(f"{x} {y}" for x, y in each.outline)}z" '
        f'fill="{SURFACES[each.surface]}"/>'
        for each in layout.scenery
    )
    return f'<rect {size} fill="{PAPER}"/>{"".join(patches)}'


def _line(path: str, colour: str, width: int, more: str = "") -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}" {more}/>' if path else ""


@lru_cache(maxsize=16)
def markings(terrain: Terrain) -> str:
    """The grid, cover, walls and doors. Each has a pale edge, to show on any picture."""
    layout = terrain.layout
    across, down = layout.width * UNIT, layout.height * UNIT
    grid = "".join(f"M{x} 0v{down}" for x in range(0, across + 1, UNIT))
    grid += "".join(f"M0 {y}h{across}" for y in range(0, down + 1, UNIT))
    covered = ((square_named(name), level) for name, level in sorted(layout.cover.items()))
    # A small shield for each level.
    shields = "".join(
        f"M{x * UNIT + 5 + 31 * n} {y * UNIT + 66}h27v15l-13.5 15l-13.5 -15z"
        for (x, y), level in covered
        for n in range(level)
    )
    walls, shut, open_ = (_strokes(terrain.segments(each)) for each in ("wall", "door", "open"))
    drawn = [
        _line(grid, "#fff", 5, 'opacity=".22"') if layout.frame else "",
        _line(grid, INK, 2, 'opacity=".3"'),
        _line(shields, "#fff", 3, 'fill="#3d5a73"'),
        _line(walls, "#fff", 20, 'opacity=".55" stroke-linecap="round"') if layout.frame else "",
        _line(walls, INK, 11, 'stroke-linecap="round"'),
        _line(shut, INK, 26),
        _line(shut, "#e39b35", 17),
        _line(open_, "#fff", 16, 'opacity=".55"'),
        _line(open_, "#8a5410", 9, 'stroke-dasharray="12 13"'),
    ]
    return f'<g fill="none" stroke-linejoin="round">{"".join(drawn)}</g>'


def _ruler(box: Sequence[int], labels: Iterable[tuple[int, int, object]]) -> str:
    texts = "".join(f'<text x="{x}" y="{y}">{name}</text>' for x, y, name in labels)
    strip = '<rect x="{}" y="{}" width="{}" height="{}" fill="#e6dfcd"/>'.format(*box)
    return f'{strip}<g fill="{INK}" font-size="36" text-anchor="middle">{texts}</g>'


def rulers(window: Window) -> list[tuple[Sequence[int], str]]:
    """The letters and then the numbers, each with its box."""
    left, top, width, height = window.view_box
    above, beside = (left, top, width, MARGIN - BLEED), (left, top, MARGIN - BLEED, height)
    letters = ((x * UNIT + UNIT // 2, top + 43, column_name(x)) for x in window.columns)
    numbers = ((left + 29, y * UNIT + 63, y + 1) for y in window.rows)
    return [(above, _ruler(above, letters)), (beside, _ruler(beside, numbers))]


def frame(window: Window, *, ruled: bool = True) -> str:
    """It opens an `svg` that clips what follows, and is left to be closed."""
    left, top, width, height = window.box
    inner = left - BLEED, top - BLEED, width + 2 * BLEED, height + 2 * BLEED
    clip = '<svg x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}">'.format(*inner)
    return _ruler(window.view_box, ()) + "".join(e for _, e in rulers(window) if ruled) + clip
