"""The list of a campaign's NPCs, and their cards."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from rulesets.core.errors import Refusal
from rulesets.core.words import count
from tabletop.services import cards, roster
from tabletop.services.fights.lineup import as_a_fighter
from tabletop.services.questions import Question
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of, query_of
from tabletop.web.kit.guards import limited
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of
from tabletop.web.printing.views import paper_of, shown


def _wanted(request: HttpRequest) -> roster.Wanted:
    return roster.Wanted(query_of(request), request.GET.get("in", ""), request.GET.get("only", ""))


@page("npcs/roster.html")
def listing(request: HttpRequest, campaign_id: str) -> Context:
    found = roster.roster(viewer_of(request), campaign_id, wanted := _wanted(request))
    drawn = {
        "wanted": wanted,
        "as_query": urlencode(dict(zip(("q", "in", "only"), wanted, strict=True))),
        "filters": {key: label for key, (label, _) in roster.FILTERS.items()},
        "as_a_fighter": as_a_fighter,
    }
    return campaign_context(found.member) | vars(found) | drawn


@dialog
def ask_to_arrange(request: HttpRequest, campaign_id: str) -> Question:
    return roster.ask_to_arrange(viewer_of(request), campaign_id, _wanted(request))


@change
def arrange(request: HttpRequest, campaign_id: str) -> Notice:
    by, key = viewer_and_key(request)
    moved = roster.arrange(by, key, campaign_id, _wanted(request), answers_of(request))
    return Notice(f"Moved {count(moved, 'NPC')}.")


@limited("pdf")
@require_safe
def print_cards(request: HttpRequest, campaign_id: str) -> HttpResponse:
    by = viewer_of(request)
    try:
        return shown(cards.of_npcs(by, campaign_id, _wanted(request), paper_of(request)))
    except Refusal as refusal:
        return go(request, reverse("npcs", args=[campaign_id]), str(refusal))
