from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.errors import AlreadyDone
from tabletop.limits import DAYS_IN_THE_BIN
from tabletop.services import campaign_bin, campaigns
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("campaigns/list.html")
def my_campaigns(request: HttpRequest) -> Context:
    by = viewer_of(request)
    return {"seats": campaigns.seats(by), "bin": campaign_bin.contents(by), "days": DAYS_IN_THE_BIN}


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


@dialog
def ask_to_delete(request: HttpRequest, campaign_id: str) -> Question:
    return campaign_bin.ask_to_delete(viewer_of(request), campaign_id)


@change
def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    with suppress(AlreadyDone):
        campaign_bin.delete(*viewer_and_key(request), campaign_id, answers_of(request))
    return go(request, reverse("campaigns"), "The campaign is deleted.")


@change
def restore(request: HttpRequest, campaign_id: str) -> Notice:
    return Notice(f"Brought back {campaign_bin.restore(*viewer_and_key(request), campaign_id)}.")
