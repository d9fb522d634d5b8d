from django.http import HttpRequest

from rulesets.core.library import kinds
from tabletop.services import library
from tabletop.services.questions import Question
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of, query_of
from tabletop.web.kit.pages import Context, Notice, change, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("library/library.html")
def shelves(request: HttpRequest, campaign_id: str) -> Context:
    found = library.shelves(viewer_of(request), campaign_id, query := query_of(request))
    more = {"query": query, "kinds": kinds(found.member.campaign.game)}
    return campaign_context(found.member) | vars(found) | more


@dialog
def ask_to_add(request: HttpRequest, campaign_id: str, kind: str) -> Question:
    return library.ask_to_add(viewer_of(request), campaign_id, kind)


@change
def add(request: HttpRequest, campaign_id: str, kind: str) -> Notice:
    added = library.add(*viewer_and_key(request), campaign_id, kind, answers_of(request))
    return Notice(f"Added {added.thing.name}.")


@dialog
def ask_to_edit(request: HttpRequest, campaign_id: str, key: str) -> Question:
    return library.ask_to_edit(viewer_of(request), campaign_id, key)


@change
def edit(request: HttpRequest, campaign_id: str, key: str) -> Notice:
    edited = library.edit(*viewer_and_key(request), campaign_id, key, answers_of(request))
    return Notice(f"Changed {edited.thing.name}.")


@change
def set_hidden(request: HttpRequest, campaign_id: str, key: str) -> Notice:
    found = library.set_hidden(
        *viewer_and_key(request), campaign_id, key, hidden="hide" in request.POST
    )
    if not found.hidden:
        return Notice(f"Brought back {found.thing.name}.")
    return Notice(f"{'Hid' if found.usual else 'Deleted'} {found.thing.name}.", undo=request.path)
