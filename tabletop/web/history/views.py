from django.http import HttpRequest

from tabletop.services import history, undo
from tabletop.web.kit.context import campaign_context, character_context
from tabletop.web.kit.notices import notice_of
from tabletop.web.kit.pages import Context, Notice, change, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("history/history.html")
def of_character(request: HttpRequest, public_id: str) -> Context:
    wanted, number = (request.GET.get(name, "") for name in ("show", "page"))
    character, found = history.of_character(viewer_of(request), public_id, wanted, number)
    return character_context(character) | vars(found)


@page("history/log.html")
def log(request: HttpRequest, campaign_id: str) -> Context:
    wanted, who, number = (request.GET.get(name, "") for name in ("show", "who", "page"))
    found = history.log(viewer_of(request), campaign_id, wanted, who, number)
    return campaign_context(found.member) | vars(found)


@change
def undo_entry(request: HttpRequest, public_id: str, entry_id: str) -> Notice:
    return notice_of(request, undo.undo(*viewer_and_key(request), public_id, entry_id))
