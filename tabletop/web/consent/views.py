from django.http import HttpRequest

from tabletop.services import consent
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.notices import notice_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@change
def agree(request: HttpRequest, public_id: str, request_id: str) -> Notice:
    return notice_of(request, consent.agree(*viewer_and_key(request), public_id, request_id))


@dialog
def ask_to_decline(request: HttpRequest, public_id: str, request_id: str) -> Question:
    return consent.ask_to_decline(viewer_of(request), public_id, request_id)


@change
def decline(request: HttpRequest, public_id: str, request_id: str) -> Notice:
    entry = consent.decline(*viewer_and_key(request), public_id, request_id, answers_of(request))
    return Notice(entry.text)


@change
def dismiss_declined(request: HttpRequest, public_id: str) -> Notice:
    consent.dismiss_declined(*viewer_and_key(request), public_id)
    return Notice()
