"""A service's question, asked over the page. It closes when its form has been accepted."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from django_htmx.http import reswap, retarget

from rulesets.core.errors import Refusal
from tabletop.services.questions import Question
from tabletop.web.kit.pages import Notice, View, draw, redraw


@dataclass(frozen=True)
class Dialog:
    question: Question
    # Where the answers go, if not to the dialog's own address.
    address: str = ""
    # For a dialog with more in it than inputs; it extends the usual one.
    template: str = "kit/dialog.html"
    more: Any = None
    # The element that the template redraws, if not the whole dialog.
    part: str = ""


def show(request: HttpRequest, asked: Dialog) -> HttpResponse:
    address = asked.address or request.get_full_path()
    context = {"question": asked.question, "more": asked.more, "address": address}
    response = retarget(draw(request, asked.template, context), asked.part or "#dialog")
    return response if asked.part else reswap(response, "innerHTML")


def dialog(make: Callable[..., Dialog | Question]) -> View:
    @require_safe
    @wraps(make)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            asked = make(request, **arguments)
        except Refusal as refusal:
            return redraw(request, Notice(str(refusal), refused=True))
        return show(request, asked if isinstance(asked, Dialog) else Dialog(asked))

    return view


def get_or_post(get: View, post: View) -> View:
    """A dialog and the change that takes its answers, at one address."""

    @wraps(post)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        return (post if request.method == "POST" else get)(request, **arguments)

    return view
