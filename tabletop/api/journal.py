from datetime import datetime
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Status

from tabletop.api.kit.callers import by, by_and_key
from tabletop.api.kit.routes import In, Out, PageNumber, Routes, from_page, list_of, paged
from tabletop.api.kit.shapes import Entry, entry
from tabletop.api.pictures import Picture, described
from tabletop.errors import or_not_found
from tabletop.services import campaigns, handouts, journal, story

routes = Routes("The journal and the story")


class JournalPage(Out):
    id: str
    title: str
    text: str
    """Markdown."""
    author: str
    at: datetime
    shared: bool
    shown_to: list[str]
    """For a GM: the names of the players who see it although it is not shared."""
    pictures: list[Picture]
    deleted: bool


class NewPage(In):
    title: str
    text: str = ""
    secret: bool | None = None
    """For a GM, whose pages are for GMs only unless this is false."""


class Writing(In):
    part: Literal["title", "text"] = "text"
    text: str
    previous: str
    """The text that this replaces. If it has changed since, both are kept."""


class Showing(In):
    shared: bool
    to: list[str] = []
    """If it is not shared, the ids of the members who see it all the same."""


class Division(Out):
    depth: int
    name: str
    closed: bool


class Story(Out):
    depths: list[str]
    """What the game calls its divisions, the largest first."""
    divisions: list[Division]


class Beginning(In):
    depth: int
    title: str = ""


class Closing(In):
    who: list[str] | None = None
    """The ids of those who advance. By default, the whole party."""


def _page(found: handouts.Handout) -> JournalPage:
    row, more = found.page, {"shown_to": found.shown_to, "pictures": map(described, found.pictures)}
    kept = {name: getattr(row, name) for name in ("title", "text", "shared", "deleted")}
    return JournalPage(id=row.public_id, author=row.author_name, at=row.created, **kept | more)


@routes.get("campaigns/{id}/journal", response=list_of(JournalPage))
def list_journal(request: HttpRequest, id: str, deleted: bool = False, page: PageNumber = 1) -> Any:
    """Newest first. With `deleted`, those that you can bring back."""
    found = journal.read(by(request), id, str(page))
    if deleted:
        return paged(request, found.bin, page, lambda e: get_journal_page(request, id, e.public_id))
    return from_page(request, found.paged, page, [_page(each) for each in found.handouts])


@routes.post("campaigns/{id}/journal", response={201: JournalPage})
def begin_journal_page(request: HttpRequest, id: str, body: NewPage) -> Any:
    """A new page."""
    answers = body.model_dump(exclude={"text"}, exclude_none=True)
    begun = journal.begin(*by_and_key(request), id, answers, body.text)
    return Status(201, get_journal_page(request, id, begun.public_id))


@routes.get("campaigns/{id}/journal/{page}", response=JournalPage)
def get_journal_page(request: HttpRequest, id: str, page: str) -> JournalPage:
    """One page."""
    return _page(handouts.one(by(request), id, page)[1])


@routes.patch("campaigns/{id}/journal/{page}", response=JournalPage)
def write_journal_page(request: HttpRequest, id: str, page: str, body: Writing) -> JournalPage:
    """Replaces its text, or its title."""
    journal.write(*by_and_key(request), id, page, body.part, body.text, body.previous)
    return get_journal_page(request, id, page)


@routes.put("campaigns/{id}/journal/{page}/shared", response=JournalPage)
def share_journal_page(request: HttpRequest, id: str, page: str, body: Showing) -> JournalPage:
    """Shows it to all the players, to some, or to none."""
    journal.share(*by_and_key(request), id, page, shared=body.shared, answers={"to": body.to})
    return get_journal_page(request, id, page)


@routes.post("campaigns/{id}/journal/{page}/on-screen", response=JournalPage)
def put_on_screen(request: HttpRequest, id: str, page: str) -> JournalPage:
    """Shares it, and opens it on every member's screen."""
    handouts.put_on_screen(*by_and_key(request), id, page)
    return get_journal_page(request, id, page)


@routes.delete("campaigns/{id}/journal/{page}", response=JournalPage)
def delete_journal_page(request: HttpRequest, id: str, page: str) -> JournalPage:
    """To the bin."""
    journal.delete(*by_and_key(request), id, page)
    return get_journal_page(request, id, page)


@routes.post("campaigns/{id}/journal/{page}/restore", response=JournalPage)
def restore_journal_page(request: HttpRequest, id: str, page: str) -> JournalPage:
    """Out of the bin."""
    journal.delete(*by_and_key(request), id, page, back=True)
    return get_journal_page(request, id, page)


@routes.get("campaigns/{id}/story", response=Story)
def get_story(request: HttpRequest, id: str) -> Story:
    """In a game that divides its story."""
    outline = or_not_found(story.where_we_are(campaigns.open_campaign(by(request), id).campaign))
    divisions = [Division(depth=e.depth, name=str(e), closed=e.closed) for e in outline.everything]
    return Story(depths=list(outline.story.divisions), divisions=divisions)


@routes.post("campaigns/{id}/story", response=Entry)
def begin_division(request: HttpRequest, id: str, body: Beginning) -> Entry:
    """Begins a division. `depth` is a place in the story's `depths`."""
    return entry(story.begin(*by_and_key(request), id, body.depth, {"title": body.title}))


@routes.post("campaigns/{id}/story/close", response=Entry)
def close_division(request: HttpRequest, id: str, body: Closing = Closing()) -> Entry:
    """Closes the division that brings a reward, and gives it."""
    news, reward = story.close(*by_and_key(request), id, body.answers)
    return entry(reward.visible if reward and reward.visible else news)
