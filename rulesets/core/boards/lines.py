"""Straight lines, in hundredths of a square from the board's top left corner."""

from collections.abc import Iterator
from fractions import Fraction

from rulesets.core.boards.squares import Square

UNIT = 100

Point = tuple[int, int]
Segment = tuple[Point, Point]


def centre_of(square: Square) -> Point:
    return square[0] * UNIT + UNIT // 2, square[1] * UNIT + UNIT // 2


def key_of(segment: Segment) -> str:
    """The same from either end."""
    return " ".join(str(each) for point in sorted(segment) for each in point)


def segment_of(key: str) -> Segment:
    x1, y1, x2, y2 = map(int, key.split())
    return (x1, y1), (x2, y2)


def _side(segment: Segment, point: Point) -> int:
    """Its sign is the side that the point is on, and 0 is in line."""
    (x1, y1), (x2, y2) = segment
    return (x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)


def meet(one: Segment, other: Segment) -> bool:
    """Whether they cross or touch."""
    first, second = _side(one, other[0]), _side(one, other[1])
    if first * second > 0:
        return False
    third, fourth = _side(other, one[0]), _side(other, one[1])
    if first or second or third or fourth:
        return third * fourth <= 0
    return min(one) <= max(other) and min(other) <= max(one)


def squared_gap(point: Point, segment: Segment) -> Fraction:
    (x1, y1), (x2, y2) = segment
    length = (x2 - x1) ** 2 + (y2 - y1) ** 2
    along = (point[0] - x1) * (x2 - x1) + (point[1] - y1) * (y2 - y1)
    if 0 < along < length:
        return Fraction(_side(segment, point) ** 2, length)
    return Fraction(min((point[0] - x) ** 2 + (point[1] - y) ** 2 for x, y in segment))


def without(segment: Segment, cut: Segment) -> list[Segment]:
    """What is left of `segment` where `cut` does not lie along it."""
    (start, end), (cut_start, cut_end) = sorted(segment), sorted(cut)
    if _side(segment, cut_start) or _side(segment, cut_end) or cut_end <= start or end <= cut_start:
        return [segment]
    return [(a, b) for a, b in ((start, cut_start), (cut_end, end)) if a < b]


def squares_along(segment: Segment, width: int, height: int) -> Iterator[Square]:
    """Every square of the board that it passes through or touches."""
    (x1, y1), (x2, y2) = sorted(segment)
    for column in range(max(0, (x1 - 1) // UNIT), min(width - 1, x2 // UNIT) + 1):
        top, bottom = y1, y2
        if x1 != x2:
            edges = max(x1, column * UNIT), min(x2, (column + 1) * UNIT)
            top, bottom = sorted(y1 + (y2 - y1) * (x - x1) // (x2 - x1) for x in edges)
        for row in range(max(0, (top - 1) // UNIT), min(height - 1, bottom // UNIT) + 1):
            yield column, row
