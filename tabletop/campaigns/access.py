"""Every view finds campaigns here. To anyone without a seat, a campaign does not exist."""

from django.db import connection
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from tabletop.accounts.viewer import Viewer, viewer_of
from tabletop.campaigns.models import Campaign, Member


def seats_of(viewer: Viewer) -> QuerySet[Member]:
    return Member.objects.filter(viewer.is_the("user"))


def seat(request: HttpRequest, campaign_id: str, *, gm: bool = False) -> Member:
    """In a transaction, this also locks the campaign."""
    if connection.in_atomic_block and connection.features.has_select_for_update:
        Campaign.objects.filter(public_id=campaign_id).select_for_update().first()
    seats = seats_of(viewer_of(request)).select_related("campaign")
    member = get_object_or_404(seats, campaign__public_id=campaign_id)
    if gm and not member.gm:
        raise Http404
    return member
