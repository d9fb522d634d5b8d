"""The screen for a TV: what every player may see of a fight, for whoever has its link."""

from django.db import transaction
from django.db.models import Max, Q

from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.campaigns.seats import ANYONE
from tabletop.characters import portraits
from tabletop.db.ids import random_id
from tabletop.encounters.models import Encounter, fights_for
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.errors import NotFound, or_not_found
from tabletop.history.events import Event
from tabletop.history.models import Audience
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.services.boards import copying
from tabletop.services.fights import watching


def link_of(by: Viewer, campaign_id: str) -> tuple[Member, str]:
    """The secret in it, or "" while there is none."""
    member = seat(by, campaign_id, gm=True)
    return member, member.campaign.screen_link


@transaction.atomic
def set_link(by: Viewer, key: str, campaign_id: str, *, revoke: bool = False) -> str:
    """One that is there already is kept, so that a second tab does not cut off the TV."""
    once(key)
    member = seat(by, campaign_id, gm=True)
    campaign = member.campaign
    if bool(campaign.screen_link) == revoke:
        campaign.screen_link = "" if revoke else random_id()
        campaign.save(update_fields=["screen_link"])
        event = Event.SCREEN_REVOKED if revoke else Event.SCREEN_LINKED
        announce(member, event.of(), audience=Audience.SECRET)
    return campaign.screen_link


def onlooker(token: str) -> Member:
    """A player with no character and no seat."""
    campaigns = Campaign.objects.filter(screen_link=token, deleted=None).exclude(screen_link="")
    return Member(campaign=or_not_found(campaigns.first()), public_id=ANYONE.seat)


def _viewpoint(member: Member) -> Viewpoint | None:
    """Of the fights under way, the one in which something last happened."""
    running = fights_for(member.campaign, ANYONE).filter(phase=Encounter.Phase.RUNNING)
    last = Max("calls", filter=~Q(calls__entry__audience=Audience.SECRET), default=0)
    found = running.annotate(last=last).order_by("last").last()
    return Viewpoint.of(member, found) if found else None


def shown(token: str) -> tuple[Member, watching.Watched | None]:
    member = onlooker(token)
    viewpoint = _viewpoint(member)
    return member, watching.watched(viewpoint) if viewpoint else None


def picture(token: str, picture_id: str) -> bytes:
    """The portrait of a fighter in sight, or the picture under the board."""
    viewpoint = or_not_found(_viewpoint(onlooker(token)))
    if not (character := viewpoint.characters.get(picture_id)):
        return copying.ground_of(viewpoint, picture_id)
    if character.hidden:
        raise NotFound
    return or_not_found(portraits.jpeg_of(character))
