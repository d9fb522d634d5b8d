from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.formats import packs
from tabletop.services.questions import Question
from tabletop.services.shelf import contents, putting, using
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of

WHERE = {"gear": "in the library", "board": "offered when you add a board to a fight"}


@page("shelf/shelf.html")
def shelf(request: HttpRequest, campaign_id: str) -> Context:
    found = contents.shelf(viewer_of(request), campaign_id)
    return campaign_context(found.member) | vars(found) | {"kinds": packs.KINDS}


@dialog
def ask_to_put(request: HttpRequest, campaign_id: str) -> Question:
    return putting.ask_to_put(viewer_of(request), campaign_id)


@change
def put(request: HttpRequest, campaign_id: str) -> Notice:
    outcomes = putting.put(*viewer_and_key(request), campaign_id, answers_of(request))
    return Notice(f"On your shelf: {packs.in_words(outcomes)}.")


@change
def use(request: HttpRequest, campaign_id: str, thing_id: str) -> Notice | HttpResponse:
    thing, fight = using.use(*viewer_and_key(request), campaign_id, thing_id)
    if fight:
        return go(request, reverse("encounter", args=[campaign_id, fight.public_id]))
    return Notice(f"{thing} is {WHERE[thing.kind]}.")


@change
def delete(request: HttpRequest, thing_id: str) -> Notice:
    thing = contents.delete(*viewer_and_key(request), thing_id)
    return Notice(f"Deleted {thing}.", undo=reverse("restore_to_shelf", args=[thing_id]))


@change
def restore(request: HttpRequest, thing_id: str) -> Notice:
    return Notice(f"{contents.delete(*viewer_and_key(request), thing_id, back=True)} is back.")
