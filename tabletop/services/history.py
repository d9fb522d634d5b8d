"""Reading a character's history or a campaign's log, and undoing an entry."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.db import transaction

from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import find, find_all, of_campaign
from tabletop.characters.models import Character
from tabletop.characters.rights import Level
from tabletop.errors import NotFound, or_not_found
from tabletop.history import visibility
from tabletop.history.events import undoing_of
from tabletop.history.models import Audience, Change, Entry
from tabletop.history.undo import reversal
from tabletop.history.visibility import VisibleEntry
from tabletop.services import permission
from tabletop.services.characters import open_character
from tabletop.services.saving import Saved, already_saved, save

ENTRIES_A_PAGE = 30
# A label, and the kinds of entry that it shows.
Filters = dict[str, tuple[str, tuple[str, ...]]]
FILTERS: Filters = {
    "": ("Everything", ()),
    "rolls": ("Rolls", ("roll",)),
    "play": ("Play", ("play", "fight")),
    "gear": ("Gear", ("gear",)),
    "advancement": ("Advancement", ("award", "build", "finish", "approval")),
}
LOG_FILTERS: Filters = FILTERS | {"events": ("Events", ("event", "note"))}


@dataclass(frozen=True)
class History:
    """One page of it, the latest first."""

    lines: list[VisibleEntry]
    paged: "Page[Any]"
    filters: Filters
    wanted: str


@dataclass(frozen=True)
class Log(History):
    member: Member
    # The characters that it can be narrowed to, and the id of the one that it is.
    choosable: list[Character]
    who: str


def of_character(
    by: Viewer, public_id: str, show: str = "", page: str = ""
) -> tuple[Character, History]:
    character, wanted = open_character(by, public_id), show if show in FILTERS else ""
    changes = visibility.of_character(character)
    if kinds := FILTERS[wanted][1]:
        changes = changes.filter(entry__kind__in=kinds)
    paged = Paginator(changes, ENTRIES_A_PAGE).get_page(page)
    lines = [VisibleEntry(each.entry, [each]) for each in paged]
    return character, History(lines, paged, FILTERS, wanted)


def log(by: Viewer, campaign_id: str, show: str = "", who: str = "", page: str = "") -> Log:
    member, wanted = seat(by, campaign_id), show if show in LOG_FILTERS else ""
    known = of_campaign(member)
    entries = visibility.of_campaign(member, known)
    if kinds := LOG_FILTERS[wanted][1]:
        entries = entries.filter(kind__in=kinds)
    # Filtering by a character whose sheet is closed would show which shared entries touched it.
    choosable = [each for each in known if each.right.reads and each.role != Character.Role.STASH]
    if about := next((each for each in choosable if each.public_id == who), None):
        entries = entries.filter(changes__character=about)
    paged = Paginator(entries, ENTRIES_A_PAGE).get_page(page)
    lines = visibility.visible(member, known, paged)
    return Log(lines, paged, LOG_FILTERS, wanted, member, choosable, who if about else "")


def _to_undo(through: Character, entry: Entry) -> list[Change]:
    changes = entry.changes.select_related("character").order_by("id")
    edited = [each for each in changes if each.edits]
    if entry.kind in ("fight", "turn"):
        raise Refusal("That is a step of a fight. The GM can undo it there.")
    if entry.throws:
        raise Refusal("Dice are final: undoing that would be a second roll.")
    if entry.kind in ("undo", "approval") or not edited:
        raise Refusal("There is nothing in that to undo.")
    # Before the others are looked for, since failing to find one would betray a hidden NPC.
    if entry.by_gm and through.campaign and not through.right.gm:
        raise Refusal(permission.THE_GMS)
    return edited


def _reversed(character: Character, entry: Entry, change: Change, *, named: bool) -> Outcome:
    try:
        permission.check_undo(character, entry, change)
        return reversal(character, entry, change)
    except Refusal as refusal:
        if named and character.right.edits:
            raise Refusal(f"{character}: {refusal}") from None
        raise


@transaction.atomic
def undo(by: Viewer, key: str, public_id: str, entry_id: str) -> Saved:
    """Undoes an entry of this character's history, for every character that it changed."""
    through = find(by, public_id)
    seen = visibility.of_character(through).filter(entry__public_id=entry_id)
    entry = or_not_found(seen.first()).entry
    changes = _to_undo(through, entry)
    try:
        characters = find_all(by, [each.character.public_id for each in changes], Level.NAME)
    except NotFound:
        raise Refusal("It changed a character who is now out of your reach.") from None
    if earlier := already_saved(key, characters[0]):
        return earlier
    if Entry.objects.filter(undoes=entry).exists():
        raise Refusal("That has already been undone.")
    outcomes = [
        (character, _reversed(character, entry, change, named=len(changes) > 1))
        for character, change in zip(characters, changes, strict=True)
    ]
    audience = Audience(entry.audience)
    return save(by, key, outcomes, undoing_of(entry), audience=audience, undoes=entry)
