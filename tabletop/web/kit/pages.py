"""The two kinds of view. A page answers GET. A change answers POST by redrawing whichever page
it was sent from, so any control can be put on any page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, reswap
from django_htmx.middleware import HtmxDetails

from rulesets.core.errors import Refusal
from tabletop.errors import AlreadyDone, NotFound
from tabletop.history.visibility import VisibleEntry
from tabletop.services.questions import AskAgain
from tabletop.web.kit.addresses import route_to

REFUSED = 422

Context = dict[str, Any]
View = Callable[..., HttpResponse]
Handler = Callable[[HttpRequest], HttpResponse]


@dataclass(frozen=True)
class Notice:
    text: str = ""
    refused: bool = False
    # The address that takes the change back.
    undo: str = ""
    # What the history says was done.
    visible: VisibleEntry | None = None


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

        # For `redraw`. A decorator around the view passes it on.
        vars(view)["page"] = template, gather
        return view

    return decorate


def change(act: Callable[..., Notice | HttpResponse]) -> View:
    @require_POST
    @wraps(act)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            result = act(request, **arguments)
        except AlreadyDone:
            result = Notice()
        except AskAgain:
            # For `asks_again`, which knows the dialog.
            raise
        except Refusal as refusal:
            result = Notice(str(refusal), refused=True)
        return redraw(request, result) if isinstance(result, Notice) else result

    return view


def redraw(request: HttpRequest, notice: Notice, **more: Any) -> HttpResponse:
    status = REFUSED if notice.refused else 200
    current = urlsplit(htmx(request).current_url_abs_path or "?")
    try:
        match = route_to(current.path)
        if "page" in vars(match.func):
            template, gather = vars(match.func)["page"]
            request.GET = QueryDict(current.query)
            context = gather(request, **match.kwargs)
            return draw(request, template, {**context, **more, "notice": notice}, status)
    except (Http404, NotFound):
        pass
    # Sent by a script, or from a page that is gone.
    response = draw(request, "kit/notice.html", {**more, "notice": notice}, status)
    return reswap(response, "none")


def go(request: HttpRequest, address: str, message: str = "") -> HttpResponse:
    if message:
        messages.success(request, message)
    return HttpResponseClientRedirect(address) if htmx(request) else redirect(address)
