from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tabletop.formats.pictures import MAX_BYTES
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services import pictures
from tabletop.services.pictures import Holder
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import limited
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


def _holder(thread_id: str = "", page_id: str = "") -> Holder:
    return Holder("draft" if thread_id else "page" if page_id else "banner", thread_id or page_id)


@dialog
def ask_to_add(request: HttpRequest, campaign_id: str, **ids: str) -> Dialog:
    question = pictures.ask_to_add(viewer_of(request), campaign_id, _holder(**ids))
    return Dialog(question, template="pictures/add.html")


@takes_a_file(MAX_BYTES)
@limited("picture")
@change
def add(request: HttpRequest, campaign_id: str, **ids: str) -> Notice:
    content = upload.read() if (upload := request.FILES.get("picture")) else b""
    pictures.add(
        *viewer_and_key(request), campaign_id, _holder(**ids), content, answers_of(request)
    )
    return Notice()


@require_safe
@cache_control(private=True, max_age=settings.A_YEAR, immutable=True)
def picture(request: HttpRequest, campaign_id: str, picture_id: str) -> HttpResponse:
    jpeg = pictures.jpeg(viewer_of(request), campaign_id, picture_id)
    return HttpResponse(jpeg, content_type="image/jpeg")


@change
def remove(request: HttpRequest, campaign_id: str, picture_id: str) -> Notice:
    pictures.remove(*viewer_and_key(request), campaign_id, picture_id)
    undo = reverse("restore_picture", args=[campaign_id, picture_id])
    return Notice("Removed the picture.", undo=undo)


@change
def restore(request: HttpRequest, campaign_id: str, picture_id: str) -> Notice:
    pictures.remove(*viewer_and_key(request), campaign_id, picture_id, back=True)
    return Notice("The picture is back.")
