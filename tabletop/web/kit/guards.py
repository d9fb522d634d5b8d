"""Decorators that turn a request away before its view runs."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.characters.room import MEMBERS_ONLY, may_keep_characters
from tabletop.hosting import rate_limits
from tabletop.web.kit.errors import too_often
from tabletop.web.kit.pages import View, go
from tabletop.web.kit.viewer import viewer_of


def within_limit(request: HttpRequest, name: str) -> bool:
    return rate_limits.within_limit(request.META.get("REMOTE_ADDR", ""), name)


def limited(name: str) -> Callable[[View], View]:
    def decorate(inner: View) -> View:
        @wraps(inner)
        def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
            return (
                inner(request, **arguments) if within_limit(request, name) else too_often(request)
            )

        return view

    return decorate


def makes_a_draft(inner: View) -> View:
    """For a change that stores a new character, which someone with no account may ask for."""
    counted = limited("draft")(inner)

    @wraps(inner)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method != "POST" or request.user.is_authenticated:
            return inner(request, **arguments)
        if not may_keep_characters(viewer_of(request)):
            return go(request, reverse("account_login"), MEMBERS_ONLY)
        return counted(request, **arguments)

    return view


def unlisted(inner: View) -> View:
    """For what anyone with a link can read."""

    @wraps(inner)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = inner(request, **arguments)
        response["X-Robots-Tag"] = "noindex, nofollow, noarchive"
        return response

    return limited("shared")(view)
