"""Every view finds characters here. One that you have no right to does not exist."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import QuerySet
from django.http import Http404

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seats_of
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.characters.rights import Level, Right
from tabletop.site.locks import lock


def owned_by(viewer: Viewer) -> QuerySet[Character]:
    """Deleted ones too."""
    return Character.objects.filter(viewer.is_the("owner")).select_related("campaign")


def _right(viewer: Viewer, character: Character, member: Member | None) -> Right:
    owner = viewer.owns(character.owner_id, character.visitor)
    if owner or (member and member.gm):
        level = Level.EDIT
    elif not member or character.hidden:
        level = Level.NONE
    else:
        shown = member.campaign.open_sheets and character.in_the_party
        level = Level.READ if shown else Level.NAME
    # Until a GM has approved it, a character's player is its only referee.
    referee = bool(member and member.gm) or (owner and not character.approved)
    return Right(level, owner, member, referee)


def find_all(
    viewer: Viewer, public_ids: Sequence[str], need: Level = Level.EDIT, *, deleted: bool = False
) -> list[Character]:
    """In the order asked for. In a transaction, their campaigns and then they are locked."""
    asked = Character.objects.filter(public_id__in=public_ids)
    if connection.in_atomic_block and connection.features.has_select_for_update:
        campaigns = Campaign.objects.filter(pk__in=asked.values("campaign"))
        held = set(campaigns.select_for_update().order_by("pk").values_list("pk", flat=True))
        now_in = set(asked.select_for_update().order_by("pk").values_list("campaign", flat=True))
        # To lock its new campaign now, after the character, could deadlock.
        if now_in - {None, *held}:
            raise Refusal("The character has just joined a campaign. Try that again.")
    found = {each.public_id: each for each in asked.select_related("campaign")}
    campaigns_by_id = {each.campaign_id: each.campaign for each in found.values() if each.campaign}
    seats = {}
    if campaigns_by_id:
        seats = {s.campaign_id: s for s in seats_of(viewer).filter(campaign__in=campaigns_by_id)}
    for character in found.values():
        member = seats.get(character.campaign_id or 0)
        if member and character.campaign:
            member.campaign = character.campaign
        character.right = _right(viewer, character, member)
        if character.right.level < need or (character.deleted and not deleted):
            raise Http404
    if len(found) < len(public_ids):
        raise Http404
    return [found[each] for each in public_ids]


def find(
    viewer: Viewer, public_id: str, need: Level = Level.EDIT, *, deleted: bool = False
) -> Character:
    return find_all(viewer, [public_id], need, deleted=deleted)[0]


def everyone_in(member: Member, **filters: object) -> list[Character]:
    """In the order that they came, and hidden ones too: for the rules, not for a page."""
    viewer = Viewer(member.user_id, member.visitor)
    found = list(member.campaign.characters.filter(deleted=None, **filters).order_by("pk"))
    for character in found:
        character.right = _right(viewer, character, member)
    return found


def of_campaign(member: Member, **filters: object) -> list[Character]:
    """Those whom `member` knows of."""
    return [each for each in everyone_in(member, **filters) if each.right.level >= Level.NAME]


def lock_all_of(viewer: Viewer) -> None:
    """Their campaigns and their characters, before a change to all that they have."""
    lock(Campaign.objects.filter(pk__in=seats_of(viewer).values("campaign")))
    lock(owned_by(viewer))
