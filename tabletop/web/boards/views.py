"""The board in play."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import retarget

from rulesets.core.errors import Refusal
from tabletop.encounters.viewpoint import FightId
from tabletop.formats import markup
from tabletop.services.boards import copying, looking, moving
from tabletop.services.questions import Question
from tabletop.web.fights.context import board_context, chosen_on_the_board, viewpoint_context
from tabletop.web.kit.addresses import url
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.guards import limited
from tabletop.web.kit.pages import Notice, change, draw, redraw
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@require_safe
def board(request: HttpRequest, **ids: str) -> HttpResponse:
    """Its card alone, as a square is chosen."""
    try:
        sight = looking.look(viewer_of(request), FightId(**ids), *chosen_on_the_board(request))
    except Refusal as refusal:
        return redraw(request, Notice(str(refusal), refused=True))
    context = viewpoint_context(sight.viewpoint, FightId(**ids)) | board_context(sight)
    return retarget(draw(request, "boards/board.html", context), "#board")


@change
def walk(request: HttpRequest, fighter_id: str, **ids: str) -> Notice:
    sent = request.POST.get("to", ""), request.POST.get("seen", "")
    entry = moving.walk(*viewer_and_key(request), FightId(**ids), fighter_id, *sent)
    return Notice(f"{entry}." if entry.data.get("stopped") else "")


@change
def put(request: HttpRequest, fighter_id: str, **ids: str) -> Notice:
    moving.put(*viewer_and_key(request), FightId(**ids), fighter_id, request.POST.get("to", ""))
    return Notice()


@change
def use_door(request: HttpRequest, **ids: str) -> Notice:
    door, fighter_id = request.POST.get("door", ""), request.POST.get("fighter", "")
    by, key = viewer_and_key(request)
    opening = "opening" in request.POST
    moving.use_door(by, key, FightId(**ids), door, opening=opening, fighter_id=fighter_id)
    return Notice()


@limited("board_copy")
@dialog
def copy(request: HttpRequest, **ids: str) -> Dialog:
    form = request.GET.get("as", "")
    form = form if form in markup.FORMATS else "bbcode"
    messages = copying.as_text(viewer_of(request), FightId(**ids), form)
    more = {"form": form, "formats": markup.FORMATS, "messages": messages}
    more["picture"] = url("board_picture", *FightId(**ids))
    return Dialog(Question("Copy the board"), request.path, "boards/copy.html", more)


@limited("board_copy")
@require_safe
@never_cache
def picture(request: HttpRequest, **ids: str) -> HttpResponse:
    png = copying.as_picture(viewer_of(request), FightId(**ids))
    return HttpResponse(png, content_type="image/png")


@require_safe
@cache_control(private=True, max_age=settings.A_YEAR, immutable=True)
def ground(request: HttpRequest, picture_id: str, **ids: str) -> HttpResponse:
    jpeg = copying.ground(viewer_of(request), FightId(**ids), picture_id)
    return HttpResponse(jpeg, content_type="image/jpeg")
