"""What a character file holds besides the character: its portrait, history and library entries."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field

from rulesets.core.action import Kind
from rulesets.core.dice import MAX_DICE
from rulesets.core.play.notation import MAX_SIDES
from rulesets.core.shape import Few, Line, Page, Shape

MAX_HISTORY = 20_000
MAX_PORTRAIT = 1_000_000

# The calendar's first and last days overflow in some time zones.
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
]
_Small = Annotated[int, Field(ge=0, le=MAX_SIDES)]
_Faces = Annotated[list[_Small], Field(max_length=MAX_DICE)]
# A label, the sides, the faces, and the positions of those that did not count.
Throws = Annotated[list[tuple[Page, _Small, _Faces, _Faces]], Field(max_length=MAX_DICE)]


class HistoryRecord(Shape):
    """An entry of the history, as it reads. It comes back as a record, and cannot be undone."""

    at: Moment
    by: Line = ""
    kind: Literal[Kind, "event", "turn"] = "note"
    text: Page
    price: Page = ""
    result: Page = ""
    reason: Page = ""
    dice: Throws = Field(default_factory=list)
    typed: bool = False
    # The position, from 0, of the earlier entry that this one undid.
    undoes: int | None = Field(default=None, ge=0)


class LibraryRecord(Shape):
    kind: Line
    key: Annotated[Line, Field(pattern=r"^\w+$")]
    definition: dict[str, Any]
    hidden: bool = False


class Attachments(Shape):
    portrait: str = Field(default="", max_length=MAX_PORTRAIT, description="A picture, in base64.")
    history: list[HistoryRecord] = Field(default_factory=list, max_length=MAX_HISTORY)
    library: Few[LibraryRecord] = Field(default_factory=list)
