"""The pages that need no character or campaign: home, and each game's examples and rules."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rulesets.core.discovery import games
from rulesets.core.inputs import inputs_of
from rulesets.core.subject import Subject
from tabletop.services.reminders import waiting_for
from tabletop.site.games import game_or_404
from tabletop.web.kit import themes
from tabletop.web.kit.pages import Context, page


@page("games/home.html")
def home(request: HttpRequest) -> Context:
    return {"games": games().values(), "reminders": waiting_for(request)}


@page("games/examples.html")
def examples(request: HttpRequest, slug: str) -> Context:
    game = game_or_404(slug)
    ready = [
        (each, Subject(game, game.defaults, game.load(each.character))) for each in game.examples
    ]
    return {"game": game, "examples": ready}


@page("games/rules.html")
def rules(request: HttpRequest, slug: str) -> Context:
    game = game_or_404(slug)
    switches = [(each, each) for each in inputs_of(type(game.defaults.switches))]
    return {
        "game": game,
        "reference": game.reference(game.defaults),
        "switches": switches,
        "campaign": None,
    }


@require_safe
@cache_control(public=True, max_age=settings.A_YEAR, immutable=True)
def stylesheet(request: HttpRequest) -> HttpResponse:
    return HttpResponse(themes.stylesheet(), content_type="text/css")
