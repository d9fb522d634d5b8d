from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.encounters.viewpoint import FightId
from tabletop.services.fights import lineup
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.pages import Notice, change, go
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@dialog
def ask_to_prepare(request: HttpRequest, campaign_id: str) -> Question:
    return lineup.ask_to_prepare(viewer_of(request), campaign_id)


@change
def prepare(request: HttpRequest, campaign_id: str) -> HttpResponse:
    encounter = lineup.prepare(*viewer_and_key(request), campaign_id, answers_of(request))
    return go(request, reverse("encounter", args=[campaign_id, encounter.public_id]))


@dialog
def ask_to_add(request: HttpRequest, **ids: str) -> Question:
    return lineup.ask_to_add(viewer_of(request), FightId(**ids))


@change
def add(request: HttpRequest, **ids: str) -> Notice:
    lineup.add(*viewer_and_key(request), FightId(**ids), answers_of(request))
    return Notice()


@dialog
def ask_to_arrange(request: HttpRequest, fighter_id: str, **ids: str) -> Question:
    return lineup.ask_to_arrange(viewer_of(request), FightId(**ids), fighter_id)


@change
def arrange(request: HttpRequest, fighter_id: str, **ids: str) -> Notice:
    lineup.arrange(*viewer_and_key(request), FightId(**ids), fighter_id, answers_of(request))
    return Notice()


@dialog
def ask_to_configure(request: HttpRequest, **ids: str) -> Question:
    return lineup.ask_to_configure(viewer_of(request), FightId(**ids))


@change
def configure(request: HttpRequest, **ids: str) -> Notice | HttpResponse:
    encounter, deleted = lineup.configure(
        *viewer_and_key(request), FightId(**ids), answers_of(request)
    )
    if deleted:
        return go(
            request, reverse("encounters", args=[ids["campaign_id"]]), f"Deleted {encounter}."
        )
    return Notice()
