"""The table screen, and the GM's link to it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from tabletop.encounters.rows import pieces_of
from tabletop.services.boards import table_screen
from tabletop.web.kit.addresses import url
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.guards import unlisted
from tabletop.web.kit.links import link
from tabletop.web.kit.pages import Context, Notice, change, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of

# So that a TV does not fetch every face again for each step.
SECONDS_TO_KEEP_A_PICTURE = 3_600


@page("boards/screen_link.html")
def link_page(request: HttpRequest, campaign_id: str) -> Context:
    member, token = table_screen.link_of(viewer_of(request), campaign_id)
    return campaign_context(member) | {"link": token and link(request, url("screen", token))}


@change
def set_link(request: HttpRequest, campaign_id: str) -> Notice:
    revoke = "revoke" in request.POST
    table_screen.set_link(*viewer_and_key(request), campaign_id, revoke=revoke)
    return Notice("The link no longer works." if revoke else "")


@unlisted
@page("boards/screen.html")
def screen(request: HttpRequest, token: str) -> Context:
    onlooker, found = table_screen.shown(token)
    campaign, laid = onlooker.campaign, found and found.viewpoint.laid
    return {
        "secret": token,
        "campaign": campaign,
        "game": campaign.game,
        "version": onlooker.version,
        "found": found,
        "pieces": pieces_of(found.rows) if found and laid else [],
    }


@require_safe
@never_cache
def version(request: HttpRequest, token: str) -> HttpResponse:
    return HttpResponse(table_screen.onlooker(token).version, content_type="text/plain")


@require_safe
@cache_control(private=True, max_age=SECONDS_TO_KEEP_A_PICTURE)
def picture(request: HttpRequest, token: str, picture_id: str) -> HttpResponse:
    return HttpResponse(table_screen.picture(token, picture_id), content_type="image/jpeg")
