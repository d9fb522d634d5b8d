from django.core.paginator import Paginator
from django.http import HttpRequest

from tabletop.accounts.viewer import viewer_of
from tabletop.characters.context import character_context
from tabletop.history import undo as undoing
from tabletop.history import visibility
from tabletop.history.filters import ENTRIES_SHOWN, FILTERS
from tabletop.history.notices import notice_of
from tabletop.history.visibility import Shown
from tabletop.web.kit.pages import Context, Notice, change, page, request_key


@page("history/history.html")
def history(request: HttpRequest, public_id: str) -> Context:
    context = character_context(request, public_id)
    wanted = request.GET.get("show", "")
    wanted = wanted if wanted in FILTERS else ""
    changes = visibility.of_character(context["character"])
    if kinds := FILTERS[wanted][1]:
        changes = changes.filter(entry__kind__in=kinds)
    leaf = Paginator(changes, ENTRIES_SHOWN).get_page(request.GET.get("page"))
    lines = [Shown(each.entry, [each]) for each in leaf]
    return context | {"leaf": leaf, "lines": lines, "filters": FILTERS, "wanted": wanted}


@change
def undo(request: HttpRequest, public_id: str, entry_id: str) -> Notice:
    return notice_of(undoing.undo(viewer_of(request), request_key(request), public_id, entry_id))
