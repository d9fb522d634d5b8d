"""Who sent a request, and what a retry of it is known by."""

import secrets
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from tabletop.accounts.viewer import Viewer
from tabletop.db.ids import random_id

# Its name in the session's data and among the cookies.
TOKEN = "visitor"


def visitor_of(request: HttpRequest) -> Viewer:
    """Who uses this browser while nobody is signed in."""
    return Viewer(token=request.session.get(TOKEN) or request.get_signed_cookie(TOKEN, "") or "")


def viewer_of(request: HttpRequest) -> Viewer:
    if request.user.is_authenticated:
        return Viewer(request.user.pk, name=request.user.get_username())
    return visitor_of(request)


def _first_token(request: HttpRequest) -> str:
    """The same for a retry, since the answer that was lost had the session's cookie in it."""
    browser, key = request.COOKIES.get(settings.CSRF_COOKIE_NAME), request.POST.get("key")
    if not (browser and key):
        return secrets.token_urlsafe(24)
    return salted_hmac(TOKEN, ascii((browser, key)), algorithm="sha256").hexdigest()[:32]


def ensure_viewer(request: HttpRequest) -> Viewer:
    """The viewer, able to own things even if this is their first visit."""
    if not request.user.is_authenticated:
        request.session.setdefault(TOKEN, visitor_of(request).token or _first_token(request))
    return viewer_of(request)


def request_key(request: HttpRequest) -> str:
    """The same for a retry or a double click, and different for anything else.

    A page's forms share one random `key`, so what was asked for is part of the digest.
    """
    sent = sorted((k, v) for k, v in request.POST.lists() if k != "csrfmiddlewaretoken")
    once = "" if request.POST.get("key") else random_id()
    viewer = viewer_of(request)
    who = viewer.user_id or viewer.token
    return sha256(ascii((who, request.path, sent, once)).encode()).hexdigest()


def viewer_and_key(request: HttpRequest) -> tuple[Viewer, str]:
    return viewer_of(request), request_key(request)
