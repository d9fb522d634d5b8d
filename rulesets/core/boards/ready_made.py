"""The boards that come with Tabletop. Their figures are in squares."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from rulesets.core.boards.layout import Layout, Patch, Surface
from rulesets.core.boards.lines import UNIT, Point

# The way round a tree's crown, in hundredths of its radius.
_CROWN = (100, 0), (87, 50), (50, 87), (0, 100), (-50, 87), (-87, 50)


def _points(corners: Sequence[Point]) -> list[Point]:
    return [(x * UNIT, y * UNIT) for x, y in corners]


def _box(left: int, top: int, right: int, bottom: int) -> list[Point]:
    return _points([(left, top), (right, top), (right, bottom), (left, bottom)])


def _round(x: int, y: int, radius: int) -> list[Point]:
    """About the centre of a square. `radius` is in hundredths."""
    ring = [*_CROWN, *((-across, -down) for across, down in _CROWN)]
    middle = x * UNIT + UNIT // 2, y * UNIT + UNIT // 2
    return [(middle[0] + a * radius // UNIT, middle[1] + d * radius // UNIT) for a, d in ring]


def _painted(layout: Layout, surface: Surface, outline: list[Point]) -> Layout:
    return layout.changed(scenery=[*layout.scenery, Patch(surface=surface, outline=outline)])


def _walled(layout: Layout, surface: Surface, outline: list[Point]) -> Layout:
    for segment in pairwise([*outline, outline[0]]):
        layout = layout.with_line(segment, "wall")
    return _painted(layout, surface, outline)


def _doors(layout: Layout, *doors: tuple[Point, Point]) -> Layout:
    for start, end in map(_points, doors):
        layout = layout.with_line((start, end), "door")
    return layout


def _arena() -> Layout:
    layout = _painted(Layout(width=20, height=14), "stone", _box(0, 0, 20, 14))
    top = [(1, 5), (2, 3), (4, 2), (7, 1), (13, 1), (16, 2), (18, 3), (19, 5)]
    ring = _points([*top, *((x, 14 - y) for x, y in reversed(top))])
    layout = _doors(_walled(layout, "sand", ring), ((1, 6), (1, 8)), ((19, 6), (19, 8)))
    for x, y in (7, 4), (12, 4), (7, 9), (12, 9):
        layout = _walled(layout, "stone", _box(x, y, x + 1, y + 1))
    return layout.changed(starts=[(4, 6), (15, 7), (10, 2), (9, 11)])


def _street() -> Layout:
    layout = _painted(Layout(width=24, height=16), "paving", _box(0, 0, 24, 16))
    houses = (0, 0, 7, 5), (7, 0, 13, 5), (15, 0, 24, 5), (0, 11, 9, 16), (11, 11, 17, 16)
    for house in (*houses, (17, 12, 24, 16)):
        layout = _walled(layout, "floor", _box(*house))
    fronts = (3, 5), (10, 5), (19, 5), (5, 11), (13, 11), (20, 12)
    layout = _doors(layout, *(((x, y), (x + 1, y)) for x, y in fronts), ((15, 2), (15, 3)))
    carts = (6, 6, 2), (7, 6, 2), (12, 9, 2), (13, 9, 2), (17, 5, 1), (1, 10, 1), (22, 11, 3)
    for x, y, level in carts:
        layout = _painted(layout, "wood", _box(x, y, x + 1, y + 1)).with_cover((x, y), level)
    return layout.changed(starts=[(3, 8), (20, 8), (13, 2), (10, 14)])


def _clearing() -> Layout:
    layout = _painted(Layout(width=22, height=16), "grass", _box(0, 0, 22, 16))
    track = [(0, 8), (7, 7), (14, 8), (22, 6), (22, 8), (14, 10), (7, 9), (0, 10)]
    layout = _painted(_painted(layout, "sand", _points(track)), "water", _round(15, 12, 170))
    trees = (1, 1), (4, 2), (8, 1), (13, 1), (17, 2), (20, 1), (1, 5), (20, 11), (1, 13), (5, 14)
    for x, y in (*trees, (9, 13), (19, 14), (11, 5)):
        layout = _walled(_painted(layout, "leaves", _round(x, y, 125)), "wood", _round(x, y, 30))
    bushes = (6, 4, 1), (7, 4, 1), (15, 4, 2), (16, 5, 1), (4, 11, 2), (11, 11, 1), (18, 9, 3)
    for x, y, level in bushes:
        surface: Surface = "stone" if level == 3 else "leaves"
        layout = _painted(layout, surface, _round(x, y, 48)).with_cover((x, y), level)
    return layout.changed(starts=[(3, 8), (18, 7), (10, 2), (12, 14)])


READY_MADE: dict[str, tuple[str, Callable[[], Layout]]] = {
    "arena": ("An arena", _arena),
    "street": ("A street", _street),
    "clearing": ("A clearing", _clearing),
}
