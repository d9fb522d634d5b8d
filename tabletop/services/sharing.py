"""Links that anyone may open: to a sheet, and to a roll."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q, QuerySet

from rulesets.core.subject import Subject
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
from tabletop.history.provenance import doubts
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


def _to_share(by: Viewer, public_id: str) -> Character:
    character = open_character(by, public_id)
    if not _may_share(character):
        raise NotFound
    return character


@transaction.atomic
def set_link(
    by: Viewer, key: str, public_id: str, *, revoke: bool = False, notes: bool | None = None
) -> Entry:
    """Without `notes`, whether it shows them stays as it is."""
    once(key)
    character = _to_share(by, public_id)
    character.share = "" if revoke else character.share or random_id()
    character.share_notes = not revoke and (character.share_notes if notes is None else notes)
    character.save(update_fields=["share", "share_notes"])
    return note(by, character, (Event.LINK_REVOKED if revoke else Event.LINK_MADE).of())


@transaction.atomic
def share_notes(by: Viewer, key: str, public_id: str, *, shown: bool) -> None:
    once(key)
    character = _to_share(by, public_id)
    character.share_notes = shown and bool(character.share)
    character.save(update_fields=["share_notes"])


@dataclass(frozen=True)
class SharedSheet:
    character: Character
    # Without its notes, unless they were ticked.
    subject: Subject
    doubts: list[str]


def _linked(token: str) -> Character:
    found = Character.objects.filter(share=token, deleted=None, campaign__deleted=None)
    return or_not_found(found.exclude(share="").select_related("campaign").first())


def shared_sheet(token: str) -> SharedSheet:
    character = _linked(token)
    subject = character.subject
    if not character.share_notes:
        subject = subject.scratch()
        for written_on in (subject.character, *subject.character.owned):
            written_on.notes = ""
    return SharedSheet(character, subject, doubts(character))


def shared_portrait(token: str) -> bytes:
    return or_not_found(jpeg_of(_linked(token)))


def _public_rolls() -> QuerySet[Entry]:
    rolls = Entry.objects.filter(public_roll=True, campaign__deleted=None)
    return rolls.select_related("undone_by")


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
