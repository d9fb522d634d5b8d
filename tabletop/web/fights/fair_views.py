"""Finding a fair fight."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core.errors import Refusal
from rulesets.core.fights.matching import DIFFICULTIES
from rulesets.core.fights.rehearsal import TARGETS
from rulesets.core.inputs import Input
from tabletop.services.fights import fair
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import within_limit
from tabletop.web.kit.pages import Context, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


def _as_sent(request: HttpRequest, asked: Input) -> Input:
    sent = request.GET.getlist(asked.key)
    return replace(asked, default=sent if asked.kind == "choices" else "".join(sent))


@page("fights/fair.html")
def find(request: HttpRequest, campaign_id: str) -> Context:
    by, query = viewer_of(request), request.GET
    member, question = fair.ask_to_match(by, campaign_id)
    asked = "difficulty" in query
    inputs = [_as_sent(request, each) if asked else each for each in question.inputs]
    context = campaign_context(member) | {"asked": inputs, "found": None, "refusal": ""}
    if not asked or "change" in query:
        return context
    may_run = partial(within_limit, request, "rehearsal") if "run" in query else None
    try:
        found = fair.match(by, campaign_id, answers_of(request), query.get("so_far", ""), may_run)
    except Refusal as refusal:
        return context | {"refusal": refusal}
    sent = [(each.key, value) for each in inputs for value in query.getlist(each.key)]
    return context | {
        "found": found,
        "wanted": DIFFICULTIES[found.difficulty],
        "sent": sent,
        "here": f"{reverse('fair_fight', args=[campaign_id])}?{urlencode(sent)}",
        "going": not (found.finished or found.trouble or found.resting or "stop" in query),
        "tactic": f"{TARGETS} {member.campaign.game.combat.tactic_in_words}",
    }


@change
def prepare(request: HttpRequest, campaign_id: str) -> HttpResponse:
    offer = request.POST.get("offer", "")
    fight = fair.prepare(*viewer_and_key(request), campaign_id, answers_of(request), offer)
    return go(request, reverse("encounter", args=[campaign_id, fight.public_id]))
