from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.services import campaigns, games, house_rules
from tabletop.services.questions import AskAgain
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import Dialog, show
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.pages import Context, Notice, change, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


def _switches(request: HttpRequest, campaign_id: str) -> Context:
    member = campaigns.open_campaign(viewer_of(request), campaign_id)
    return campaign_context(member) | {"switches": games.switches(member.campaign.rules)}


@page("house_rules/house_rules.html")
def switches(request: HttpRequest, campaign_id: str) -> Context:
    context = _switches(request, campaign_id)
    return context | {"seen": house_rules.question(context["campaign"]).seen}


@page("games/rules.html")
def in_force(request: HttpRequest, campaign_id: str) -> Context:
    """The game's rules page, under the campaign's switches and with its library."""
    context = _switches(request, campaign_id)
    return context | {"reference": context["game"].reference(context["campaign"].rules)}


def _preview(
    request: HttpRequest, campaign_id: str, again: AskAgain | None = None
) -> Notice | HttpResponse:
    found = house_rules.preview(viewer_of(request), campaign_id, answers_of(request))
    if not found.differences:
        return Notice("Nothing is different.")
    address = reverse("save_house_rules", args=[campaign_id])
    return show(request, Dialog(found.question, address, "house_rules/preview.html", found), again)


@change
def preview(request: HttpRequest, campaign_id: str) -> Notice | HttpResponse:
    return _preview(request, campaign_id)


@change
def save(request: HttpRequest, campaign_id: str) -> Notice | HttpResponse:
    try:
        house_rules.save(*viewer_and_key(request), campaign_id, answers_of(request))
    except AskAgain as again:
        return _preview(request, campaign_id, again)
    return Notice("House rules saved.")
