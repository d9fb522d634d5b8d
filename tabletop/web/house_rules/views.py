from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.services import campaigns, games, house_rules
from tabletop.services.questions import Question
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
    return _switches(request, campaign_id)


@page("games/rules.html")
def in_force(request: HttpRequest, campaign_id: str) -> Context:
    """The game's rules page, under the campaign's switches and with its library."""
    context = _switches(request, campaign_id)
    return context | {"reference": context["game"].reference(context["campaign"].rules)}


@change
def preview(request: HttpRequest, campaign_id: str) -> Notice | HttpResponse:
    found = house_rules.preview(viewer_of(request), campaign_id, answers_of(request))
    if not found.differences:
        return Notice("Nothing is different.")
    sent = [each for each in request.POST.items() if each[0] not in ("key", "csrfmiddlewaretoken")]
    question = Question("Before you save", verb="Save house rules", fluid=True)
    address = reverse("save_house_rules", args=[campaign_id])
    more = vars(found) | {"sent": sent}
    return show(request, Dialog(question, address, "house_rules/preview.html", more))


@change
def save(request: HttpRequest, campaign_id: str) -> Notice:
    house_rules.save(*viewer_and_key(request), campaign_id, answers_of(request))
    return Notice("House rules saved.")
