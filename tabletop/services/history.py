"""Reading a character's history or a campaign's log."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator

from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import of_campaign
from tabletop.characters.models import Character
from tabletop.db.storable import storable
from tabletop.errors import or_not_found
from tabletop.history import visibility
from tabletop.history.visibility import VisibleEntry
from tabletop.services.characters import open_character
from tabletop.services.undo import offered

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
    by: Viewer, public_id: str, show: str = "", page: str = "", before: str = ""
) -> tuple[Character, History]:
    """`before` is the id of an entry, and leaves out it and all since."""
    character, wanted = open_character(by, public_id), show if show in FILTERS else ""
    changes = visibility.of_character(character)
    if before:
        first = or_not_found(changes.filter(entry__public_id=storable(before)).first())
        changes = changes.filter(pk__lt=first.pk)
    if kinds := FILTERS[wanted][1]:
        changes = changes.filter(entry__kind__in=kinds)
    paged = Paginator(changes, ENTRIES_A_PAGE).get_page(page)
    undone = character.changes.filter(entry__undoes__in=[each.entry_id for each in paged])
    for_it = set(undone.values_list("entry__undoes", flat=True))
    lines = [VisibleEntry(e.entry, [e], passed_over=e.entry_id not in for_it) for e in paged]
    return character, History(offered(by, lines, [character]), paged, FILTERS, wanted)


def log(
    by: Viewer,
    campaign_id: str,
    show: str = "",
    who: str = "",
    page: str = "",
    *,
    after: str = "",
    before: str = "",
) -> Log:
    """`after` and `before` are ids of entries, between which it lies."""
    member, wanted = seat(by, campaign_id), show if show in LOG_FILTERS else ""
    known = of_campaign(member)
    entries = every = visibility.of_campaign(member, known)
    for bound, entry_id in (("pk__gt", after), ("pk__lt", before)):
        if entry_id:
            edge = or_not_found(every.filter(public_id=storable(entry_id)).first())
            entries = entries.filter(**{bound: edge.pk})
    if kinds := LOG_FILTERS[wanted][1]:
        entries = entries.filter(kind__in=kinds)
    # Filtering by a character whose sheet is closed would show which shared entries touched it.
    choosable = [each for each in known if each.right.reads and each.role != Character.Role.STASH]
    if about := next((each for each in choosable if each.public_id == who), None):
        entries = entries.filter(changes__character=about)
    paged = Paginator(entries, ENTRIES_A_PAGE).get_page(page)
    lines = visibility.visible(member, known, paged)
    lines = offered(by, lines, known) if member.gm else lines
    return Log(lines, paged, LOG_FILTERS, wanted, member, choosable, who if about else "")
