"""A service's question, asked over the page. It closes when its form has been accepted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from django_htmx.http import reswap, retarget

from rulesets.core.errors import Refusal
from tabletop.services.questions import AskAgain, Question
from tabletop.web.kit.pages import REFUSED, Notice, View, draw, redraw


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


def _as_dialog(asked: Dialog | Question) -> Dialog:
    return asked if isinstance(asked, Dialog) else Dialog(asked)


def show(request: HttpRequest, asked: Dialog, again: AskAgain | None = None) -> HttpResponse:
    context = {
        "question": replace(again.now, inputs=again.inputs) if again else asked.question,
        "seen": (again.now if again else asked.question).seen,
        "refusal": again or "",
        "faces": request.POST.get("faces", ""),
        "more": asked.more,
        "address": asked.address or request.get_full_path(),
    }
    response = draw(request, asked.template, context, REFUSED if again else 200)
    response = retarget(response, asked.part or "#dialog")
    return response if asked.part else reswap(response, "innerHTML")


def _showing(
    request: HttpRequest, make: Callable[[], Dialog | Question], again: AskAgain | None = None
) -> HttpResponse:
    try:
        return show(request, _as_dialog(make()), again)
    except Refusal as refusal:
        return redraw(request, Notice(str(refusal), refused=True))


def dialog(make: Callable[..., Dialog | Question]) -> View:
    @require_safe
    @wraps(make)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        return _showing(request, partial(make, request, **arguments))

    # For `asks_again`. A decorator around the view passes it on.
    vars(view)["dialog"] = make
    return view


def asks_again(get: View, post: View) -> View:
    """The change `post`, which shows the dialog `get` anew if it has changed since it was shown."""

    @wraps(post)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return post(request, **arguments)
        except AskAgain as again:
            return _showing(request, partial(vars(get)["dialog"], request, **arguments), again)

    return view


def get_or_post(get: View, post: View) -> View:
    """A dialog and the change that takes its answers, at one address."""
    answer = asks_again(get, post)

    @wraps(post)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        return (answer if request.method == "POST" else get)(request, **arguments)

    return view
