"""The pages that need no character or campaign: home, and each game's examples and rules."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rulesets.core.discovery import games as every_game
from tabletop.services import games, reminders
from tabletop.web.kit import themes
from tabletop.web.kit.pages import Context, page
from tabletop.web.kit.viewer import viewer_of


@page("games/home.html")
def home(request: HttpRequest) -> Context:
    return {"games": every_game().values(), "reminders": reminders.waiting_for(viewer_of(request))}


@page("games/examples.html")
def examples(request: HttpRequest, slug: str) -> Context:
    game = games.find_game(slug)
    return {"game": game, "examples": games.examples(game)}


@page("games/rules.html")
def rules(request: HttpRequest, slug: str) -> Context:
    game = games.find_game(slug)
    reference, switches = game.reference(game.defaults), games.switches(game.defaults)
    return {"game": game, "reference": reference, "switches": switches, "campaign": None}


@require_safe
@cache_control(public=True, max_age=settings.A_YEAR, immutable=True)
def stylesheet(request: HttpRequest) -> HttpResponse:
    return HttpResponse(themes.stylesheet(), content_type="text/css")
