"""One's characters: finding and opening them, and copying or shelving them."""

from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from rulesets.core.changes.merging import merged
from rulesets.core.errors import Refusal
from rulesets.core.fields import Text
from rulesets.core.shape import MAX_LINE, MAX_PAGE
from rulesets.core.words import matches
from tabletop.accounts.viewer import Viewer, lock_owner
from tabletop.characters import portraits
from tabletop.characters.access import find, find_as_gm, of_campaign, owned_by
from tabletop.characters.models import Character, ConsentRequest
from tabletop.characters.rights import Level
from tabletop.characters.room import check_room_for, check_room_in
from tabletop.errors import NotFound
from tabletop.history.events import Event, mention
from tabletop.history.receipts import once
from tabletop.history.record import already, note
from tabletop.services import reminders
from tabletop.services.consent import open_requests
from tabletop.services.saving import create

SHELVES = {"active": "In play", "archived": "Archived", "deleted": "Deleted"}


def shelves(by: Viewer, query: str = "") -> dict[str, list[Character]]:
    """The viewer's own, the latest changed first."""
    found: dict[str, list[Character]] = {key: [] for key in SHELVES}
    for each in owned_by(by).order_by("-updated"):
        if not query or matches(
            query, str(each), each.subject.summary, each.game.name, str(each.campaign or "")
        ):
            shelf = "deleted" if each.deleted else "archived" if each.archived else "active"
            found[shelf].append(each)
    return found


def open_character(by: Viewer, public_id: str, need: Level = Level.EDIT) -> Character:
    """The stash is stored as a character, but is not shown as one."""
    character = find(by, public_id, need)
    if character.role == Character.Role.STASH:
        raise NotFound
    return character


@dataclass(frozen=True)
class OpenSheet:
    character: Character
    requests: list[ConsentRequest]
    reminders: list[reminders.Reminder]
    # These two are for GMs alone.
    gm_notes: Text | None
    handover: str
    companions: list[Character]


def _companions(character: Character) -> list[Character]:
    member = character.right.member
    if not (member and character.in_the_party):
        return []
    return of_campaign(member, keeper=character.pk, archived=False)


def sheet(by: Viewer, public_id: str) -> OpenSheet:
    character = open_character(by, public_id, Level.READ)
    right = character.right
    notes = Text("gm_notes", "Only GMs see these", character.gm_notes, limit=MAX_PAGE)
    return OpenSheet(
        character,
        open_requests(character),
        reminders.in_campaign(right.member) if right.member else [],
        notes if right.gm else None,
        character.handover if right.gm else "",
        _companions(character),
    )


def gm_notes(by: Viewer, public_id: str) -> str:
    return find_as_gm(by, public_id).gm_notes


@transaction.atomic
def write_gm_notes(by: Viewer, key: str, public_id: str, text: str, previous: str) -> str:
    """Returns what to tell the writer, if someone else has written too."""
    once(key)
    character = find_as_gm(by, public_id)
    character.gm_notes, notice = merged("GM's notes", character.gm_notes, text, previous, MAX_PAGE)
    character.save(update_fields=["gm_notes"])
    assert character.campaign
    character.campaign.touch(players=False)
    return notice


def _mine(by: Viewer, public_id: str, *, deleted: bool = False) -> Character:
    """A GM can change a player's character, but cannot take it away or copy it."""
    character = find(by, public_id, deleted=deleted)
    if not (character.right.owner or character.kept) or character.role == Character.Role.STASH:
        raise NotFound
    return character


@transaction.atomic
def duplicate(by: Viewer, key: str, public_id: str) -> Character:
    original = _mine(by, public_id)
    subject, suffix = original.subject.scratch(), " (copy)"
    subject.character.name = subject.character.title[: MAX_LINE - len(suffix)] + suffix
    retry = already(key)
    copy = create(by, key, subject, Event.COPIED.of(original=mention(original)))
    if retry:
        return copy
    note(by, original, Event.DUPLICATED.of())
    Character.objects.filter(pk=copy.pk).update(imported=original.imported, **original.own_rules())
    portraits.store(copy, portraits.jpeg_of(original))
    return copy


def _shelve(
    by: Viewer, character: Character, event: Event, *, archived: bool, deleted: bool
) -> Character:
    if (character.archived, bool(character.deleted)) != (archived, deleted):
        character.archived, character.deleted = archived, timezone.now() if deleted else None
        character.save(update_fields=["archived", "deleted"])
        character.touch()
        if character.campaign:
            note(by, character, event.of(character=mention(character)))
    return character


@transaction.atomic
def archive(by: Viewer, key: str, public_id: str) -> Character:
    once(key)
    return _shelve(by, _mine(by, public_id), Event.ARCHIVED, archived=True, deleted=False)


@transaction.atomic
def delete(by: Viewer, key: str, public_id: str) -> Character:
    once(key)
    character = _mine(by, public_id)
    return _shelve(by, character, Event.DELETED, archived=character.archived, deleted=True)


@transaction.atomic
def restore(by: Viewer, key: str, public_id: str) -> Character:
    """Out of the bin to wherever it was, or out of the archive."""
    once(key)
    character = _mine(by, public_id, deleted=True)
    if not (character.deleted or character.archived):
        raise Refusal(f"{character} is already back.")
    if character.deleted and character.campaign:
        check_room_in(character.campaign)
    if character.deleted and character.right.owner:
        lock_owner(by)
        check_room_for(by)
    archived = character.archived and bool(character.deleted)
    return _shelve(by, character, Event.RESTORED, archived=archived, deleted=False)
