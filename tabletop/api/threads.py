from datetime import datetime
from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Status

from tabletop.api.kit.callers import by, by_and_key, count
from tabletop.api.kit.routes import (
    Answers,
    Done,
    Out,
    PageNumber,
    Paper,
    PostForm,
    Routes,
    a_file,
    list_of,
    paged,
)
from tabletop.api.kit.shapes import Question
from tabletop.errors import or_not_found
from tabletop.services import book
from tabletop.services.threads import managing

routes = Routes("Threads")
THREAD = "campaigns/{id}/threads/{thread}"


class Thread(Out):
    id: str
    title: str
    open_to: Literal["everyone", "chosen"]
    readers: list[str]
    """The names of the chosen. GMs read every thread."""
    scene: str | None
    pinned: bool
    closed: bool
    unread: int
    mentioned: bool
    """An unread post mentions you."""
    last_post: datetime | None


class Volumes(Out):
    title: str
    volumes: int
    """A long story is several PDFs."""


def _thread(found: managing.Listed) -> Thread:
    row = found.thread
    return Thread(
        id=row.public_id,
        open_to="chosen" if row.private else "everyone",
        scene=str(row.scene) if row.scene else None,
        last_post=found.latest.created if found.latest else None,
        **{name: getattr(row, name) for name in ("title", "pinned", "closed")},
        **{name: getattr(found, name) for name in ("readers", "unread", "mentioned")},
    )


@routes.get("campaigns/{id}/threads", response=list_of(Thread))
def list_threads(request: HttpRequest, id: str, deleted: bool = False, page: PageNumber = 1) -> Any:
    """Those that you are in. With `deleted`, those that you can bring back."""
    found = managing.threads(by(request), id)
    binned = [managing.Listed(each, [], 0, False, None) for each in found.bin]
    return paged(request, binned if deleted else found.threads, page, _thread)


@routes.get("campaigns/{id}/new-thread", response=Question)
def get_new_thread(request: HttpRequest, id: str) -> Question:
    """What starting one asks."""
    return Question.of(managing.ask_to_start(by(request), id))


@routes.post("campaigns/{id}/threads", response={201: Thread})
def start_thread(request: HttpRequest, id: str, body: Answers = Answers()) -> Any:
    """Takes `title`, and for a private one `"open_to": "chosen"` with members' ids as `readers`."""
    started = managing.start(*by_and_key(request), id, body.answers)
    return Status(201, get_thread(request, id, started.public_id))


@routes.get(THREAD, response=Thread)
def get_thread(request: HttpRequest, id: str, thread: str) -> Thread:
    """With how much of it you have yet to read."""
    found = managing.threads(by(request), id).threads
    return _thread(or_not_found(next((e for e in found if e.thread.public_id == thread), None)))


@routes.get(THREAD + "/settings", response=Question)
def get_thread_settings(request: HttpRequest, id: str, thread: str) -> Question:
    """Its title, who is in it, and whether it is `pinned` or `closed`."""
    return Question.of(managing.ask_to_configure(by(request), id, thread))


@routes.post(THREAD + "/settings", response=Thread)
def configure_thread(request: HttpRequest, id: str, thread: str, body: Answers) -> Thread:
    """What is left out stays as it is."""
    managing.configure(*by_and_key(request), id, thread, body.answers)
    return get_thread(request, id, thread)


@routes.delete(THREAD, response=Done)
def delete_thread(request: HttpRequest, id: str, thread: str) -> Done:
    """To the bin."""
    return Done(message=f"Deleted {managing.delete(*by_and_key(request), id, thread)}.")


@routes.post(THREAD + "/restore", response=Thread)
def restore_thread(request: HttpRequest, id: str, thread: str) -> Thread:
    """Out of the bin."""
    managing.delete(*by_and_key(request), id, thread, back=True)
    return get_thread(request, id, thread)


@routes.get("campaigns/{id}/book", response=Volumes)
def get_book(request: HttpRequest, id: str, thread: str = "", public: bool = False) -> Volumes:
    """The story to keep: one `thread`, or all and the journal. `public` leaves out GMs' secrets."""
    found = book.contents(by(request), book.Wanted(id, thread, public))
    return Volumes(title=found.title, volumes=len(found.volumes))


@routes.file("campaigns/{id}/book.pdf", "application/pdf")
def print_book(
    request: HttpRequest,
    id: str,
    thread: str = "",
    public: bool = False,
    volume: PageNumber = 1,
    paper: Paper = "a4",
) -> HttpResponse:
    """One volume of it."""
    count(request, "book")
    _, content = book.pdf(by(request), book.Wanted(id, thread, public), volume, paper)
    return a_file(content, "application/pdf")


@routes.file("campaigns/{id}/book.txt", "text/plain")
def write_book(
    request: HttpRequest,
    id: str,
    thread: str = "",
    public: bool = False,
    form: PostForm = "markdown",
) -> HttpResponse:
    """All of it, without pictures."""
    count(request, "book")
    _, content = book.text(by(request), book.Wanted(id, thread, public), form)
    return a_file(content, "text/plain; charset=utf-8")
