"""Squares, their names, and how far apart they are."""

import re
from math import isqrt
from string import ascii_uppercase

from rulesets.core.errors import Refusal

# Its column and its row, from 0 at the top left.
Square = tuple[int, int]

# A move is counted in halves of a square.
STRAIGHT, DIAGONAL = 2, 3
CENTIMETRES_A_METRE = 100


def column_name(column: int) -> str:
    first, second = divmod(column, len(ascii_uppercase))
    return (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[second]


def name_of(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


def square_named(name: str) -> Square:
    found = re.fullmatch(r"([A-Z]?)([A-Z])[ ,-]*0*([1-9][0-9]{0,2})", name.strip().upper())
    if not found:
        raise Refusal(f"“{name[:20]}” is not a square. Give its letter and its number, as in C4.")
    first = ascii_uppercase.index(found[1]) + 1 if found[1] else 0
    return first * len(ascii_uppercase) + ascii_uppercase.index(found[2]), int(found[3]) - 1


def squared_span(one: Square, other: Square) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def distance(one: Square, other: Square, centimetres: int) -> int:
    """Between their centres: to the nearest metre, halves down, and at least 1."""
    squared = centimetres**2 * squared_span(one, other)
    rounded_up = isqrt(squared - 1) + 1 if squared else 0
    return max(1, (rounded_up + CENTIMETRES_A_METRE // 2 - 1) // CENTIMETRES_A_METRE)


def neighbours(one: Square, other: Square) -> bool:
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def shortest_walk(one: Square, other: Square) -> int:
    """In halves, with nothing in the way."""
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return DIAGONAL * min(across, down) + STRAIGHT * abs(across - down)


def metres_walked(halves: int, centimetres: int) -> int:
    """A turn's steps are summed, and then rounded down."""
    return halves * centimetres // (STRAIGHT * CENTIMETRES_A_METRE)


def halves_within(metres: int, centimetres: int) -> int:
    """The longest walk that counts as no more than `metres`."""
    return ((metres + 1) * STRAIGHT * CENTIMETRES_A_METRE - 1) // centimetres
