from django.http import HttpRequest, HttpResponse

from tabletop.characters.models import Character
from tabletop.services import companions, npcs
from tabletop.services.questions import Question
from tabletop.web.builder.views import open_builder
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


def added(made: list[Character]) -> Notice:
    return Notice(f"Added {made[0]}" + (f" and {len(made) - 1} more." if made[1:] else "."))


@dialog
def ask_to_add(request: HttpRequest, campaign_id: str) -> Question:
    return npcs.ask_to_add(viewer_of(request), campaign_id)


@change
def add(request: HttpRequest, campaign_id: str) -> Notice | HttpResponse:
    made = npcs.add(*viewer_and_key(request), campaign_id, answers_of(request))
    return added(made) if made[0].approved else open_builder(request, made[0])


@dialog
def ask_to_copy(request: HttpRequest, public_id: str) -> Question:
    return npcs.ask_to_copy(viewer_of(request), public_id)


@change
def copy(request: HttpRequest, public_id: str) -> Notice:
    return added(npcs.copy(*viewer_and_key(request), public_id, answers_of(request)))


@change
def reveal(request: HttpRequest, public_id: str) -> Notice:
    npc = npcs.reveal(*viewer_and_key(request), public_id, hide="hide" in request.POST)
    return Notice(f"{npc} is hidden." if npc.hidden else f"Players now see {npc}'s name.")


@dialog
def ask_to_give(request: HttpRequest, public_id: str) -> Question:
    return companions.ask_to_give(viewer_of(request), public_id)


@change
def give(request: HttpRequest, public_id: str) -> Notice:
    npc = companions.give(*viewer_and_key(request), public_id, answers_of(request))
    return Notice(f"{npc} goes with {npc.keeper or 'nobody'}.")
