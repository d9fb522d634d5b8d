"""The list of fights, the page of one, and its rehearsal."""

from functools import partial

from django.http import HttpRequest

from rulesets.core.fights import rehearsal
from tabletop.encounters.viewpoint import FightId
from tabletop.services.fights import rehearsals, watching
from tabletop.web.fights.context import fight_context, viewpoint_context
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.guards import within_limit
from tabletop.web.kit.pages import Context, page
from tabletop.web.kit.viewer import viewer_of


@page("fights/list.html")
def fights(request: HttpRequest, campaign_id: str) -> Context:
    found = watching.fights(viewer_of(request), campaign_id, request.GET.get("page", ""))
    return campaign_context(found.member) | vars(found)


@page("fights/fight.html")
def fight(request: HttpRequest, **ids: str) -> Context:
    return fight_context(request, FightId(**ids))


@page("fights/rehearsal.html")
def rehearse(request: HttpRequest, **ids: str) -> Context:
    may_run = partial(within_limit, request, "rehearsal") if "run" in request.GET else None
    so_far = request.GET.get("so_far", "")
    found = rehearsals.rehearse(viewer_of(request), FightId(**ids), so_far, may_run)
    drawn = {
        "progress": found.progress,
        "finished": found.finished,
        "going": not (found.finished or found.trouble or found.resting or "stop" in request.GET),
        "so_far": found.so_far,
        "wins": found.wins,
        "falls": found.falls,
        "length": rehearsals.length(found.tally),
        "tactic": rehearsal.tactic_in_words(found.viewpoint.arena),
        "stalemate_rounds": rehearsal.STALEMATE_ROUNDS,
    }
    return viewpoint_context(found.viewpoint, FightId(**ids)) | vars(found) | drawn
