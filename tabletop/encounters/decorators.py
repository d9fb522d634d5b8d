"""The two kinds of view that change a fight. Each is handed a `Viewpoint`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse

from rulesets.core.inputs import text
from rulesets.core.shape import MAX_PARAGRAPH
from tabletop.encounters.viewpoint import Viewpoint, viewpoint_of
from tabletop.history.record import already
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Notice, View, change, request_key

NARRATION = text(
    "narration",
    "Narration",
    most=MAX_PARAGRAPH,
    help="Whoever sees this step reads it.",
    folded=True,
)


def _viewpoint(request: HttpRequest, arguments: dict[str, Any], gm: bool) -> Viewpoint:
    return viewpoint_of(request, arguments.pop("campaign_id"), arguments.pop("encounter_id"), gm=gm)


def fight_change(*, gm: bool = False) -> Callable[[Callable[..., Notice | HttpResponse]], View]:
    """A change to a fight, made once and in one transaction."""

    def decorate(act: Callable[..., Notice | HttpResponse]) -> View:
        @change
        @transaction.atomic
        @wraps(act)
        def view(request: HttpRequest, **arguments: Any) -> Notice | HttpResponse:
            viewpoint = _viewpoint(request, arguments, gm)
            return (
                Notice() if already(request_key(request)) else act(request, viewpoint, **arguments)
            )

        return view

    return decorate


def fight_dialog(*, gm: bool = False) -> Callable[[Callable[..., Dialog]], View]:
    """The same, with a dialog first."""

    def decorate(make: Callable[..., Dialog]) -> View:
        @asking
        @wraps(make)
        def view(request: HttpRequest, **arguments: Any) -> Dialog:
            viewpoint = _viewpoint(request, arguments, gm)
            if request.method == "POST" and already(request_key(request)):
                return Dialog("", submit=lambda given: Notice())
            return make(request, viewpoint, **arguments)

        return view

    return decorate
