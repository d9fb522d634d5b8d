from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.services import campaigns
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("campaigns/list.html")
def my_campaigns(request: HttpRequest) -> Context:
    return {"seats": campaigns.seats(viewer_of(request))}


@dialog
def ask_to_start(request: HttpRequest) -> Question:
    return campaigns.ask_to_start(viewer_of(request))


@change
def start(request: HttpRequest) -> HttpResponse:
    member = campaigns.start(*viewer_and_key(request), answers_of(request))
    return go(request, reverse("dashboard", args=[member.campaign.public_id]))


@dialog
def ask_to_configure(request: HttpRequest, campaign_id: str) -> Question:
    return campaigns.ask_to_configure(viewer_of(request), campaign_id)


@change
def configure(request: HttpRequest, campaign_id: str) -> Notice:
    campaigns.configure(*viewer_and_key(request), campaign_id, answers_of(request))
    return Notice("Settings saved.")
