"""What campaign.json holds. docs/character-file.md describes it."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from rulesets.core.fights.state import MAX_FIGHTERS, Fight
from rulesets.core.files.attachments import HistoryRecord, LibraryRecord, Moment, Throws
from rulesets.core.shape import Count, Few, Line, Page, Shape
from tabletop.formats import first_release
from tabletop.limits import MAX_IN_A_CAMPAIGN, MAX_JOURNAL_PAGES, MAX_LIBRARY_ENTRIES, MAX_REQUESTS

FORMAT = 2
MAIN_FILE = "campaign.json"
MAX_BYTES = 100_000_000
MAX_LOG = 200_000
MAX_FIGHTS = 5_000
# What a character's record and its row have under the same name.
AS_STORED = ("role", "comment", "gm_notes", "hidden", "archived")

Id = Annotated[str, Field(pattern=r"^[a-z0-9]{16}$")]
Place = Annotated[int, Field(ge=0)]


def portrait_file(character_id: str) -> str:
    return f"portraits/{character_id}.jpg"


class RequestRecord(Shape):
    """What a player has asked the GM's consent to."""

    # A click's `step`, `verb`, `path`, `value` and `previous`; or `action`, `answers` and `faces`.
    command: dict[str, Any]
    text: Page

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, given: Any) -> Any:
        match given:
            case {"action": str(action), "data": str(posted), **rest}:
                return {"command": first_release.command_of(action, posted), **rest}
        return given


class CharacterRecord(Shape):
    id: Id
    # A character file, without history, portrait or rules.
    file: dict[str, Any]
    player: Line = ""
    role: Literal["player", "npc", "stash"] = "player"
    standing: Literal["building", "submitted", "returned", "approved"] = "approved"
    comment: Page = ""
    gm_notes: Page = ""
    hidden: bool = False
    archived: bool = False
    requests: list[RequestRecord] = Field(default_factory=list, max_length=MAX_REQUESTS)


class ChangeRecord(Shape):
    character: Id
    name: Line
    text: Page
    price: Page = ""


class LogRecord(HistoryRecord):
    # What `text` was made from. Format 1 has neither.
    event: Line = ""
    data: dict[str, Any] = Field(default_factory=dict)
    audience: Literal["table", "sheet", "gm", "secret"] = "sheet"
    by_gm: bool = False
    # False for what a character did before it came.
    in_campaign: bool = True
    changes: list[ChangeRecord] = Field(default_factory=list, max_length=MAX_IN_A_CAMPAIGN)


class JournalRecord(Shape):
    at: Moment
    by: Line
    title: Line
    text: Page = ""
    shared: bool = False


class DivisionRecord(Shape):
    depth: Count
    number: Count
    title: Line = ""
    # A position in the log, as is a call's `entry`.
    closed_by: Place | None = None


class CallRecord(Shape):
    entry: Place
    round: Count
    turn: Count = 0
    lines: list[tuple[Line, Page, Few[Line], Page, Throws, bool]] = Field(
        default_factory=list, max_length=10 * MAX_FIGHTERS
    )
    cast: dict[Line, tuple[Line, bool]] = Field(default_factory=dict)
    narration: Page = ""


class FightRecord(Shape):
    at: Moment
    name: Line
    show_numbers: bool = False
    fight: Fight
    calls: list[CallRecord] = Field(default_factory=list, max_length=MAX_LOG)


class Archive(Shape):
    format: Literal[1, 2]
    system: Line
    name: Line
    rules: dict[str, Any] = Field(default_factory=dict)
    typed_dice: bool = True
    open_sheets: bool = True
    library: list[LibraryRecord] = Field(default_factory=list, max_length=MAX_LIBRARY_ENTRIES)
    characters: list[CharacterRecord] = Field(max_length=MAX_IN_A_CAMPAIGN + 1)
    log: list[LogRecord] = Field(default_factory=list, max_length=MAX_LOG)
    journal: list[JournalRecord] = Field(default_factory=list, max_length=MAX_JOURNAL_PAGES)
    story: list[DivisionRecord] = Field(default_factory=list, max_length=MAX_JOURNAL_PAGES)
    fights: list[FightRecord] = Field(default_factory=list, max_length=MAX_FIGHTS)
