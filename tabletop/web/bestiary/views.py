from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from rulesets.core.errors import Refusal
from tabletop.formats.creature_cards import card
from tabletop.services import bestiary, cards
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.forms import answers_of, query_of
from tabletop.web.kit.guards import limited
from tabletop.web.kit.notices import notice_of
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of
from tabletop.web.npcs.views import added
from tabletop.web.printing.views import paper_of, shown

STAT_BLOCK = "bestiary/stat_block.html"
# Each has its sheet worked out.
MAX_SHOWN = 60


@page("bestiary/bestiary.html")
def browse(request: HttpRequest, campaign_id: str) -> Context:
    member, foes = bestiary.browse(viewer_of(request), campaign_id, query := query_of(request))
    own = [each for each in foes if each.origin == bestiary.SHELF]
    drawn = [(each, card(each.subject)) for each in own[:MAX_SHOWN] + foes[len(own) :]]
    return campaign_context(member) | {
        "foes": drawn,
        "more": len(foes) - len(drawn),
        "query": query,
    }


@limited("pdf")
@require_safe
def print_cards(request: HttpRequest, campaign_id: str) -> HttpResponse:
    by = viewer_of(request)
    try:
        return shown(cards.of_bestiary(by, campaign_id, query_of(request), paper_of(request)))
    except Refusal as refusal:
        return go(request, reverse("bestiary", args=[campaign_id]), str(refusal))


@dialog
def ask_to_add(request: HttpRequest, campaign_id: str, foe: str) -> Dialog:
    return Dialog(bestiary.ask_to_add(viewer_of(request), campaign_id, foe))


@change
def add(request: HttpRequest, campaign_id: str, foe: str) -> Notice:
    return added(bestiary.add(*viewer_and_key(request), campaign_id, foe, answers_of(request)))


@dialog
def ask_to_write(request: HttpRequest, campaign_id: str, foe: str = "") -> Dialog:
    return Dialog(bestiary.ask_to_write(viewer_of(request), campaign_id, foe), template=STAT_BLOCK)


@change
def write(request: HttpRequest, campaign_id: str, foe: str = "") -> Notice:
    made = bestiary.write(*viewer_and_key(request), campaign_id, foe, answers_of(request))
    return added(made) if made else Notice("It is on your shelf.")


@dialog
def ask_to_rewrite(request: HttpRequest, public_id: str) -> Dialog:
    return Dialog(bestiary.ask_to_rewrite(viewer_of(request), public_id), template=STAT_BLOCK)


@change
def rewrite(request: HttpRequest, public_id: str) -> Notice:
    saved = bestiary.rewrite(*viewer_and_key(request), public_id, answers_of(request))
    return notice_of(request, saved)
