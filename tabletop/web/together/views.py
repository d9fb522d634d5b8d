from django.http import HttpRequest

from tabletop.services import together
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import action_of
from tabletop.web.kit.notices import notice_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@dialog
def ask_to_do(request: HttpRequest, campaign_id: str, action: str) -> Question:
    return together.ask_to_do(viewer_of(request), campaign_id, action, request.GET.get("who", ""))


@change
def do(request: HttpRequest, campaign_id: str, action: str) -> Notice:
    command, only = action_of(request, action), request.GET.get("who", "")
    saved = together.do(*viewer_and_key(request), campaign_id, command, only)
    return notice_of(request, saved) if saved.entry else Notice("That changed nothing.")
