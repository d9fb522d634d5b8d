"""A Universal VTT file (.dd2vtt, .uvtt, .df2vtt): a picture with its walls and doors.

Its lines are in squares of the map that it was cut from, and its picture begins at `map_origin`.
"""

from base64 import b64decode
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from rulesets.core.boards.layout import FARTHEST, MAX_SIDE, MIN_SIDE, Kind, Layout
from rulesets.core.boards.lines import UNIT, Point, Segment, key_of
from rulesets.core.errors import Refusal
from rulesets.core.files import character_file
from rulesets.core.shape_errors import explain

ENDINGS = (".dd2vtt", ".uvtt", ".df2vtt", ".json")
MAX_BYTES = 70_000_000
MAX_VALUES = 500_000

_Squares = Annotated[float, Field(ge=-(10**6), le=10**6)]


class _Point(BaseModel):
    x: _Squares
    y: _Squares


class _Resolution(BaseModel):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Point


class _Portal(BaseModel):
    bounds: list[_Point]
    closed: bool = True


class _File(BaseModel):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None


def _widened(one: Point, other: Point) -> Iterator[tuple[Point, Point]]:
    """A jamb that is level with squares' centres would bar the straight way through its door."""
    for (x, y), (far_x, far_y) in ((one, other), (other, one)):
        if x == far_x and y % UNIT == UNIT // 2:
            yield (x, y), (x, y + (1 if y > far_y else -1))
        elif y == far_y and x % UNIT == UNIT // 2:
            yield (x, y), (x + (1 if x > far_x else -1), y)


def _lines(file: _File, right: int, bottom: int) -> Iterator[tuple[str, Kind]]:
    origin = file.resolution.map_origin

    def exact(given: _Point) -> Point:
        return round((given.x - origin.x) * UNIT), round((given.y - origin.y) * UNIT)

    doorways = ([exact(end) for end in each.bounds] for each in file.portals or ())
    jambs = {jamb: moved for ends in doorways if len(ends) == 2 for jamb, moved in _widened(*ends)}

    def point(given: _Point) -> Point:
        return jambs.get(exact(given), exact(given))

    def matters(segment: Segment) -> bool:
        across, down = (sorted(each) for each in zip(*segment, strict=True))
        on_it = across[0] <= right and down[0] <= bottom and min(across[1], down[1]) >= 0
        if on_it and max(map(abs, (*across, *down))) > FARTHEST:
            raise Refusal("A wall in that file runs far beyond its map.")
        return on_it and segment[0] != segment[1]

    walls = [*(file.line_of_sight or ()), *(file.objects_line_of_sight or ())]
    chains: list[tuple[list[_Point], Kind]] = [(each, "wall") for each in walls]
    chains += [(each.bounds, "door" if each.closed else "open") for each in file.portals or ()]
    for chain, kind in chains:
        yield from ((key_of(each), kind) for each in pairwise(map(point, chain)) if matters(each))


def read(content: bytes) -> tuple[Layout, bytes]:
    """Its picture too, which is empty if it has none."""
    try:
        file = _File.model_validate(character_file.parse(content, MAX_VALUES))
        picture = b64decode(file.image or "")
    except character_file.Unreadable as unreadable:
        raise Refusal(f"That is not a Universal VTT file. {unreadable}") from None
    except ValidationError as error:
        where, why = explain(error)[0]
        raise Refusal(f"That is not a Universal VTT file: “{where}” {why}.") from None
    except ValueError:
        raise Refusal("The picture in that file is damaged. Export the map again.") from None
    size = file.resolution.map_size
    if not all(MIN_SIDE <= each <= MAX_SIDE for each in (size.x, size.y)):
        raise Refusal(
            f"That map is {size.x:g} by {size.y:g} squares, and a board's side is from "
            f"{MIN_SIDE} to {MAX_SIDE}."
        )
    width, height = ceil(size.x), ceil(size.y)
    lines = dict(_lines(file, width * UNIT, height * UNIT))
    frame = (0, 0, round(size.x * UNIT), round(size.y * UNIT)) if picture else None
    return Layout.checked(width=width, height=height, lines=lines, frame=frame), picture
