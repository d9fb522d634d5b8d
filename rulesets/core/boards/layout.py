"""What is stored of a board, and drawing on it.

Lines and cover are maps rather than lists, so that a step stores only those that it changed.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from rulesets.core.boards.lines import (
    UNIT,
    Point,
    Segment,
    key_of,
    segment_of,
    squared_gap,
    without,
)
from rulesets.core.boards.squares import Square, name_of, square_named
from rulesets.core.errors import Refusal
from rulesets.core.shape import Count, Few, Line, Shape
from rulesets.core.shape_errors import explain

MIN_SIDE, MAX_SIDE = 2, 200
MIN_CENTIMETRES, MAX_CENTIMETRES = 10, 10_000
MAX_LINES = 20_000
# Of all lines together, in squares.
MAX_LENGTH = 100_000
FARTHEST = 99_999
COVER = {1: "Slight cover", 2: "Moderate cover", 3: "Extreme cover"}
# How far from a line a tap may be and still erase it.
ERASER = UNIT // 3

# A "door" is closed, and an "open" one stops nothing.
Kind = Literal["wall", "door", "open"]
Surface = Literal["sand", "grass", "paving", "floor", "stone", "leaves", "water", "wood"]
_Side = Annotated[int, Field(ge=MIN_SIDE, le=MAX_SIDE)]
_Coordinate = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]
_LineKey = Annotated[str, Field(pattern=r"^-?[0-9]{1,5}( -?[0-9]{1,5}){3}$")]
_SquareName = Annotated[str, Field(pattern=r"^[A-Z]{1,2}[1-9][0-9]{0,2}$")]
_Place = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
StoredSquare = tuple[_Place, _Place]


class Patch(Shape):
    """Scenery, which no rule reads."""

    surface: Surface
    outline: Few[tuple[_Coordinate, _Coordinate]] = Field(min_length=3)


class Layout(Shape):
    width: _Side
    height: _Side
    # The size of a square.
    centimetres: int = Field(default=100, ge=MIN_CENTIMETRES, le=MAX_CENTIMETRES)
    lines: dict[_LineKey, Kind] = Field(default_factory=dict)
    cover: dict[_SquareName, Annotated[int, Field(ge=1, le=len(COVER))]] = Field(
        default_factory=dict, max_length=MAX_SIDE**2
    )
    # The answers to the game's `conditions`, such as light and fog.
    conditions: dict[Line, Count] = Field(default_factory=dict, max_length=MAX_SIDE)
    scenery: Few[Patch] = Field(default_factory=list)
    # Where each side gathers.
    starts: Few[StoredSquare] = Field(default_factory=list)
    # The left, top, width and height of the picture under it.
    frame: tuple[_Coordinate, _Coordinate, _Coordinate, _Coordinate] | None = None

    @model_validator(mode="after")
    def _not_too_many_lines(self) -> Self:
        spans = (segment_of(each) for each in self.lines)
        if len(self.lines) > MAX_LINES:
            raise ValueError(f"can have at most {MAX_LINES:,} walls and doors")
        if sum(abs(x1 - x2) + abs(y1 - y2) for (x1, y1), (x2, y2) in spans) > MAX_LENGTH * UNIT:
            raise ValueError(f"can have at most {MAX_LENGTH:,} squares' length of walls")
        return self

    @classmethod
    def checked(cls, **fields: Any) -> Self:
        try:
            return cls(**fields)
        except ValidationError as error:
            where, why = explain(error)[0]
            raise Refusal(f"A board{f'’s {where}' if where else ''} {why}.") from None

    def changed(self, **fields: Any) -> Self:
        return self.checked(**vars(self) | fields)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def square(self, name: str) -> Square:
        found = square_named(name)
        if not self.holds(found):
            last = name_of((self.width - 1, self.height - 1))
            raise Refusal(f"{name_of(found)} is off the board, which runs from A1 to {last}.")
        return found

    def with_line(self, segment: Segment, kind: Kind) -> Self:
        """It takes the place of what it lies along, so a door can be drawn into a wall."""
        if not all(
            0 <= x <= self.width * UNIT and 0 <= y <= self.height * UNIT for x, y in segment
        ):
            raise Refusal("That line goes off the board.")
        if segment[0] == segment[1]:
            raise Refusal("A line needs two different ends.")
        lines = {
            key_of(piece): each
            for key, each in self.lines.items()
            for piece in without(segment_of(key), segment)
        }
        return self.changed(lines=lines | {key_of(segment): kind})

    def with_cover(self, square: Square, level: int) -> Self:
        cover = self.cover | {name_of(square): level}
        return self.changed(cover={name: each for name, each in cover.items() if each})

    def erased_at(self, point: Point) -> Self:
        """Without the nearest line there, or else the cover."""
        gaps = ((squared_gap(point, segment_of(key)), key) for key in self.lines)
        gap, nearest = min(gaps, default=(ERASER**2 + 1, ""))
        if gap <= ERASER**2:
            return self.changed(lines={k: each for k, each in self.lines.items() if k != nearest})
        square = point[0] // UNIT, point[1] // UNIT
        if not self.holds(square) or name_of(square) not in self.cover:
            raise Refusal("There is nothing there to erase.")
        return self.with_cover(square, 0)
