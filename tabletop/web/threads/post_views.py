"""Writing a post, and what can be done with one."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from tabletop.services.questions import Question
from tabletop.services.threads import posting, reading
from tabletop.web.kit.dialogs import Dialog, dialog, show
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import limited
from tabletop.web.kit.pages import Notice, change, go
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@limited("post")
@change
def post(request: HttpRequest, campaign_id: str, thread_id: str) -> Notice | HttpResponse:
    posting.post(*viewer_and_key(request), campaign_id, thread_id, answers_of(request))
    if "behind" in request.GET:
        return go(request, reverse("thread", args=[campaign_id, thread_id]) + "?from=end")
    return Notice()


@limited("post")
@change
def preview(request: HttpRequest, campaign_id: str, thread_id: str) -> HttpResponse:
    writing = posting.preview(viewer_of(request), campaign_id, thread_id, answers_of(request))
    question = Question("Preview", help="Dice are rolled when you post." * bool(writing.fillings))
    return show(request, Dialog(question, template="threads/words.html", more=[(None, writing)]))


@dialog
def ask_to_edit(request: HttpRequest, campaign_id: str, post_id: str) -> Question:
    return posting.ask_to_edit(viewer_of(request), campaign_id, post_id)


@limited("post")
@change
def edit(request: HttpRequest, campaign_id: str, post_id: str) -> Notice:
    posting.edit(*viewer_and_key(request), campaign_id, post_id, answers_of(request))
    return Notice()


@dialog
def versions(request: HttpRequest, campaign_id: str, post_id: str) -> Dialog:
    earlier = reading.versions(viewer_of(request), campaign_id, post_id)
    return Dialog(Question("What it said before"), template="threads/words.html", more=earlier)


@change
def delete(request: HttpRequest, campaign_id: str, post_id: str) -> Notice:
    posting.delete(*viewer_and_key(request), campaign_id, post_id)
    return Notice("Deleted the post.", undo=reverse("restore_post", args=[campaign_id, post_id]))


@change
def restore(request: HttpRequest, campaign_id: str, post_id: str) -> Notice:
    posting.delete(*viewer_and_key(request), campaign_id, post_id, back=True)
    return Notice("The post is back.")


@require_POST
def mark_read(request: HttpRequest, campaign_id: str, post_id: str) -> HttpResponse:
    reading.mark_read(viewer_of(request), campaign_id, post_id)
    return HttpResponse(status=204)
