"""Who sees what of the history. Every page that shows entries gets them from here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import Reader
from tabletop.characters.models import Character
from tabletop.db.prepared import prepared
from tabletop.history.models import Audience, Change, Entry

RECENT = 8


@dataclass(frozen=True)
class VisibleEntry:
    """An entry, with those of its changes that the viewer may know of."""

    entry: Entry
    changes: Sequence[Change]
    # The id of a character through which the viewer can undo it, if that would work.
    undo_through: str = ""
    # It was undone for others after this character had left them.
    passed_over: bool = False

    @property
    def undone(self) -> bool:
        return hasattr(self.entry, "undone_by") and not self.passed_over


def hidden_from(character: Character) -> Q:
    """A secret stays one for the character's player, and for the GM of any later campaign."""
    secret, right = Q(entry__audience=Audience.SECRET), character.right
    hidden = secret | (Q(withheld=True) if right.owner else ~Q(entry__readers=""))
    return hidden & ~Q(entry__campaign=character.campaign_id) if right.gm else hidden


def withhold_from(member: Member, character: Character) -> None:
    """As it passes to them, what was whispered before does not."""
    character.changes.filter(withheld=True).update(withheld=False)
    theirs = Q(entry__readers="") | Reader.of(member).among("entry__readers")
    character.changes.exclude(theirs).update(withheld=True)


def of_character(character: Character) -> QuerySet[Change]:
    changes = character.changes.exclude(hidden_from(character))
    return changes.select_related("entry", "entry__undone_by").order_by("-id")


def _entries(
    campaign: int, player: int | None, seat: str, readable: list[int], owned: list[int]
) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=campaign).exclude(kind="turn")
    entries = entries.select_related("undone_by").order_by("-id")
    if not player:
        return entries

    def about(characters: list[int]) -> Exists:
        return Exists(Change.objects.filter(entry=OuterRef("pk"), character__in=characters))

    return entries.filter(
        Q(audience=Audience.TABLE)
        | Q(about(readable), audience=Audience.SHEET)
        | Q(about(owned), audience=Audience.GM)
        | Q(audience=Audience.GM, member=player),
        Q(readers="") | Q(readers__contains=seat),
    )


@prepared
def _recent(*view: Any) -> QuerySet[Entry]:
    return _entries(*view).exclude(kind__in=("text", "build"))[:RECENT]


def _view(
    member: Member, known: Sequence[Character]
) -> tuple[int, int | None, str, list[int], list[int]]:
    if member.gm:
        return member.campaign_id, None, "", [], []
    readable = [each.pk for each in known if _reads(each)]
    owned = [each.pk for each in known if each.right.owner]
    return member.campaign_id, member.pk, member.public_id, readable, owned


def of_campaign(member: Member, known: Sequence[Character]) -> QuerySet[Entry]:
    """`known` is everyone in the campaign whom the member knows of."""
    return _entries(*_view(member, known))


def recent(member: Member, known: Sequence[Character]) -> list[VisibleEntry]:
    """Without the builder's clicks and keystrokes."""
    return visible(member, known, _recent(*_view(member, known)))


def _reads(character: Character) -> bool:
    """A companion's history is the GM's: it may have been anything before it was given."""
    if character.role == Character.Role.NPC:
        return character.right.gm
    return character.right.reads or character.role == Character.Role.STASH


@prepared
def _changes(entries: list[int]) -> QuerySet[Change]:
    rows = Change.objects.filter(entry__in=entries).select_related("character")
    own = ("entry", "name", "words", "price", "edits")
    return rows.only(*own, "character__public_id").order_by("id")


def visible(
    member: Member, known: Sequence[Character], entries: Iterable[Entry]
) -> list[VisibleEntry]:
    changes: dict[Entry, list[Change]] = {entry: [] for entry in entries}
    by_id = {entry.pk: entry for entry in changes}
    for change in _changes(list(by_id)):
        change.entry = by_id[change.entry_id]
        changes[change.entry].append(change)
    readable = {each.pk for each in known if _reads(each)}
    result = []
    for entry, lines in changes.items():
        # A fight's entry is its headline. The rest is told on the fight's own page.
        lines = [] if entry.kind == "fight" else [*lines, *entry.changes_of_the_departed]
        open_ = member.gm or (entry.audience == Audience.TABLE and entry.kind == "roll")
        seen = [each for each in lines if open_ or each.character_id in readable]
        result.append(VisibleEntry(entry, seen))
    return result
