from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tabletop.services import pitch
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import unlisted
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@dialog
def ask_to_write(request: HttpRequest, campaign_id: str) -> Question:
    return pitch.ask_to_write(viewer_of(request), campaign_id)


@change
def write(request: HttpRequest, campaign_id: str) -> Notice:
    pitch.write(*viewer_and_key(request), campaign_id, answers_of(request))
    return Notice()


@unlisted
@require_safe
@never_cache
def invited_banner(request: HttpRequest, token: str) -> HttpResponse:
    return HttpResponse(pitch.invited_banner(viewer_of(request), token), content_type="image/jpeg")
