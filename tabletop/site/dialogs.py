"""A question asked over the page. Its form posts to a `change`, and it closes when that is done."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from django_htmx.http import reswap, retarget

from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input
from rulesets.core.values import Value
from tabletop.site.pages import Notice, View, draw, redraw


@dataclass(frozen=True)
class Dialog:
    title: str
    address: str
    inputs: Sequence[Input] = ()
    verb: str = "Save"
    help: str = ""
    about: Value | None = None
    # What to throw, if faces may be typed in.
    dice: str = ""
    # For a dialog with more in it than inputs; it extends the usual one.
    template: str = "site/dialog.html"
    more: Any = None


def show(request: HttpRequest, asked: Dialog) -> HttpResponse:
    response = draw(request, asked.template, {"dialog": asked})
    return reswap(retarget(response, "#dialog"), "innerHTML")


def dialog(make: Callable[..., Dialog]) -> View:
    @require_safe
    @wraps(make)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return show(request, make(request, **arguments))
        except Refusal as refusal:
            return redraw(request, Notice(str(refusal), refused=True))

    return view
