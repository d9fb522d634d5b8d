from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.services import handover, members
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import limited
from tabletop.web.kit.links import link
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import ensure_viewer, request_key, viewer_and_key, viewer_of


@change
def offer(request: HttpRequest, public_id: str) -> Notice:
    token = handover.offer(*viewer_and_key(request), public_id, revoke="revoke" in request.POST)
    return Notice("Whoever opens the link can take it." if token else "The link no longer works.")


@page("handover/hand_back.html")
def hand_back(request: HttpRequest, campaign_id: str) -> Context:
    member, offered = handover.on_offer(viewer_of(request), campaign_id)
    links = [(each, link(request, reverse("handover", args=[each.handover]))) for each in offered]
    return campaign_context(member) | {"offered": links}


@page("members/invitation.html")
def invitation(request: HttpRequest, token: str) -> Context:
    character, seated = handover.invitation(viewer_of(request), token)
    return {
        "campaign": character.campaign,
        "game": character.game,
        "character": character,
        "seated": False,
        "banner": None,
        "name": None if seated else members.NAME,
        "address": reverse("take_over", args=[token]),
        "here": reverse("handover", args=[token]),
    }


@limited("join")
@change
def take_over(request: HttpRequest, token: str) -> HttpResponse:
    character = handover.take_over(
        ensure_viewer(request), request_key(request), token, answers_of(request)
    )
    return go(request, reverse("sheet", args=[character.public_id]), f"{character} is yours.")
