"""What an archive holds of threads and pictures. A member is named by the id of their seat."""

from typing import Annotated, Literal

from pydantic import Field

from rulesets.core.files.attachments import Moment
from rulesets.core.play.requests import RollRequest
from rulesets.core.shape import Line, Page, Prose, Shape
from tabletop.limits import MAX_EDITS_OF_A_POST, MAX_IN_A_CAMPAIGN, MAX_MEMBERS

Id = Annotated[str, Field(pattern=r"^[a-z0-9]{16}$")]
Place = Annotated[int, Field(ge=0)]
Seats = Annotated[list[Id], Field(max_length=10 * MAX_MEMBERS)]


def picture_file(place: int) -> str:
    return f"pictures/{place}.jpg"


class ThreadRecord(Shape):
    at: Moment
    title: Line
    private: bool = False
    readers: Seats = Field(default_factory=list)
    # A position in the story.
    scene: Place | None = None
    closed: bool = False
    pinned: bool = False
    deleted: bool = False


class RollRecord(Shape):
    written: Prose
    character: Id | None = None
    player: Id | None = None
    # A position in the log.
    entry: Place | None = None


class PostRecord(Shape):
    # Positions among the threads, the earlier posts and the log.
    thread: Place
    quotes: Place | None = None
    entry: Place | None = None
    at: Moment
    kind: Literal["character", "narrator", "ooc", "request", "call", "news"]
    author: Id | None = None
    author_name: Annotated[str, Field(max_length=150)] = ""
    by_gm: bool = False
    character: Id | None = None
    name: Line = ""
    unseen: bool = False
    text: Page = ""
    names: list[Line] = Field(default_factory=list, max_length=MAX_MEMBERS + MAX_IN_A_CAMPAIGN)
    mentioned: Seats = Field(default_factory=list)
    whisper: Seats = Field(default_factory=list)
    request: RollRequest | None = None
    rolls: list[RollRecord] = Field(default_factory=list, max_length=MAX_IN_A_CAMPAIGN)
    # When each earlier version was written, and its text.
    versions: list[tuple[Moment, Page]] = Field(
        default_factory=list, max_length=MAX_EDITS_OF_A_POST
    )
    edited: Moment | None = None
    deleted: bool = False
    removed_by_gm: bool = False


class PictureRecord(Shape):
    """With no holder, it is a banner. Its file is named by its own position."""

    # Positions among the posts and the journal's entries.
    post: Place | None = None
    page: Place | None = None
    of_a_board: bool = False
    uploader: Id | None = None
    caption: Line = ""
    deleted: Moment | None = None
