"""The list of threads, and the page of one."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core.action import Answers
from tabletop.encounters.viewpoint import FightId
from tabletop.services.questions import Question
from tabletop.services.threads import managing, reading
from tabletop.web.fights.context import fight_context
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.forms import answers_of, query_of
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("threads/list.html")
def threads(request: HttpRequest, campaign_id: str) -> Context:
    by, query = viewer_of(request), query_of(request)
    found = managing.threads(by, campaign_id)
    results, more = reading.search(by, campaign_id, query, request.GET.get("before", ""))
    drawn = {"query": query, "results": results, "more": more}
    return campaign_context(found.member) | vars(found) | drawn


@page("threads/thread.html")
def thread(request: HttpRequest, campaign_id: str, thread_id: str) -> Context:
    by, place = viewer_of(request), (request.GET.get(name, "") for name in ("from", "new"))
    opened = reading.open_thread(by, campaign_id, thread_id, *place)
    fight = opened.fight and fight_context(request, FightId(campaign_id, opened.fight.public_id))
    return (fight or campaign_context(opened.member)) | {"opened": opened}


@dialog
def ask_to_start(request: HttpRequest, campaign_id: str) -> Question:
    return managing.ask_to_start(viewer_of(request), campaign_id)


def _start(request: HttpRequest, campaign_id: str, answers: Answers) -> HttpResponse:
    started = managing.start(*viewer_and_key(request), campaign_id, answers)
    return go(request, reverse("thread", args=[campaign_id, started.public_id]))


@change
def start(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return _start(request, campaign_id, answers_of(request))


@change
def start_first(request: HttpRequest, campaign_id: str) -> HttpResponse:
    first = managing.start_first(*viewer_and_key(request), campaign_id)
    return go(request, reverse("thread", args=[campaign_id, first.public_id]))


@dialog
def ask_to_configure(request: HttpRequest, campaign_id: str, thread_id: str) -> Dialog:
    question = managing.ask_to_configure(viewer_of(request), campaign_id, thread_id)
    delete_it = reverse("delete_thread", args=[campaign_id, thread_id])
    return Dialog(question, template="threads/settings.html", more=delete_it)


@change
def configure(request: HttpRequest, campaign_id: str, thread_id: str) -> Notice:
    managing.configure(*viewer_and_key(request), campaign_id, thread_id, answers_of(request))
    return Notice()


@change
def delete(request: HttpRequest, campaign_id: str, thread_id: str) -> HttpResponse:
    deleted = managing.delete(*viewer_and_key(request), campaign_id, thread_id)
    return go(request, reverse("threads", args=[campaign_id]), f"“{deleted}” is in the bin.")


@change
def restore(request: HttpRequest, campaign_id: str, thread_id: str) -> Notice:
    restored = managing.delete(*viewer_and_key(request), campaign_id, thread_id, back=True)
    return Notice(f"“{restored}” is back.")
