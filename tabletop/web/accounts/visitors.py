"""Middleware for people who have no account yet."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from tabletop.accounts.viewer import Viewer
from tabletop.services import accounts
from tabletop.web.kit.pages import Handler
from tabletop.web.kit.viewer import TOKEN, viewer_of


def _renew(request: HttpRequest) -> None:
    """A session lasts a year from when it last changed, and a visitor cannot sign in again."""
    today = timezone.now().date().isoformat()
    if request.session.get("seen") != today:
        request.session["seen"] = today


def adopt_on_signing_in(get_response: Handler) -> Handler:
    """A visitor's characters and seats go with them when they sign up or sign in."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.session.modified and TOKEN in request.session and request.user.is_authenticated:
            accounts.adopt(viewer_of(request), Viewer(token=request.session.pop(TOKEN)))
        if request.method == "POST" and request.session.accessed and TOKEN in request.session:
            _renew(request)
        return response

    return middleware
