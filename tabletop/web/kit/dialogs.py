"""A question asked over the page. It closes when its form has been accepted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from django_htmx.http import reswap, retarget

from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input
from rulesets.core.values import Value
from tabletop.site import answers
from tabletop.web.kit.pages import Notice, View, change, draw, redraw


@dataclass(frozen=True)
class Dialog:
    title: str
    inputs: Sequence[Input] = ()
    verb: str = "Save"
    help: str = ""
    about: Value | None = None
    # What to throw, if faces may be typed in.
    dice: str = ""
    # Either another view takes the answers, or this does, at the dialog's own address.
    address: str = ""
    submit: Callable[[answers.Given], Notice | HttpResponse] | None = None
    # For a dialog with more in it than inputs; it extends the usual one.
    template: str = "kit/dialog.html"
    more: Any = None
    # The element that the template redraws, if not the whole dialog.
    part: str = ""


def show(request: HttpRequest, asked: Dialog) -> HttpResponse:
    context = {"dialog": asked, "address": asked.address or request.get_full_path()}
    response = retarget(draw(request, asked.template, context), asked.part or "#dialog")
    return response if asked.part else reswap(response, "innerHTML")


def dialog(make: Callable[..., Dialog]) -> View:
    @require_safe
    @wraps(make)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return show(request, make(request, **arguments))
        except Refusal as refusal:
            return redraw(request, Notice(str(refusal), refused=True))

    return view


def asking(make: Callable[..., Dialog]) -> View:
    """One view that shows a dialog on GET, and on POST submits it in a transaction."""

    @change
    @transaction.atomic
    def answer(request: HttpRequest, **arguments: Any) -> Notice | HttpResponse:
        asked = make(request, **arguments)
        assert asked.submit
        return asked.submit(answers.read(asked.inputs, request.POST))

    ask = dialog(make)

    @wraps(make)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        return (answer if request.method == "POST" else ask)(request, **arguments)

    return view
