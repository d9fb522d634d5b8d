"""Giving a character that the GM has kept to the player it was kept for."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tabletop.accounts.viewer import viewer_of
from tabletop.campaigns.access import seats_of
from tabletop.campaigns.people import NAME, take_a_seat
from tabletop.characters.access import find
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.history.record import note
from tabletop.hosting.rate_limits import limited
from tabletop.web.kit.pages import Context, Notice, change, go, page


@change
def offer(request: HttpRequest, public_id: str) -> Notice:
    character = find(viewer_of(request), public_id)
    gms_own = character.right.gm and character.right.owner
    if not (character.kept or gms_own) or character.role != Character.Role.PLAYER:
        raise Http404
    character.handover = "" if "revoke" in request.POST else random_id()
    if character.handover:
        character.owner, character.visitor = None, ""
    character.save(update_fields=["owner", "visitor", "handover"])
    return Notice(
        "Whoever opens the link can take it." if character.handover else "The link no longer works."
    )


def _offered(token: str) -> Character:
    return get_object_or_404(Character, handover=token, deleted=None, campaign__archived=False)


@page("members/invitation.html")
def invitation(request: HttpRequest, token: str) -> Context:
    character = _offered(token)
    seated = seats_of(viewer_of(request)).filter(campaign=character.campaign).exists()
    return {
        "title": f"Take over {character}",
        "campaign": character.campaign,
        "game": character.subject.game,
        "seated": False,
        "name": None if seated else NAME,
        "address": reverse("take_over", args=[token]),
        "here": reverse("handover", args=[token]),
    }


@limited("join")
@change
@transaction.atomic
def take_over(request: HttpRequest, token: str) -> HttpResponse:
    offered = _offered(token)
    assert offered.campaign
    member = take_a_seat(request, offered.campaign)
    still_offered = Character.objects.filter(handover=token)
    theirs = {"owner": member.user_id, "visitor": member.visitor}
    if not still_offered.update(**theirs, handover="", kept_for=""):
        raise Http404
    viewer = viewer_of(request)
    note(viewer, find(viewer, offered.public_id), f"{member} took over the character")
    return go(request, reverse("sheet", args=[offered.public_id]), f"{offered} is yours.")
