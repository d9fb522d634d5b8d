"""Every service finds campaigns here. To anyone without a seat, a campaign does not exist."""

from django.db import connection
from django.db.models import QuerySet

from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign, Member
from tabletop.db.prepared import prepared
from tabletop.errors import NotFound


def every_seat_of(viewer: Viewer) -> QuerySet[Member]:
    """In deleted campaigns too, where a seat gives no right."""
    return Member.objects.filter(viewer.is_the("user"))


def seats_of(viewer: Viewer) -> QuerySet[Member]:
    return every_seat_of(viewer).filter(campaign__deleted=None)


def in_the_bin(viewer: Viewer) -> QuerySet[Member]:
    """Their seats at the head of deleted campaigns."""
    run = every_seat_of(viewer).filter(role=Member.Role.HEAD)
    return run.exclude(campaign__deleted=None).select_related("campaign")


@prepared
def _seat(user_id: int | None, token: str, campaign_id: str) -> QuerySet[Member]:
    seats = seats_of(Viewer(user_id, token)).select_related("campaign")
    return seats.filter(campaign__public_id=campaign_id)


def seat(viewer: Viewer, campaign_id: str, *, gm: bool = False) -> Member:
    """In a transaction, this also locks the campaign."""
    if connection.in_atomic_block and connection.features.has_select_for_update:
        Campaign.objects.filter(public_id=campaign_id).select_for_update().first()
    found = _seat(viewer.user_id, viewer.token, campaign_id)
    if not found or (gm and not found[0].gm):
        raise NotFound
    return found[0]
