"""The types that stored and imported data is made of, and their limits.

These check shape only. A rank out of range or an unknown spell loads, and the audit reports it.
"""

import secrets
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

MAX_NUMBER = 10_000
MAX_MONEY = 1_000_000_000
MAX_LINE = 200
MAX_PARAGRAPH = 2_000
MAX_PAGE = 20_000
MAX_ROWS = 200

# PostgreSQL cannot store this character.
_NO_NUL = r"^[^\x00]*$"

T = TypeVar("T")


class Keyword:
    """Marks a string that names something in the game, so a file may spell it loosely."""


def _by_key(table: dict[str, T]) -> dict[str, T]:
    """PostgreSQL does not keep the order of a map's keys, so nothing may depend on it."""
    return dict(sorted(table.items()))


Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Money = Annotated[int, Field(ge=0, le=MAX_MONEY)]
Line = Annotated[str, Field(max_length=MAX_LINE, pattern=_NO_NUL)]
Paragraph = Annotated[str, Field(max_length=MAX_PARAGRAPH, pattern=_NO_NUL)]
Page = Annotated[str, Field(max_length=MAX_PAGE, pattern=_NO_NUL)]
# For what Tabletop puts together from other texts, and so has no length of its own.
Prose = Annotated[str, Field(pattern=_NO_NUL)]
Key = Annotated[Line, Keyword]
Few = Annotated[list[T], Field(max_length=MAX_ROWS)]
Table = Annotated[dict[Key, T], Field(max_length=MAX_ROWS), AfterValidator(_by_key)]


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", validate_by_name=True, serialize_by_alias=True)


class Titled(Shape):
    """Something that a catalog or a library lists."""

    name: Line = Field(title="Name", min_length=1)

    @property
    def facts(self) -> str:
        """Its game numbers on one line."""
        return ""


class Row(Shape):
    """One of a list. Its id outlives its position, so an edit from an old tab finds its row."""

    id: str = Field(default_factory=lambda: secrets.token_hex(4), pattern=r"^[a-z0-9]{1,16}$")


class Named(Row):
    name: Line = ""

    def called(self, otherwise: str) -> str:
        return self.name.strip() or otherwise


RowT = TypeVar("RowT", bound=Row)


def fresh(row: RowT, **changes: object) -> RowT:
    """A copy of `row` with an id of its own."""
    return row.model_copy(update={"id": Row().id, **changes}, deep=True)
