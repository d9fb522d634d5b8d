"""Characters of people who have no account yet."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from tabletop.accounts.viewer import TOKEN, Viewer, viewer_of
from tabletop.campaigns.access import seats_of
from tabletop.characters.access import lock_all_of, owned_by
from tabletop.hosting.rate_limits import limited
from tabletop.web.kit.pages import Handler, View, go

MEMBERS_ONLY = "On this server you need an account, or an invitation from your GM."


def makes_a_draft(inner: View) -> View:
    """For a view that stores a new character, which someone with no account may ask for."""
    counted = limited("draft")(inner)

    @wraps(inner)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method != "POST" or request.user.is_authenticated:
            return inner(request, **arguments)
        if not (settings.SIGN_UP_OPEN or seats_of(viewer_of(request)).exists()):
            return go(request, reverse("account_login"), MEMBERS_ONLY)
        return counted(request, **arguments)

    return view


@transaction.atomic
def _hand_over(visitor: Viewer, user: Viewer) -> None:
    lock_all_of(visitor)
    owned_by(visitor).update(owner=user.user_id, visitor="")
    for member in seats_of(visitor).select_related("campaign"):
        member.campaign.touch()
    seats_of(visitor).filter(campaign__in=seats_of(user).values("campaign")).delete()
    seats_of(visitor).update(user=user.user_id, visitor="")


def _renew(request: HttpRequest) -> None:
    """A session lasts a year from when it last changed, and a visitor cannot sign in again."""
    today = timezone.now().date().isoformat()
    if request.session.get("seen") != today:
        request.session["seen"] = today


def adopt_on_signing_in(get_response: Handler) -> Handler:
    """Middleware: a visitor's characters and seats go with them when they sign up or sign in."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.session.modified and TOKEN in request.session and request.user.is_authenticated:
            _hand_over(Viewer(token=request.session.pop(TOKEN)), viewer_of(request))
        if request.method == "POST" and request.session.accessed and TOKEN in request.session:
            _renew(request)
        return response

    return middleware
