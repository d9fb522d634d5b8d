"""Undoing an entry of the history, and knowing beforehand whether that would work.

A step of a fight is undone in `fights`.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from django.db import transaction
from django.db.models import QuerySet

from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.characters.access import find, within_reach
from tabletop.characters.models import Character
from tabletop.db.prepared import prepared
from tabletop.encounters.models import Encounter
from tabletop.errors import NotAllowed, or_not_found
from tabletop.history import visibility
from tabletop.history.events import Event, undoing_of
from tabletop.history.models import Audience, Change, Entry
from tabletop.history.undo import later_than, reversal, still_standing
from tabletop.history.visibility import VisibleEntry
from tabletop.services import permission, story
from tabletop.services.saving import Saved, already_saved, save

# Undo is not offered for what lies further back than this many changes.
CHANGES_LOOKED_AT = 1_000

Target = tuple[Character, Change]


@prepared
def _changes(entries: list[int]) -> QuerySet[Change]:
    return Change.objects.filter(entry__in=entries).order_by("id")


@prepared
def _since(characters: list[int], first: int) -> QuerySet[Change]:
    found = Change.objects.filter(character__in=characters, id__gte=first)
    return found.select_related("entry").order_by("-id")[:CHANGES_LOOKED_AT]


def _check_kind(entry: Entry) -> None:
    if entry.kind in ("fight", "turn"):
        raise Refusal("That is a step of a fight. The GM can undo it there.")
    if entry.throws:
        raise Refusal("Dice are final: undoing that would be a second roll.")
    if entry.kind in ("undo", "approval"):
        raise Refusal("There is nothing in that to undo.")


def _targets(
    through: Character, entry: Entry, changes: Sequence[Change], known: Mapping[int, Character]
) -> list[Target]:
    """A GM's step for several passes over those who have left. Gifts and spoils need everyone."""
    edited = [each for each in changes if each.edits]
    if not edited:
        raise Refusal("There is nothing in that to undo.")
    if entry.by_gm and through.campaign and not through.right.gm:
        raise NotAllowed(permission.THE_GMS)
    found = [(known[each.character_id], each) for each in edited if each.character_id in known]
    here = [each for each in found if each[0].campaign_id == through.campaign_id]
    # The first release did not mark a gift.
    gift = entry.event == Event.GIVEN or (
        entry.event == Event.PLAIN and entry.kind == "gear" and len(edited) == 2
    )
    theirs = through.right.gm and through.campaign_id == entry.campaign_id
    whole = sum(not character.deleted for character, _ in here) == entry.data.get("sheets")
    if entry.event == Event.SPOILS_SHARED and not whole:
        raise Refusal("Someone who gave or got a share has left since, or has been deleted.")
    if len(here) < (2 if gift else 1 if theirs else len(edited)):
        raise Refusal("It changed a character who is now out of your reach.")
    if through.campaign and entry.kind == "award":
        story.check_may_reopen(through.campaign, entry)
    return here


def _reversed(entry: Entry, target: Target, *, named: bool) -> Outcome:
    character, change = target
    later = later_than(character, change)
    try:
        permission.check_undo(character, entry, change, later)
        return reversal(character, entry, change, later, quoting=character.right.reads)
    except Refusal as refusal:
        if named and character.right.edits:
            raise Refusal(f"{character}: {refusal}") from None
        raise


@transaction.atomic
def undo(by: Viewer, key: str, public_id: str, entry_id: str) -> Saved:
    """Undoes an entry of this character's history, for every character that it changed."""
    through = find(by, public_id)
    if earlier := already_saved(key, through):
        return earlier
    seen = visibility.of_character(through).filter(entry__public_id=entry_id)
    entry = or_not_found(seen.first()).entry
    _check_kind(entry)
    if hasattr(entry, "undone_by"):
        raise Refusal("That has already been undone.")
    changes = list(entry.changes.order_by("id"))
    known = within_reach(by, [each.character_id for each in changes])
    targets = _targets(through, entry, changes, known)
    outcomes = [(each[0], _reversed(entry, each, named=bool(targets[1:]))) for each in targets]
    saved = save(
        by, key, outcomes, undoing_of(entry), audience=Audience(entry.audience), undoes=entry
    )
    if through.right.member and entry.kind == "award":
        story.reopen(through.right.member, entry)
        Encounter.objects.filter(shared_by=entry).update(shared_by=None)
    return saved


def undo_entry(by: Viewer, key: str, entry_id: str) -> Saved:
    """The same, through whichever of its characters the viewer can change."""
    changed = Change.objects.filter(entry__public_id=entry_id).order_by("id")
    known = within_reach(by, list(changed.values_list("character", flat=True))).values()
    ways = [each for each in known if each.right.edits and not each.deleted]
    way = or_not_found(max(ways, key=lambda each: each.right.gm, default=None))
    return undo(by, key, way.public_id, entry_id)


@lru_cache(maxsize=4096)
def _verdict(*state: object) -> list[bool]:
    """Holds one answer at most, for as long as the character and its rules stay as they are."""
    return []


def _would_work(entry: Entry, target: Target, since: Sequence[Change]) -> bool:
    character, change = target
    if change not in since:
        return False
    later = still_standing(since[: since.index(change)])
    permission.check_undo(character, entry, change, later)
    rules = character.campaign.rules_stamp if character.campaign else ""
    kept = _verdict(entry.public_id, character.pk, character.updated, rules)
    if not kept:
        try:
            kept.append(bool(reversal(character, entry, change, later)))
        except Refusal:
            kept.append(False)
    return kept[0]


def _may_be_undone(line: VisibleEntry) -> bool:
    try:
        _check_kind(line.entry)
    except Refusal:
        return False
    return any(each.edits for each in line.changes) and not hasattr(line.entry, "undone_by")


def offered(
    by: Viewer, lines: Sequence[VisibleEntry], at_hand: Iterable[Character] = ()
) -> list[VisibleEntry]:
    """`lines`, with `undo_through` set wherever undo would work for the viewer."""
    entries = {line.entry.pk: line.entry for line in lines if _may_be_undone(line)}
    changes: dict[int, list[Change]] = defaultdict(list)
    for each in _changes(list(entries)):
        each.entry = entries[each.entry_id]
        changes[each.entry_id].append(each)
    every = [each for found in changes.values() for each in found]
    wanted, known = {each.character_id for each in every}, {each.pk: each for each in at_hand}
    known |= within_reach(by, sorted(wanted - known.keys()))
    since: dict[int, list[Change]] = defaultdict(list)
    for each in _since(sorted(wanted), min((each.pk for each in every), default=0)):
        since[each.character_id].append(each)

    def through(line: VisibleEntry) -> str:
        entry = line.entry
        shown = (known[each.character_id] for each in line.changes if each.character_id in known)
        way = next((each for each in shown if each.right.edits and not each.deleted), None)
        with suppress(Refusal):
            targets = _targets(way, entry, changes[entry.pk], known) if way else []
            if way and all(_would_work(entry, each, since[each[0].pk]) for each in targets):
                return way.public_id
        return ""

    return [
        replace(line, undo_through=through(line)) if line.entry.pk in entries else line
        for line in lines
    ]


def offered_after(by: Viewer, saved: Saved) -> VisibleEntry | None:
    """What to tell whoever has just made a change."""
    return saved.visible and offered(by, [saved.visible], [saved.character])[0]
