from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse

from tabletop.accounts.viewer import viewer_of
from tabletop.characters.views import about
from tabletop.history import undo as undoing
from tabletop.history.commit import Committed
from tabletop.site.pages import Context, Notice, change, page, request_key

PAGE = 30
FILTERS = {
    "": ("Everything", ()),
    "rolls": ("Rolls", ("roll",)),
    "play": ("Play", ("play",)),
    "gear": ("Gear", ("gear",)),
    "advancement": ("Advancement", ("award", "build", "finish")),
}


def notice_of(done: Committed) -> Notice:
    entry = done.entry
    if entry is None:
        return Notice(done.notice)
    final = entry.throws or entry.kind == "undo" or not done.edited
    undo = "" if final else reverse("undo", args=[done.character.public_id, entry.public_id])
    return Notice(done.notice, undo=undo, entry=entry)


@page("history/history.html")
def history(request: HttpRequest, public_id: str) -> Context:
    context = about(request, public_id)
    shown = request.GET.get("show", "")
    shown = shown if shown in FILTERS else ""
    changes = context["character"].changes.select_related("entry", "entry__undone_by")
    if kinds := FILTERS[shown][1]:
        changes = changes.filter(entry__kind__in=kinds)
    leaf = Paginator(changes.order_by("-id"), PAGE).get_page(request.GET.get("page"))
    return context | {
        "leaf": leaf,
        "filters": FILTERS,
        "shown": shown,
        "why_never": undoing.why_never,
    }


@change
def undo(request: HttpRequest, public_id: str, entry_id: str) -> Notice:
    return notice_of(undoing.undo(viewer_of(request), request_key(request), public_id, entry_id))
