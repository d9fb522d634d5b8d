"""Links that anyone may open: to a sheet, and to a roll."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q, QuerySet

from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seats_of
from tabletop.campaigns.models import Member
from tabletop.characters.models import Character
from tabletop.characters.portraits import jpeg_of
from tabletop.db.ids import random_id
from tabletop.encounters.models import Call
from tabletop.errors import NotFound, or_not_found
from tabletop.history.events import Event
from tabletop.history.models import Entry
from tabletop.history.receipts import once
from tabletop.history.record import note
from tabletop.history.visibility import VisibleEntry
from tabletop.services.characters import open_character

ROLLS_BEFORE = 10


def _may_share(character: Character) -> bool:
    """A GM can read a player's sheet, but publishing it is the player's choice."""
    return character.right.owner or character.kept


@dataclass(frozen=True)
class Sharing:
    character: Character
    may_share: bool
    # The secret of its link, if it has one that the viewer may pass on.
    token: str


def sharing_of(by: Viewer, public_id: str) -> Sharing:
    character = open_character(by, public_id)
    may = _may_share(character)
    return Sharing(character, may, character.share if may else "")


@transaction.atomic
def set_link(by: Viewer, key: str, public_id: str, *, revoke: bool = False) -> Entry:
    once(key)
    character = open_character(by, public_id)
    if not _may_share(character):
        raise NotFound
    character.share = "" if revoke else character.share or random_id()
    character.save(update_fields=["share"])
    return note(by, character, (Event.LINK_REVOKED if revoke else Event.LINK_MADE).of())


def shared_sheet(token: str) -> Character:
    found = Character.objects.filter(share=token, deleted=None, campaign__deleted=None).exclude(
        share=""
    )
    return or_not_found(found.select_related("campaign").first())


def shared_portrait(token: str) -> bytes:
    return or_not_found(jpeg_of(shared_sheet(token)))


def _public_rolls() -> QuerySet[Entry]:
    return Entry.objects.filter(public_roll=True, campaign__deleted=None).select_related(
        "undone_by"
    )


def _in_public(entry: Entry) -> VisibleEntry:
    """What a step of a fight did to the sheets is not for everyone."""
    return VisibleEntry(entry, [] if entry.kind == "fight" else list(entry.changes.all()))


def public_roll(entry_id: str) -> VisibleEntry:
    return _in_public(or_not_found(_public_rolls().filter(public_id=entry_id).first()))


@dataclass(frozen=True)
class SharedRoll:
    visible: VisibleEntry
    # The public rolls just before it, where rolling again until lucky would show.
    before: list[VisibleEntry]
    # The viewer's seat in its campaign, and its step of a fight.
    seat: Member | None
    call: Call | None


def shared_roll(by: Viewer, entry_id: str) -> SharedRoll:
    visible = public_roll(entry_id)
    entry = visible.entry
    earlier = _public_rolls().filter(pk__lt=entry.pk, campaign=entry.campaign_id)
    if not entry.campaign_id:
        # Any of the player's characters, or copying one would give a fresh start.
        same = Q(actor=entry.actor_id) if entry.actor_id else Q(pk__in=[])
        rolled_for = Character.objects.filter(changes__entry=entry)
        visitors = rolled_for.exclude(visitor="").values("visitor")
        earlier = earlier.filter(
            same
            | Q(changes__character__in=rolled_for)
            | Q(changes__character__visitor__in=visitors)
        )
    before = earlier.distinct().order_by("-pk").prefetch_related("changes")[:ROLLS_BEFORE]
    return SharedRoll(
        visible,
        [_in_public(each) for each in before],
        seats_of(by).filter(campaign=entry.campaign_id).first(),
        Call.objects.filter(entry=entry).select_related("encounter").first(),
    )
