from datetime import datetime
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Status

from rulesets.core.shape import MAX_LINE
from tabletop.api.fights import Line, lines_of
from tabletop.api.kit.callers import by, by_and_key, count
from tabletop.api.kit.routes import Answers, AnswersAndDice, Done, In, Out, Routes, list_of, more
from tabletop.api.kit.shapes import Entry, Question, entry
from tabletop.api.pictures import Picture, described
from tabletop.api.threads import THREAD
from tabletop.services.threads import asking, posting, reading, sheet_rolls
from tabletop.services.threads.telling import VisiblePost, VisibleRoll

routes = Routes("Posts")
POST = "campaigns/{id}/posts/{post}"


class PostRoll(Out):
    written: str
    """What stood in the brackets, or the name of the character who is asked."""
    rolled: bool
    entry: Entry | None
    """Null until it is rolled, or if only GMs see it."""
    character: str | None
    """The id of a character for whom you can still roll it."""
    chance: float | None


class Post(Out):
    id: str
    thread: str
    kind: Literal["character", "narrator", "ooc", "request", "call", "news"]
    """A "request" asks for a roll, a "call" is a step of a fight, and "news" an award or a gift."""
    name: str
    character: str | None
    at: datetime
    text: str
    """Markdown, as it was typed. Empty once it is deleted."""
    headline: str
    """What a request asks for, or what a call was."""
    lines: list[Line]
    """The working of a call, or the lines of news."""
    rolls: list[PostRoll]
    pictures: list[Picture]
    quotes: str | None
    whispered_to: str
    """In words. Empty unless it is a whisper."""
    mentions_you: bool
    edited: bool
    deleted: bool


class Earlier(Out):
    at: datetime
    text: str


class Editing(In):
    text: str


class Drawn(Out):
    html: str


class SheetRoll(Out):
    key: str
    """Of the action."""
    written: str
    """To put in a post."""


def _roll(roll: VisibleRoll) -> PostRoll:
    return PostRoll(
        written=roll.written,
        rolled=roll.rolled,
        entry=entry(roll.entry) if roll.entry else None,
        character=roll.due or None,
        chance=None if roll.chance is None else float(roll.chance),
    )


def _post(told: VisiblePost) -> Post:
    row, news = told.post, (Line(name=e.name, text=e.text, rolls=[]) for e in told.changes)
    asked = told.request.label if told.request and not row.deleted else ""
    return Post.model_validate(
        {
            "id": row.public_id,
            "thread": row.thread.public_id,
            "kind": row.kind,
            "name": told.name,
            "character": told.character.public_id if told.character else None,
            "at": row.created,
            "text": told.writing.text,
            "headline": told.call.entry.text if told.call else asked,
            "lines": [*lines_of(told.lines), *news],
            "rolls": [_roll(each) for each in told.rolls],
            "pictures": [described(each) for each in told.pictures],
            "quotes": told.quote.id if told.quote else None,
            "whispered_to": told.whispered_to,
            "mentions_you": told.mentions_me,
            "edited": bool(row.edited),
            "deleted": row.deleted,
        }
    )


def _posts(request: HttpRequest, found: list[VisiblePost], before: str) -> Any:
    following = more(request, before=before) if before else None
    return {"items": [_post(each) for each in found], "next": following}


@routes.get(THREAD + "/posts", response=list_of(Post))
def list_posts(
    request: HttpRequest, id: str, thread: str, before: str = "", after: str = ""
) -> Any:
    """Newest first. With `after`, only those since that post."""
    return _posts(request, *reading.latest(by(request), id, thread, before, after))


@routes.get("campaigns/{id}/posts", response=list_of(Post))
def search_posts(request: HttpRequest, id: str, q: str = "", before: str = "") -> Any:
    """Those in any of your threads that have every word of `q`, newest first."""
    return _posts(request, *reading.search(by(request), id, q[:MAX_LINE], before))


@routes.get(THREAD + "/new-post", response=Question)
def get_new_post(request: HttpRequest, id: str, thread: str) -> Question:
    """Who you can post as, and whisper to."""
    return Question.of(posting.ask_to_post(by(request), id, thread))


