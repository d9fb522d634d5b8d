from django.http import HttpRequest

from tabletop.services import downtime
from tabletop.services.questions import Question
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.notices import notice_of
from tabletop.web.kit.pages import Context, Notice, change, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("downtime/downtime.html")
def between(request: HttpRequest, campaign_id: str) -> Context:
    found = downtime.between(viewer_of(request), campaign_id)
    return campaign_context(found.member) | vars(found)


@change
def choose(request: HttpRequest, public_id: str) -> Notice:
    downtime.choose(*viewer_and_key(request), public_id, answers_of(request))
    return Notice()


@dialog
def ask_to_pass(request: HttpRequest, campaign_id: str) -> Question:
    return downtime.ask_to_pass(viewer_of(request), campaign_id)


@change
def let_pass(request: HttpRequest, campaign_id: str) -> Notice:
    saved = downtime.let_pass(*viewer_and_key(request), campaign_id, answers_of(request))
    return notice_of(request, saved)
