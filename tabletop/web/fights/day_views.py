"""A day of games."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from tabletop.services.fights import days
from tabletop.services.questions import Question
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import limited, within_limit
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of
from tabletop.web.printing.views import paper_of, shown


@dialog
def ask_to_begin(request: HttpRequest, campaign_id: str) -> Question:
    return days.ask_to_begin(viewer_of(request), campaign_id)


@change
def begin(request: HttpRequest, campaign_id: str) -> HttpResponse:
    day = days.begin(*viewer_and_key(request), campaign_id, answers_of(request))
    return go(request, reverse("day", args=[campaign_id, day.public_id]))


@page("fights/day.html")
def look(request: HttpRequest, campaign_id: str, day_id: str) -> Context:
    found = days.look(viewer_of(request), campaign_id, day_id)
    return campaign_context(found.member) | vars(found) | {"next": found.next}


@dialog
def ask_to_add(request: HttpRequest, campaign_id: str, day_id: str) -> Question:
    return days.ask_to_add(viewer_of(request), campaign_id, day_id)


def _reckoned(request: HttpRequest, campaign_id: str, day_id: str) -> str:
    may_run = partial(within_limit, request, "rehearsal")
    return days.reckon(viewer_of(request), campaign_id, day_id, may_run)


@change
def add(request: HttpRequest, campaign_id: str, day_id: str) -> Notice:
    days.add(*viewer_and_key(request), campaign_id, day_id, answers_of(request))
    return Notice(_reckoned(request, campaign_id, day_id))


@change
def reckon(request: HttpRequest, campaign_id: str, day_id: str) -> Notice:
    return Notice(trouble := _reckoned(request, campaign_id, day_id), refused=bool(trouble))


@change
def move_up(request: HttpRequest, campaign_id: str, day_id: str, bout_id: str) -> Notice:
    days.move_up(*viewer_and_key(request), campaign_id, day_id, bout_id)
    return Notice()


@change
def take_off(request: HttpRequest, campaign_id: str, day_id: str, bout_id: str) -> Notice:
    bout = days.take_off(*viewer_and_key(request), campaign_id, day_id, bout_id)
    return Notice(f"{bout} is off the card, and still under Fights.")


@dialog
def ask_to_announce(request: HttpRequest, campaign_id: str, day_id: str) -> Question:
    return days.ask_to_announce(viewer_of(request), campaign_id, day_id)


@change
def announce(request: HttpRequest, campaign_id: str, day_id: str) -> Notice:
    days.announce_it(*viewer_and_key(request), campaign_id, day_id, answers_of(request))
    return Notice()


@dialog
def ask_to_configure(request: HttpRequest, campaign_id: str, day_id: str) -> Question:
    return days.ask_to_configure(viewer_of(request), campaign_id, day_id)


@change
def configure(request: HttpRequest, campaign_id: str, day_id: str) -> Notice | HttpResponse:
    if days.configure(*viewer_and_key(request), campaign_id, day_id, answers_of(request)):
        return Notice()
    return go(request, reverse("encounters", args=[campaign_id]), "Deleted the day.")


@limited("pdf")
@require_safe
def pdf(request: HttpRequest, campaign_id: str, day_id: str) -> HttpResponse:
    return shown(days.pdf(viewer_of(request), campaign_id, day_id, paper_of(request)))