@routes.post(THREAD + "/posts", response={201: Post})
def write_post(request: HttpRequest, id: str, thread: str, body: Answers) -> Any:
    """Takes `text`, and rolls what it has in [[brackets]]."""
    count(request, "post")
    made = posting.post(*by_and_key(request), id, thread, body.answers)
    return Status(201, get_post(request, id, made.public_id))


@routes.post(THREAD + "/preview", response=Drawn)
def preview_post(request: HttpRequest, id: str, thread: str, body: Answers) -> Drawn:
    """Checks a post and draws it. Nothing is rolled or stored."""
    count(request, "post")
    return Drawn(html=posting.preview(by(request), id, thread, body.answers).html())


@routes.get("characters/{id}/written-rolls", response=list_of(SheetRoll))
def list_written_rolls(request: HttpRequest, id: str) -> Any:
    """The rolls of its sheet. Options follow the name: [[Katana attack; Modifier: 2]]."""
    rolls = sheet_rolls.offered(by(request), id).items()
    return {"items": [SheetRoll(key=k, written=f"[[{n}]]") for n, (k, _) in rolls], "next": None}


@routes.get(POST, response=Post)
def get_post(request: HttpRequest, id: str, post: str) -> Post:
    """As far as you may know it."""
    return _post(reading.one_post(by(request), id, post))


@routes.patch(POST, response=Post)
def edit_post(request: HttpRequest, id: str, post: str, body: Editing) -> Post:
    """Its rolls stand, and it can get no new one."""
    count(request, "post")
    posting.edit(*by_and_key(request), id, post, body.answers)
    return get_post(request, id, post)


@routes.get(POST + "/versions", response=list_of(Earlier))
def list_post_versions(request: HttpRequest, id: str, post: str) -> Any:
    """What it said before each edit, newest first."""
    found = reading.versions(by(request), id, post)
    return {"items": [Earlier(at=at, text=each.text) for at, each in found], "next": None}


@routes.delete(POST, response=Post)
def delete_post(request: HttpRequest, id: str, post: str) -> Post:
    """To the bin. Its place and its rolls stay on show."""
    posting.delete(*by_and_key(request), id, post)
    return get_post(request, id, post)


@routes.post(POST + "/restore", response=Post)
def restore_post(request: HttpRequest, id: str, post: str) -> Post:
    """Out of the bin."""
    posting.delete(*by_and_key(request), id, post, back=True)
    return get_post(request, id, post)


@routes.post(POST + "/read", response=Done)
def mark_read(request: HttpRequest, id: str, post: str) -> Done:
    """You have read its thread up to it."""
    reading.mark_read(by(request), id, post)
    return Done(message="Marked as read.")


@routes.get(THREAD + "/roll-requests", response=Question)
def get_roll_request(request: HttpRequest, id: str, thread: str) -> Question:
    """For a GM: the game's tests, and who can be asked."""
    return Question.of(asking.ask_to_ask(by(request), id, thread))


@routes.post(THREAD + "/roll-requests", response={201: Post})
def ask_for_roll(request: HttpRequest, id: str, thread: str, body: Answers = Answers()) -> Any:
    """By default it asks all the party, openly."""
    made = asking.ask(*by_and_key(request), id, thread, body.answers)
    return Status(201, get_post(request, id, made.public_id))


@routes.get(POST + "/answers/{character}", response=Question)
def get_roll_answer(request: HttpRequest, id: str, post: str, character: str) -> Question:
    """The options of the roll that is asked of a character."""
    return Question.of(asking.ask_to_answer(by(request), id, post, character))


@routes.post(POST + "/answers/{character}", response=Post)
def answer_roll(
    request: HttpRequest,
    id: str,
    post: str,
    character: str,
    body: AnswersAndDice = AnswersAndDice(),
) -> Post:
    """By its player, or by a GM for them."""
    asking.answer(*by_and_key(request), id, post, character, body.answers, body.faces)
    return get_post(request, id, post)


@routes.post(POST + "/answers", response=Post)
def roll_the_rest(request: HttpRequest, id: str, post: str) -> Post:
    """A GM rolls for all who are left."""
    asking.roll_the_rest(*by_and_key(request), id, post)
    return get_post(request, id, post)
