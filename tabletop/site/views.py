from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rulesets.core.discovery import games
from rulesets.core.inputs import inputs_of
from rulesets.core.ruleset import Ruleset
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import viewer_of
from tabletop.campaigns.access import seats_of
from tabletop.encounters import waiting
from tabletop.site import themes
from tabletop.site.pages import Context, page

A_YEAR = 365 * 24 * 60 * 60


def game_or_404(slug: str) -> Ruleset:
    if slug not in games():
        raise Http404
    return games()[slug]


def waiting_for(request: HttpRequest) -> list[waiting.Summons]:
    seats = seats_of(viewer_of(request)).filter(campaign__archived=False)
    return waiting.everything(list(seats.select_related("campaign")))


@page("site/home.html")
def home(request: HttpRequest) -> Context:
    return {"games": games().values(), "summons": waiting_for(request)}


@page("site/examples.html")
def examples(request: HttpRequest, slug: str) -> Context:
    game = game_or_404(slug)
    ready = [
        (each, Subject(game, game.defaults, game.load(each.character))) for each in game.examples
    ]
    return {"game": game, "examples": ready}


@page("site/rules.html")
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
@cache_control(public=True, max_age=A_YEAR, immutable=True)
def stylesheet(request: HttpRequest) -> HttpResponse:
    return HttpResponse(themes.stylesheet(), content_type="text/css")
