"""Every service finds characters here. One that you have no right to does not exist."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import QuerySet

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import every_seat_of, seats_of
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.characters.rights import Level, Right
from tabletop.db.locks import lock
from tabletop.db.prepared import prepared
from tabletop.errors import NotFound


def owned_by(viewer: Viewer) -> QuerySet[Character]:
    """Deleted ones too."""
    return Character.objects.filter(viewer.is_the("owner")).select_related("campaign")


def _player_of(character: Character) -> tuple[int | None, str]:
    whose = character.played_as
    return whose.owner_id, whose.visitor


def _right(viewer: Viewer, character: Character, member: Member | None) -> Right:
    owner = viewer.owns(character.owner_id, character.visitor)
    plays = owner or bool(member and viewer.owns(*_player_of(character)))
    if owner or (member and member.gm):
        level = Level.EDIT
    elif not member or character.hidden:
        level = Level.NONE
    else:
        shown = plays or (member.campaign.open_sheets and character.in_the_party)
        level = Level.READ if shown else Level.NAME
    # Until a GM has approved it, a character's player is its only referee.
    referee = bool(member and member.gm) or (owner and not character.approved)
    return Right(level, owner, member, referee, plays)


@prepared
def _characters(public_ids: Sequence[str]) -> QuerySet[Character]:
    return Character.objects.filter(public_id__in=public_ids).select_related("campaign")


@prepared
def _seats(user_id: int | None, token: str, campaigns: list[int]) -> QuerySet[Member]:
    return seats_of(Viewer(user_id, token)).filter(campaign__in=campaigns)


@prepared
def _in_campaign(campaign: int, **filters: object) -> QuerySet[Character]:
    return Character.objects.filter(campaign=campaign, deleted=None, **filters).order_by("pk")


def _lock(asked: QuerySet[Character]) -> None:
    """In a transaction, their campaigns and then they are locked."""
    if connection.in_atomic_block and connection.features.has_select_for_update:
        campaigns = Campaign.objects.filter(pk__in=asked.values("campaign"))
        held = set(campaigns.select_for_update().order_by("pk").values_list("pk", flat=True))
        now_in = set(asked.select_for_update().order_by("pk").values_list("campaign", flat=True))
        # To lock its new campaign now, after the character, could deadlock.
        if now_in - {None, *held}:
            raise Refusal("The character has just joined a campaign. Try that again.")


def _with_rights(viewer: Viewer, characters: list[Character]) -> list[Character]:
    theirs = list({each.campaign_id for each in characters if each.campaign_id})
    seats = {each.campaign_id: each for each in _seats(viewer.user_id, viewer.token, theirs)}
    for character in characters:
        member = seats.get(character.campaign_id or 0)
        if member and character.campaign:
            member.campaign = character.campaign
        character.right = _right(viewer, character, member)
    return characters


def find_all(
    viewer: Viewer, public_ids: Sequence[str], need: Level = Level.EDIT, *, deleted: bool = False
) -> list[Character]:
    """In the order asked for."""
    if connection.features.has_select_for_update:
        _lock(Character.objects.filter(public_id__in=public_ids))
    found = {each.public_id: each for each in _with_rights(viewer, _characters(public_ids))}
    for character in found.values():
        if character.right.level < need or (character.deleted and not deleted):
            raise NotFound
    if len(found) < len(public_ids):
        raise NotFound
    return [found[each] for each in public_ids]


def within_reach(viewer: Viewer, keys: Sequence[int]) -> dict[int, Character]:
    """By primary key, those of them that the viewer knows of, even in the bin."""
    if not keys:
        return {}
    asked = Character.objects.filter(pk__in=keys)
    _lock(asked)
    found = _with_rights(viewer, list(asked.select_related("campaign")))
    return {each.pk: each for each in found if each.right.level >= Level.NAME}


def find(
    viewer: Viewer, public_id: str, need: Level = Level.EDIT, *, deleted: bool = False
) -> Character:
    return find_all(viewer, [public_id], need, deleted=deleted)[0]


def everyone_in(member: Member, **filters: object) -> list[Character]:
    """In the order that they came, and hidden ones too: for the rules, not for a page."""
    viewer, found = member.viewer, _in_campaign(member.campaign_id, **filters)
    by_key = {each.pk: each for each in found}
    for character in found:
        character.campaign = member.campaign
        if character.keeper_id in by_key:
            character.keeper = by_key[character.keeper_id]
        character.right = _right(viewer, character, member)
    return found


def of_campaign(member: Member, **filters: object) -> list[Character]:
    """Those whom `member` knows of."""
    return [each for each in everyone_in(member, **filters) if each.right.level >= Level.NAME]


def in_play(member: Member) -> list[Character]:
    """NPCs and the stash too."""
    return of_campaign(member, approval=Character.Approval.APPROVED, archived=False)


def party_of(member: Member) -> list[Character]:
    return [each for each in in_play(member) if each.in_the_party]


def lock_all_of(viewer: Viewer) -> None:
    """Their campaigns and their characters, before a change to all that they have."""
    lock(Campaign.objects.filter(pk__in=every_seat_of(viewer).values("campaign")))
    lock(owned_by(viewer))


def find_as_gm(viewer: Viewer, public_id: str) -> Character:
    character = find(viewer, public_id)
    if not character.right.gm:
        raise NotFound
    return character


def players_of(campaign: Campaign, characters: Sequence[Character]) -> list[str]:
    """The public ids of their seats."""
    owners = {_player_of(each) for each in characters if not each.played_as.kept}
    seats = campaign.members.all() if owners else ()
    return [each.public_id for each in seats if (each.user_id, each.visitor) in owners]
