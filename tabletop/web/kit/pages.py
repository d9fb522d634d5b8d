"""The two kinds of view. A page only reads. A change only writes, and is answered by redrawing
whichever page it was sent from, so any control can be put on any page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from hashlib import sha256
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import resolve
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, reswap
from django_htmx.middleware import HtmxDetails

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import viewer_of
from tabletop.db.ids import random_id

REFUSED = 422
_SAVED = "just_saved"

Context = dict[str, Any]
View = Callable[..., HttpResponse]
Handler = Callable[[HttpRequest], HttpResponse]
T = TypeVar("T")
FormT = TypeVar("FormT", bound=forms.Form)

_pages: dict[View, tuple[str, Callable[..., Context]]] = {}


@dataclass(frozen=True)
class Notice:
    text: str = ""
    refused: bool = False
    # The address that takes the change back.
    undo: str = ""
    # What the history says was done.
    shown: Any = None
    # What the change has just saved, for a page that would otherwise read it again.
    saved: Any = None


def htmx(request: HttpRequest) -> HtmxDetails:
    details: HtmxDetails = request.htmx  # type: ignore[attr-defined]
    return details


def draw(request: HttpRequest, template: str, context: Context, status: int = 200) -> HttpResponse:
    """The whole page, or for htmx only the part that changes."""
    layout = "kit/fragment.html" if htmx(request) else "kit/base.html"
    response = render(request, template, {"layout": layout, **context}, status=status)
    # Back must fetch a page anew, or it would show numbers that have since changed.
    response["Cache-Control"] = "no-store"
    return response


def page(template: str) -> Callable[[Callable[..., Context]], View]:
    def decorate(gather: Callable[..., Context]) -> View:
        @require_safe
        @wraps(gather)
        def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
            return draw(request, template, gather(request, **arguments))

        _pages[view] = template, gather
        return view

    return decorate


def change(act: Callable[..., Notice | HttpResponse]) -> View:
    @require_POST
    @wraps(act)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            result = act(request, **arguments)
        except Refusal as refusal:
            result = Notice(str(refusal), refused=True)
        return redraw(request, result) if isinstance(result, Notice) else result

    return view


def redraw(request: HttpRequest, notice: Notice, **more: Any) -> HttpResponse:
    status = REFUSED if notice.refused else 200
    current = urlsplit(htmx(request).current_url_abs_path or "?")
    try:
        match = resolve(current.path)
        if match.func in _pages:
            template, gather = _pages[match.func]
            request.GET = QueryDict(current.query)
            vars(request)[_SAVED] = notice.saved
            context = gather(request, **match.kwargs)
            return draw(request, template, {**context, **more, "notice": notice}, status)
    except Http404:
        pass
    # Sent by a script, or from a page that is gone.
    response = draw(request, "kit/notice.html", {**more, "notice": notice}, status)
    return reswap(response, "none")


def just_saved(request: HttpRequest, kind: type[T]) -> T | None:
    saved = vars(request).get(_SAVED)
    return saved if isinstance(saved, kind) else None


def go(request: HttpRequest, address: str, message: str = "") -> HttpResponse:
    if message:
        messages.success(request, message)
    return HttpResponseClientRedirect(address) if htmx(request) else redirect(address)


def valid(form: FormT) -> FormT:
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        raise Refusal(f"{form[name].label}: {errors[0]}" if name in form.fields else str(errors[0]))
    return form


def request_key(request: HttpRequest) -> str:
    """The same for a retry or a double click, and different for anything else.

    A page's forms share one random `key`, so what was asked for is part of the digest.
    """
    sent = sorted((k, v) for k, v in request.POST.lists() if k != "csrfmiddlewaretoken")
    once = "" if request.POST.get("key") else random_id()
    viewer = viewer_of(request)
    who = viewer.user_id or viewer.token
    return sha256(ascii((who, request.path, sent, once)).encode()).hexdigest()
