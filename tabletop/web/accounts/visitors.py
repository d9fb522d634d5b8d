"""Keeping hold of what people have who have no account yet."""

from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from rulesets.core.action import Answers
from tabletop.services import guests
from tabletop.web.kit.pages import Handler
from tabletop.web.kit.viewer import TOKEN, viewer_of, visitor_of


def _renew(request: HttpRequest) -> None:
    """A session lasts a year from when it last changed, and a visitor cannot sign in again."""
    today = timezone.now().date().isoformat()
    if request.session.get("seen") != today:
        request.session["seen"] = today


def keep_token(get_response: Handler) -> Handler:
    """In a cookie of its own, which outlives someone else's signing in and out."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not request.session.accessed or TOKEN in response.cookies:
            return response
        if request.method == "POST" and TOKEN in request.session:
            _renew(request)
        token = visitor_of(request).token
        if token and (request.method == "POST" or token != request.get_signed_cookie(TOKEN, "")):
            response.set_signed_cookie(
                TOKEN,
                token,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def adopt(request: HttpRequest, response: HttpResponse, answers: Answers) -> HttpResponse:
    visitor = visitor_of(request)
    if visitor.token:
        guests.adopt(viewer_of(request), visitor, answers)
        request.session.pop(TOKEN, None)
        response.delete_cookie(TOKEN, samesite="Lax")
    return response


def ask_first(request: HttpRequest, onward: HttpResponse) -> HttpResponse:
    """Whoever has just signed in may have borrowed a guest's phone."""
    if not guests.holdings(visitor_of(request)):
        return onward
    return redirect(f"{reverse('adopt')}?{urlencode({'next': onward['Location']})}")
