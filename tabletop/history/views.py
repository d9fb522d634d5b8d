from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse

from tabletop.accounts.viewer import viewer_of
from tabletop.characters.views import about
from tabletop.history import undo as undoing
from tabletop.history import visibility
from tabletop.history.commit import Committed
from tabletop.history.models import Audience
from tabletop.history.visibility import Shown
from tabletop.site.pages import Context, Notice, change, page, request_key

PAGE = 30
FILTERS = {
    "": ("Everything", ()),
    "rolls": ("Rolls", ("roll",)),
    "play": ("Play", ("play", "fight")),
    "gear": ("Gear", ("gear",)),
    "advancement": ("Advancement", ("award", "build", "finish", "approval")),
}
IN_SECRET = Notice("Rolled in secret. Only the GM sees the result.")


def notice_of(done: Committed) -> Notice:
    entry, right = done.entry, done.character.right
    if entry is None:
        return Notice(done.notice)
    if entry.audience == Audience.SECRET and not right.gm:
        return IN_SECRET
    shown = Shown(entry, done.changes)
    through = shown.undo_through
    undo = reverse("undo", args=[through, entry.public_id]) if through else ""
    return Notice(done.notice, undo=undo, shown=shown)


@page("history/history.html")
def history(request: HttpRequest, public_id: str) -> Context:
    context = about(request, public_id)
    wanted = request.GET.get("show", "")
    wanted = wanted if wanted in FILTERS else ""
    changes = visibility.of_character(context["character"])
    if kinds := FILTERS[wanted][1]:
        changes = changes.filter(entry__kind__in=kinds)
    leaf = Paginator(changes, PAGE).get_page(request.GET.get("page"))
    lines = [Shown(each.entry, [each]) for each in leaf]
    return context | {"leaf": leaf, "lines": lines, "filters": FILTERS, "wanted": wanted}


@change
def undo(request: HttpRequest, public_id: str, entry_id: str) -> Notice:
    return notice_of(undoing.undo(viewer_of(request), request_key(request), public_id, entry_id))
