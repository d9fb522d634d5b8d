"""Starting a campaign, and its settings."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core.discovery import games
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice, flag, text
from tabletop.accounts.viewer import viewer_of
from tabletop.campaigns.access import seat, seats_of
from tabletop.campaigns.creating import create_campaign
from tabletop.campaigns.models import Campaign
from tabletop.db.locks import lock_owner
from tabletop.history.record import announce
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Context, Notice, go, page, request_key


@page("campaigns/list.html")
def campaigns(request: HttpRequest) -> Context:
    seats = seats_of(viewer_of(request)).select_related("campaign")
    return {"seats": seats.order_by("campaign__archived", "-campaign__created")}


@asking
def start(request: HttpRequest) -> Dialog:
    viewer = viewer_of(request)
    if not viewer.user_id:
        raise Refusal("Running a campaign needs an account.")

    def submit(given: answers.Given) -> HttpResponse:
        lock_owner(viewer)
        key, seats = request_key(request), seats_of(viewer)
        member = seats.filter(entry__key=key).first()
        member = member or create_campaign(viewer, given["name"], given["game"], key)
        return go(request, reverse("dashboard", args=[member.campaign.public_id]))

    names = {slug: game.name for slug, game in games().items()}
    inputs = [text("name", "Name", required=True), choice("game", "Game", names)]
    return Dialog("Start a campaign", inputs, "Start it", submit=submit)


def table_settings(campaign: Campaign) -> list[Input]:
    return [
        text("name", "Name", campaign.name, required=True),
        flag(
            "typed_dice",
            "Players may type in real dice",
            campaign.typed_dice,
            help="The log always says who did.",
        ),
        flag(
            "open_sheets",
            "Players see each other's sheets",
            campaign.open_sheets,
            help="Turn it off if they will fight each other.",
        ),
        flag(
            "archived",
            "Archived",
            campaign.archived,
            help="It closes to newcomers, sends no reminders, and goes to the end of the list.",
        ),
    ]


@asking
def configure(request: HttpRequest, campaign_id: str) -> Dialog:
    member = seat(request, campaign_id, gm=True)
    inputs = table_settings(member.campaign)

    def submit(given: answers.Given) -> Notice:
        changed = [each for each in inputs if given[each.key] != each.default]
        if changed:
            Campaign.objects.filter(pk=member.campaign_id).update(**given)
            announce(
                member, "; ".join(f"{each.label}: {each.show(given[each.key])}" for each in changed)
            )
        return Notice("Settings saved.")

    return Dialog("Settings", inputs, submit=submit)


def version(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """For a page that has no stream of its own."""
    text = seat(request, campaign_id).version
    return HttpResponse(text, content_type="text/plain", headers={"Cache-Control": "no-store"})
