"""Exporting a campaign, importing one, and handing its characters back."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import viewer_of
from tabletop.campaigns.access import seat, seats_of
from tabletop.campaigns.context import campaign_context
from tabletop.characters.access import of_campaign
from tabletop.db.locks import lock_owner
from tabletop.formats.archive import checking, shapes
from tabletop.hosting.rate_limits import limited
from tabletop.services.transfer import packing, unpacking
from tabletop.transfer import uploads
from tabletop.web.kit.downloads import download
from tabletop.web.kit.links import link
from tabletop.web.kit.pages import Context, Notice, change, go, page, redraw, request_key
from tabletop.web.kit.screening import takes_a_file


@limited("archive")
@require_safe
@transaction.atomic
def export(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = seat(request, campaign_id, gm=True).campaign
    return download(packing.packed(campaign), campaign.name, "zip", "application/zip")


@page("transfer/campaign.html")
def form(request: HttpRequest) -> Context:
    return {}


@takes_a_file(shapes.MAX_BYTES)
@limited("import")
@change
def receive(request: HttpRequest) -> HttpResponse:
    viewer = viewer_of(request)
    if not viewer.user_id:
        raise Refusal("Running a campaign needs an account.")
    content = uploads.uploaded(request, shapes.MAX_BYTES)
    found = checking.opened(content)
    if not uploads.confirmed(request, previewed := uploads.digest(content)):
        return redraw(request, Notice(), found=found, previewed=previewed)
    with transaction.atomic():
        lock_owner(viewer)
        member = seats_of(viewer).filter(entry__key=(key := request_key(request))).first()
        member = member or unpacking.unpack(viewer, key, found)
    return go(
        request,
        reverse("hand_back", args=[member.campaign.public_id]),
        f"Imported {member.campaign}.",
    )


@page("handover/hand_back.html")
def hand_back(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id, gm=True)
    offered = [each for each in of_campaign(context["member"]) if each.handover]
    return context | {
        "offered": [
            (each, link(request, reverse("handover", args=[each.handover]))) for each in offered
        ]
    }
