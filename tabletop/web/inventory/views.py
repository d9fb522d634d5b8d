from django.http import HttpRequest

from tabletop.services import inventory, together
from tabletop.services.questions import Question
from tabletop.web.kit.context import campaign_context, character_context
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of, query_of
from tabletop.web.kit.notices import notice_of
from tabletop.web.kit.pages import Context, Notice, change, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("inventory/inventory.html")
def gear(request: HttpRequest, public_id: str) -> Context:
    found = inventory.inventory(viewer_of(request), public_id, query := query_of(request))
    return character_context(found.character) | vars(found) | {"query": query}


@page("inventory/stash.html")
def stash(request: HttpRequest, campaign_id: str) -> Context:
    member, found = inventory.stash(viewer_of(request), campaign_id)
    loot = together.loot(member.campaign, "Add")
    return campaign_context(member) | {"stash": found, "subject": found.subject, "loot": loot}


@dialog
def ask_to_give(request: HttpRequest, public_id: str, what: str) -> Question:
    return inventory.ask_to_give(viewer_of(request), public_id, what)


@change
def give(request: HttpRequest, public_id: str, what: str) -> Notice:
    return notice_of(
        request, inventory.give(*viewer_and_key(request), public_id, what, answers_of(request))
    )
