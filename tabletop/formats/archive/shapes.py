"""What an archive holds. docs/character-file.md describes it."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, model_validator

from rulesets.core.boards.layout import Layout, StoredSquare
from rulesets.core.fights.state import MAX_FIGHTERS, Fight
from rulesets.core.files.attachments import HistoryRecord, LibraryRecord, Moment, Throws
from rulesets.core.play.spoils import Spoils
from rulesets.core.shape import Count, Line, Page, Paragraph, Prose, Shape
from tabletop.formats import first_release
from tabletop.formats.archive.story_shapes import (
    Id,
    PictureRecord,
    Place,
    PostRecord,
    Seats,
    ThreadRecord,
)
from tabletop.formats.bills import Odds
from tabletop.formats.pictures import MAX_ZOOM
from tabletop.limits import MAX_REQUESTS

FORMAT = 2
MAIN_FILE = "campaign.json"
MAX_BYTES = 1_000_000_000
# Format 1 has every list in campaign.json, which is read whole.
MAX_MAIN_BYTES = 250_000_000
MAX_MAIN_VALUES = 20_000_000
MAX_IN_MAIN = 200_000
# What a character's record and its row have under the same name.
AS_STORED = (
    "role",
    "comment",
    "gm_notes",
    "hidden",
    "archived",
    "deleted",
    "group",
    "mount",
    "plan",
)
BOARD_AS_STORED = ("stamp", "shown", "name", "deleted")

MAX_ORDINAL = 10**9
Ordinal = Annotated[int, Field(ge=0, le=MAX_ORDINAL)]
Percent = Annotated[int, Field(ge=0, le=100)]
T = TypeVar("T")
InMain = Annotated[list[T], Field(max_length=MAX_IN_MAIN)]


def portrait_file(character_id: str) -> str:
    return f"portraits/{character_id}.jpg"


def uncropped_file(character_id: str) -> str:
    return f"portraits/{character_id}-uncropped.jpg"


class RequestRecord(Shape):
    """What a player has asked the GM's consent to."""

    # A click's `step`, `verb`, `path`, `value` and `previous`; or `action`, `answers` and `faces`;
    # or the character's documents `before` and `after` an update from a file.
    command: dict[str, Any]
    text: Prose
    at: Moment | None = None
    # The GM's refusal, which its player has yet to read.
    declined: Prose = ""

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
    group: Line = ""
    # The character whose companion it is.
    keeper: Id | None = None
    mount: bool = False
    plan: Annotated[Line, Field(max_length=50)] = ""
    created: Moment | None = None
    updated: Moment | None = None
    # When it went to the bin.
    deleted: Moment | None = None
    # Where its portrait is in the uncropped picture.
    crop: tuple[Percent, Percent, Annotated[int, Field(ge=100, le=MAX_ZOOM)]] | None = None
    # Entries that it brought from an earlier campaign.
    library: list[LibraryRecord] = Field(default_factory=list)
    requests: list[RequestRecord] = Field(default_factory=list, max_length=MAX_REQUESTS)


class ChangeRecord(Shape):
    # One who has left the campaign is not among the characters.
    character: Id
    name: Prose
    text: Prose
    price: Prose = ""


class LogRecord(HistoryRecord):
    # What `text` was made from. Format 1 has neither.
    event: Line = ""
    data: dict[str, Any] = Field(default_factory=dict)
    audience: Literal["table", "sheet", "gm", "secret"] = "sheet"
    readers: Seats = Field(default_factory=list)
    by_gm: bool = False
    # False for what a character did before it came.
    in_campaign: bool = True
    changes: list[ChangeRecord] = Field(default_factory=list)


class JournalRecord(Shape):
    at: Moment
    by: Line
    title: Line
    text: Page = ""
    shared: bool = False
    shown_to: Seats = Field(default_factory=list)
    deleted: bool = False
    removed_by_gm: bool = False


class DivisionRecord(Shape):
    depth: Count
    number: Ordinal
    title: Line = ""
    # A position in the log, as is a call's `entry`.
    closed_by: Place | None = None


class BoardRecord(Shape):
    """With no `fight`, it is kept for other fights."""

    # Positions among the fights and the pictures.
    fight: Place | None = None
    picture: Place | None = None
    stamp: Id | Literal[""] = ""
    shown: bool = False
    name: Line = ""
    deleted: Moment | None = None
    layout: Layout


class Positions(Shape):
    # A board's stamp.
    board: Id
    # Each one's id, name, side and square, and whether it is fighting and riding.
    fighters: list[tuple[Line, Prose, Line, StoredSquare, bool, bool]] = Field(
        max_length=2 * MAX_FIGHTERS
    )


class CallRecord(Shape):
    # A position among the fights, for a call that is not listed under its own.
    fight: Place = 0
    entry: Place
    round: Ordinal
    turn: Count = 0
    # The rules' `CallLine`s, with or without the last part.
    lines: list[
        tuple[Line, Prose, list[Line], Prose, Throws, bool, Prose]
        | tuple[Line, Prose, list[Line], Prose, Throws, bool]
    ] = Field(default_factory=list)
    cast: dict[Line, tuple[Prose, bool]] = Field(default_factory=dict)
    narration: Prose = ""
    positions: Positions | None = None


class DayRecord(Shape):
    at: Moment
    name: Line
    announced: bool = False


class FightRecord(Shape):
    at: Moment
    name: Line
    show_numbers: bool = False
    rounds_follow: bool = False
    # A position among the threads.
    thread: Place | None = None
    # The stamp of its board.
    board: Id | Literal[""] = ""
    # A position among the days, and its place on that card.
    day: Place | None = None
    place: Ordinal = 0
    odds: Odds | None = None
    spoils: Spoils | None = None
    # A position in the log.
    shared_by: Place | None = None
    fight: Fight
    calls: InMain[CallRecord] = Field(default_factory=list)


class Archive(Shape):
    """campaign.json. Each of its lists goes on in NAME.jsonl, which is where an export puts it."""

    format: Literal[1, 2]
    system: Line
    name: Line
    rules: dict[str, Any] = Field(default_factory=dict)
    typed_dice: bool = True
    open_sheets: bool = True
    archived: bool = False
    created: Moment | None = None
    pitch: Paragraph = ""
    build_notes: Paragraph = ""
    # The names of its members, by the ids with which posts name them.
    seats: dict[Id, Line] = Field(default_factory=dict)
    library: InMain[LibraryRecord] = Field(default_factory=list)
    characters: InMain[CharacterRecord] = Field(default_factory=list)
    log: InMain[LogRecord] = Field(default_factory=list)
    journal: InMain[JournalRecord] = Field(default_factory=list)
    story: InMain[DivisionRecord] = Field(default_factory=list)
    days: InMain[DayRecord] = Field(default_factory=list)
    fights: InMain[FightRecord] = Field(default_factory=list)
    calls: InMain[CallRecord] = Field(default_factory=list)
    boards: InMain[BoardRecord] = Field(default_factory=list)
    threads: InMain[ThreadRecord] = Field(default_factory=list)
    posts: InMain[PostRecord] = Field(default_factory=list)
    pictures: InMain[PictureRecord] = Field(default_factory=list)
