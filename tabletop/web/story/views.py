from django.http import HttpRequest

from tabletop.services import story
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.notices import notice_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@dialog
def ask_to_begin(request: HttpRequest, campaign_id: str, depth: int) -> Question:
    return story.ask_to_begin(viewer_of(request), campaign_id, depth)


@change
def begin(request: HttpRequest, campaign_id: str, depth: int) -> Notice:
    entry = story.begin(*viewer_and_key(request), campaign_id, depth, answers_of(request))
    return Notice(entry.text)


@dialog
def ask_to_close(request: HttpRequest, campaign_id: str) -> Question:
    return story.ask_to_close(viewer_of(request), campaign_id)


@change
def close(request: HttpRequest, campaign_id: str) -> Notice:
    news, reward = story.close(*viewer_and_key(request), campaign_id, answers_of(request))
    return notice_of(request, reward) if reward else Notice(news.text)
