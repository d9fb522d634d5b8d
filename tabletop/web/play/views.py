"""Any action of the rules, and rolls that belong to no character."""

from django.http import HttpRequest
from django.urls import reverse

from tabletop.history.models import Audience
from tabletop.services import play
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.forms import action_of, answers_of, faces_of
from tabletop.web.kit.notices import IN_SECRET, notice_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@dialog
def ask(request: HttpRequest, public_id: str, key: str) -> Dialog:
    question = play.ask_to_do(viewer_of(request), public_id, key)
    return Dialog(question, reverse("act", args=[public_id, key]))


@change
def act(request: HttpRequest, public_id: str, key: str) -> Notice:
    chosen = request.POST.get("audience", "")
    audience = Audience(chosen) if chosen in Audience.values else Audience.SHEET
    return notice_of(
        request, play.do(*viewer_and_key(request), public_id, action_of(request, key), audience)
    )


@dialog
def ask_to_roll(request: HttpRequest, campaign_id: str) -> Question:
    return play.ask_to_roll(viewer_of(request), campaign_id)


@change
def roll(request: HttpRequest, campaign_id: str) -> Notice:
    answers, faces = answers_of(request), faces_of(request)
    visible = play.roll(*viewer_and_key(request), campaign_id, answers, faces)
    return Notice(visible=visible) if visible else IN_SECRET
