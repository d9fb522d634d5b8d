from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.errors import AlreadyDone
from tabletop.services import guests, members, pitch
from tabletop.services.questions import Question
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import limited
from tabletop.web.kit.links import link
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import ensure_viewer, viewer_and_key, viewer_of


@page("members/people.html")
def people(request: HttpRequest, campaign_id: str) -> Context:
    found = members.people(viewer_of(request), campaign_id)
    offer = found.invitation and link(request, reverse("invitation", args=[found.invitation]))
    awaited = {
        each: link(request, reverse("offered_seat", args=[each.seat_link]))
        for each in found.awaited
    }
    drawn = {"invitation": offer, "awaited": awaited, "banner": pitch.banner(found.member.campaign)}
    return campaign_context(found.member) | vars(found) | drawn


@change
def invite(request: HttpRequest, campaign_id: str) -> Notice:
    token = members.invite(*viewer_and_key(request), campaign_id, revoke="revoke" in request.POST)
    return Notice("Made a new link." if token else "The link no longer works.")


@page("members/invitation.html")
def invitation(request: HttpRequest, token: str) -> Context:
    campaign, seated = members.invitation(viewer_of(request), token)
    return {
        "campaign": campaign,
        "game": campaign.game,
        "character": None,
        "seated": seated,
        "banner": pitch.banner(campaign),
        "name": members.NAME,
        "address": reverse("join", args=[token]),
        "here": reverse("invitation", args=[token]),
    }


@limited("join")
@change
def join(request: HttpRequest, token: str) -> HttpResponse:
    member = members.join(ensure_viewer(request), token, answers_of(request))
    return go(request, reverse("dashboard", args=[member.campaign.public_id]))


@dialog
def ask_to_leave(request: HttpRequest, campaign_id: str) -> Question:
    return members.ask_to_leave(viewer_of(request), campaign_id)


@change
def leave(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = members.leave(*viewer_and_key(request), campaign_id)
    return go(request, reverse("characters"), f"You have left {campaign}.")


@dialog
def ask_to_manage(request: HttpRequest, campaign_id: str, member_id: str) -> Question:
    return members.ask_to_manage(viewer_of(request), campaign_id, member_id)


@change
def manage(request: HttpRequest, campaign_id: str, member_id: str) -> Notice:
    entry = members.manage(*viewer_and_key(request), campaign_id, member_id, answers_of(request))
    return Notice(f"{entry}.")


@change
def offer_seat(request: HttpRequest, campaign_id: str, member_id: str) -> Notice:
    revoke = "revoke" in request.POST
    guest = guests.offer_seat(*viewer_and_key(request), campaign_id, member_id, revoke=revoke)
    return Notice("The link no longer works." if revoke else f"Made a link for {guest}.")


@page("members/seat.html")
def offered_seat(request: HttpRequest, token: str) -> Context:
    guest = guests.offered_seat(token)
    return {"guest": guest, "game": guest.campaign.game, "token": token}


@limited("join")
@change
def take_seat_again(request: HttpRequest, token: str) -> HttpResponse:
    ensure_viewer(request)
    try:
        member = guests.take_seat_again(*viewer_and_key(request), token)
    except AlreadyDone:
        return go(request, reverse("campaigns"))
    return go(request, reverse("dashboard", args=[member.campaign.public_id]))
