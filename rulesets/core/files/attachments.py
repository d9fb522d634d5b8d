"""What a character file holds besides the character: its portrait, history and library entries."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, Field

from rulesets.core.action import Kind
from rulesets.core.play.notation import MAX_SIDES
from rulesets.core.shape import Line, Prose, Shape

MAX_HISTORY = 20_000
MAX_PORTRAIT = 1_000_000

# The calendar's first and last days overflow in some time zones.
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
]
_Small = Annotated[int, Field(ge=0, le=MAX_SIDES)]
# A label, the sides, the faces, and the positions of those that did not count.
Throws = list[tuple[Prose, _Small, list[_Small], list[_Small]]]


class HistoryRecord(Shape):
    """An entry of the history, as it reads. It comes back as a record, and cannot be undone."""

    at: Moment
    by: Line = ""
    kind: Literal[Kind, "event", "turn"] = "note"
    text: Prose
    price: Prose = ""
    result: Prose = ""
    reason: Prose = ""
    dice: Throws = Field(default_factory=list)
    typed: bool = False
    # It was not for the whole table, so no later GM reads it.
    private: bool = False
    # The position, from 0, of the earlier entry that this one undid.
    undoes: int | None = Field(default=None, ge=0)


def _one_word(key: str) -> str:
    # Not a `pattern`: pydantic's idea of a digit is narrower than that of `slug`.
    if not re.fullmatch(r"\w+", key):
        raise ValueError("holds a character that is not allowed")
    return key


class LibraryRecord(Shape):
    kind: Line
    key: Annotated[Line, AfterValidator(_one_word)]
    definition: dict[str, Any]
    hidden: bool = False


class Attachments(Shape):
    portrait: str = Field(default="", max_length=MAX_PORTRAIT, description="A picture, in base64.")
    history: list[HistoryRecord] = Field(default_factory=list, max_length=MAX_HISTORY)
    whole_history: str = Field(
        default="", description="A zip of history.jsonl, in base64, if `history` is only its end."
    )
    library: list[LibraryRecord] = Field(default_factory=list)
