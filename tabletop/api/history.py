from functools import partial
from typing import Any, Literal

from django.http import HttpRequest, HttpResponse

from tabletop.api.kit.callers import by, by_and_key
from tabletop.api.kit.routes import (
    Out,
    PostForm,
    Routes,
    a_file,
    address,
    list_of,
    more,
)
from tabletop.api.kit.shapes import Copy, Entry, entry, outcome
from tabletop.errors import NotFound
from tabletop.formats import markup
from tabletop.services import campaigns, copying, history, reminders, undo

routes = Routes("History and changes")
Show = Literal["", "rolls", "play", "gear", "advancement"]


class Reminder(Out):
    text: str
    where: str
    campaign: str
    fight: str | None
    post: str | None
    """The one that asks for a roll."""


def _entries(request: HttpRequest, found: history.History, *, about_one: bool = False) -> Any:
    """It goes on from its last entry, so that what happens meanwhile shifts nothing."""
    items = [entry(each, about_one=about_one) for each in found.lines]
    following = more(request, before=items[-1].id) if found.paged.has_next() else None
    return {"items": items, "next": following}


@routes.get("characters/{id}/history", response=list_of(Entry))
def list_history(request: HttpRequest, id: str, show: Show = "", before: str = "") -> Any:
    """Newest first."""
    _, found = history.of_character(by(request), id, show, before=before)
    return _entries(request, found, about_one=True)


@routes.get("campaigns/{id}/log", response=list_of(Entry))
def list_log(
    request: HttpRequest,
    id: str,
    show: Show | Literal["events"] = "",
    character: str = "",
    after: str = "",
    before: str = "",
) -> Any:
    """Newest first. With `after`, the id of an entry, only what has happened since."""
    found = history.log(by(request), id, show, character, after=after, before=before)
    if found.who != character:
        raise NotFound
    return _entries(request, found)


@routes.post("entries/{id}/undo", response=Entry)
def undo_entry(request: HttpRequest, id: str) -> Any:
    """Leaves things as if it had never happened, or is refused. Answers with the new entry."""
    return outcome(request, undo.undo_entry(*by_and_key(request), id))


@routes.get("entries/{id}/post", response=Copy)
def post_roll(request: HttpRequest, id: str, form: PostForm = "markdown") -> Copy:
    """A public roll with its link, to paste into a forum or a chat."""
    post = copying.of_roll(id, partial(address, request, "shared_roll"))
    return Copy(messages=markup.messages(post, form))


@routes.file("campaigns/{id}/events", "text/event-stream")
def follow_campaign(request: HttpRequest, id: str) -> HttpResponse:
    """Server-sent events, each with the campaign's `version`: at once, on any change that you may
    see, and every 15 seconds. When it differs from the last, ask the log for what came `after`.
    """
    # `serve` answers this address itself, with a stream that stays open.
    version = campaigns.open_campaign(by(request), id).version
    return a_file(f"data: {version}\n\n".encode(), "text/event-stream")


@routes.get("reminders", response=list_of(Reminder))
def list_reminders(request: HttpRequest) -> Any:
    """What is waiting for you, in every campaign."""
    items = [
        Reminder(
            text=e.text,
            where=e.where,
            campaign=e.campaign_id,
            fight=e.encounter_id or None,
            post=e.post_id or None,
        )
        for e in reminders.waiting_for(by(request))
    ]
    return {"items": items, "next": None}
