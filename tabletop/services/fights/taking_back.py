"""Undoing a step of a fight. Only the latest can be: each rests on the one before."""

from django.db.models import Exists, OuterRef, QuerySet

from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from rulesets.core.fights.state import Fight
from rulesets.core.fights.way_back import gone_back
from tabletop.characters.models import Character
from tabletop.db.prepared import prepared
from tabletop.encounters import boards
from tabletop.encounters.calls import TURN, latest
from tabletop.encounters.models import Call
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.errors import Stale
from tabletop.history.events import undoing_of
from tabletop.history.models import Audience, Change, Entry
from tabletop.history.record import record
from tabletop.history.undo import reversal
from tabletop.services import concealing
from tabletop.services.fights.steps import pushing_what_shows
from tabletop.services.npcs import set_hidden
from tabletop.services.saving import write


@prepared
def _changes(entry: int, only_doubtful: bool) -> QuerySet[Change]:
    changes = Change.objects.filter(entry=entry).select_related("character").order_by("pk")
    later = Change.objects.filter(character=OuterRef("character"), pk__gt=OuterRef("pk"))
    return changes.filter(Exists(later)) if only_doubtful else changes


def _reversals(
    viewpoint: Viewpoint, entry: Entry, *, only_doubtful: bool = False
) -> list[tuple[Character, Outcome]]:
    """Also for a character in the bin, who may be brought back."""
    if entry.imported:
        raise Refusal("What came from an archive cannot be undone.")
    if viewpoint.encounter.shared_by_id:
        raise Refusal("The spoils have been shared out. Undo that first.")
    found = []
    for change in _changes(entry.pk, only_doubtful):
        change.entry = entry
        character = viewpoint.characters.get(change.character.public_id, change.character)
        if character.campaign_id != entry.campaign_id:
            raise Refusal(f"It changed {change.name}, who has left the campaign since.")
        try:
            found.append((character, reversal(character, entry, change)))
        except Refusal as refusal:
            raise Refusal(f"{change.name}: {refusal}") from None
    return found


def undoable(viewpoint: Viewpoint) -> Call | None:
    """The latest step, if nothing stands in its way."""
    call = latest(viewpoint.encounter)
    try:
        if call:
            _reversals(viewpoint, call.entry, only_doubtful=True)
    except Refusal:
        return None
    return call


def take_back(viewpoint: Viewpoint, key: str, call_id: str) -> tuple[Call, Entry]:
    encounter, member = viewpoint.encounter, viewpoint.member
    call = latest(encounter)
    if call is None or call.entry.public_id != call_id:
        raise Stale("Only the latest step of a fight can be undone, and that is no longer it.")
    entry, before = call.entry, Fight.model_validate(gone_back(encounter.state, call.way_back))
    with pushing_what_shows(viewpoint, secret=entry.audience == Audience.SECRET):
        changes = [write(character, each) for character, each in _reversals(viewpoint, entry)]
        encounter.keep(before)
        if call.board_back:
            boards.go_back(encounter, call.board_back)
    kind = TURN if entry.kind == TURN else "undo"
    fields = {"kind": kind, "audience": entry.audience, "undoes": entry}
    undone = record(member.viewer, key, changes, member, undoing_of(entry), **fields)
    if call.round and not before.round:
        # It is only prepared again, and that is a secret.
        concealing.for_good(Entry.objects.filter(call__encounter=encounter))
    revealed = set(viewpoint.arena.fight.revealed) - set(before.revealed)
    for each in member.campaign.characters.filter(public_id__in=revealed):
        set_hidden(member, each, hidden=True)
    return call, undone
