"""Writing a roll into a draft, asking for one, and answering."""

from django.http import HttpRequest, HttpResponse

from tabletop.services.questions import Question
from tabletop.services.threads import asking, sheet_rolls
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.forms import answers_of, faces_of
from tabletop.web.kit.pages import Notice, change, redraw
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@dialog
def offered(request: HttpRequest, campaign_id: str, thread_id: str) -> Dialog:
    voice = request.GET.get("voice", "")
    rolls = sheet_rolls.of_voice(viewer_of(request), campaign_id, thread_id, voice)
    return Dialog(Question("Add a roll"), template="threads/rolls.html", more=(voice, rolls))


@dialog
def ask_to_write(request: HttpRequest, public_id: str, action_key: str) -> Question:
    return sheet_rolls.ask_to_write(viewer_of(request), public_id, action_key)


@change
def write(request: HttpRequest, public_id: str, action_key: str) -> HttpResponse:
    written = sheet_rolls.write(viewer_of(request), public_id, action_key, answers_of(request))
    return redraw(request, Notice(), insert=written)


@dialog
def ask_to_ask(request: HttpRequest, campaign_id: str, thread_id: str) -> Question:
    return asking.ask_to_ask(viewer_of(request), campaign_id, thread_id)


@change
def ask(request: HttpRequest, campaign_id: str, thread_id: str) -> Notice:
    asking.ask(*viewer_and_key(request), campaign_id, thread_id, answers_of(request))
    return Notice()


@dialog
def ask_to_answer(request: HttpRequest, campaign_id: str, post_id: str, public_id: str) -> Question:
    return asking.ask_to_answer(viewer_of(request), campaign_id, post_id, public_id)


@change
def answer(request: HttpRequest, campaign_id: str, post_id: str, public_id: str) -> Notice:
    how = answers_of(request), faces_of(request)
    asking.answer(*viewer_and_key(request), campaign_id, post_id, public_id, *how)
    return Notice()


@change
def answer_now(request: HttpRequest, campaign_id: str, post_id: str, public_id: str) -> Notice:
    asking.answer(*viewer_and_key(request), campaign_id, post_id, public_id, {})
    return Notice()


@change
def roll_the_rest(request: HttpRequest, campaign_id: str, post_id: str) -> Notice:
    asking.roll_the_rest(*viewer_and_key(request), campaign_id, post_id)
    return Notice()
