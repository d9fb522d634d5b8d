from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.services import enrolment
from tabletop.services.questions import Question
from tabletop.web.builder.views import open_builder
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import makes_a_draft
from tabletop.web.kit.pages import Notice, change, go
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@dialog
def ask_to_build(request: HttpRequest, campaign_id: str) -> Question:
    return enrolment.ask_to_build(viewer_of(request), campaign_id)


@makes_a_draft
@change
def build(request: HttpRequest, campaign_id: str) -> HttpResponse:
    character = enrolment.build(*viewer_and_key(request), campaign_id, answers_of(request))
    return open_builder(request, character)


@dialog
def ask_to_bring(request: HttpRequest, campaign_id: str) -> Question:
    return enrolment.ask_to_bring(viewer_of(request), campaign_id)


@change
def bring(request: HttpRequest, campaign_id: str) -> Notice:
    character = enrolment.bring(*viewer_and_key(request), campaign_id, answers_of(request))
    return Notice(f"{character}: {character.get_approval_display().lower()}.")


@dialog
def ask_to_withdraw(request: HttpRequest, public_id: str) -> Question:
    return enrolment.ask_to_withdraw(viewer_of(request), public_id)


@change
def withdraw(request: HttpRequest, public_id: str) -> HttpResponse:
    character, campaign = enrolment.withdraw(*viewer_and_key(request), public_id)
    return go(request, reverse("dashboard", args=[campaign.public_id]), f"{character} has left.")
