"""A layout made ready for questions: what a wall stops, and which steps can be taken."""

from collections import defaultdict
from functools import cached_property
from itertools import product

from rulesets.core.boards.layout import Kind, Layout
from rulesets.core.boards.lines import (
    UNIT,
    Segment,
    centre_of,
    meet,
    segment_of,
    squared_gap,
    squares_along,
)
from rulesets.core.boards.squares import (
    DIAGONAL,
    STRAIGHT,
    Square,
    distance,
    metres_walked,
    name_of,
)

# Across, down, and its cost in halves.
Step = tuple[int, int, int]
STEPS: tuple[Step, ...] = (
    *((x, y, STRAIGHT) for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))),
    *((x, y, DIAGONAL) for x, y in product((-1, 1), repeat=2)),
)


class Terrain:
    """Its layout must not be changed."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._steps: dict[Square, tuple[Step, ...]] = {}

    def segments(self, *kinds: Kind) -> list[Segment]:
        return sorted(segment_of(key) for key, kind in self.layout.lines.items() if kind in kinds)

    @cached_property
    def _barriers(self) -> dict[Square, list[Segment]]:
        """By the squares that they touch, so that a question meets only those nearby."""
        found = defaultdict(list)
        for segment in self.segments("wall", "door"):
            for square in squares_along(segment, self.layout.width, self.layout.height):
                found[square].append(segment)
        return dict(found)

    @cached_property
    def doors(self) -> dict[str, Segment]:
        lines = sorted(self.layout.lines.items())
        return {key: segment_of(key) for key, kind in lines if kind != "wall"}

    @cached_property
    def _doors_near(self) -> dict[Square, list[str]]:
        found = defaultdict(list)
        for key, segment in self.doors.items():
            # Shifted by a square, to take in a door just off the board.
            (x1, y1), (x2, y2) = segment
            shifted = (x1 + UNIT, y1 + UNIT), (x2 + UNIT, y2 + UNIT)
            touched = squares_along(shifted, self.layout.width + 2, self.layout.height + 2)
            around = {(x - a, y - d) for x, y in touched for a, d in product(range(3), repeat=2)}
            for square in around:
                found[square].append(key)
        return dict(found)

    def doors_at(self, square: Square) -> list[str]:
        """Those within a square's length of its centre."""
        near, centre = self._doors_near.get(square, ()), centre_of(square)
        return [key for key in near if squared_gap(centre, self.doors[key]) <= UNIT**2]

    def clear(self, one: Square, other: Square) -> bool:
        """No wall or closed door crosses or touches the line between their centres."""
        if one == other or not self._barriers:
            return True
        line, barriers = (centre_of(one), centre_of(other)), self._barriers
        passed = squares_along(line, self.layout.width, self.layout.height)
        return not any(meet(line, each) for square in passed for each in barriers.get(square, ()))

    def steps(self, square: Square) -> tuple[Step, ...]:
        if square not in self._steps:
            possible = tuple(each for each in STEPS if self._may_step(square, each))
            self._steps[square] = STEPS if possible == STEPS else possible
        return self._steps[square]

    def _may_step(self, square: Square, step: Step) -> bool:
        to = square[0] + step[0], square[1] + step[1]
        if not self.layout.holds(to):
            return False
        return not (square in self._barriers or to in self._barriers) or self.clear(square, to)

    def distance(self, one: Square, other: Square) -> int:
        return distance(one, other, self.layout.centimetres)

    def metres(self, halves: int) -> int:
        return metres_walked(halves, self.layout.centimetres)

    def cover(self, square: Square) -> int:
        return self.layout.cover.get(name_of(square), 0)

    def in_blast(self, centre: Square, radius: int, square: Square) -> bool:
        near = square == centre or self.distance(centre, square) <= radius
        return near and self.clear(centre, square)

    def blast(self, centre: Square, radius: int) -> list[Square]:
        most = (radius + 1) * 100 // self.layout.centimetres
        columns, rows = (
            range(max(0, middle - most), min(side, middle + most + 1))
            for middle, side in zip(centre, (self.layout.width, self.layout.height), strict=True)
        )
        return [each for each in product(columns, rows) if self.in_blast(centre, radius, each)]
