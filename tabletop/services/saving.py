"""Saving what the rules did to characters, under one entry of the history.

These run inside a service's transaction, on characters that it has found and so locked.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rulesets.core.changes import updating
from rulesets.core.changes.edits import edits_between, replaced_floor
from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer, lock_owner
from tabletop.campaigns.models import Member
from tabletop.characters.access import owned_by
from tabletop.characters.models import Character, ConsentRequest
from tabletop.characters.room import MEMBERS_ONLY, check_room_for, may_keep_characters
from tabletop.history import text_edits
from tabletop.history.events import Event, Happening
from tabletop.history.models import Audience, Change, Entry
from tabletop.history.record import already, record
from tabletop.history.visibility import VisibleEntry
from tabletop.services import permission

_BY_KIND = {
    event.kind: event
    for event in (
        Event.BUILT,
        Event.WROTE,
        Event.FINISHED,
        Event.NOTED,
        Event.AWARDED,
        Event.GEAR_CHANGED,
        Event.PLAYED,
        Event.ROLLED,
    )
}


@dataclass(frozen=True)
class Saved:
    character: Character
    # None when nothing changed.
    entry: Entry | None
    changes: Sequence[Change] = ()
    # Said to whoever made the change, and not kept.
    notice: str = ""
    # Set if nothing was done yet, because it waits for the GM.
    request: ConsentRequest | None = None

    @property
    def visible(self) -> VisibleEntry | None:
        """None too for a roll that only the GM sees."""
        if not self.entry or (
            self.entry.audience == Audience.SECRET and not self.character.right.gm
        ):
            return None
        return VisibleEntry(self.entry, self.changes)


def already_saved(key: str, character: Character) -> Saved | None:
    earlier = already(key)
    return Saved(character, earlier, list(earlier.changes.order_by("id"))) if earlier else None


def save(
    by: Viewer,
    key: str,
    outcomes: Sequence[tuple[Character, Outcome]],
    what: Happening | None = None,
    *,
    title: str = "",
    audience: Audience = Audience.SHEET,
    undoes: Entry | None = None,
) -> Saved:
    """Without `what`, the entry is in the rules' words, or is `title` if several changed."""
    changed = [(character, each) for character, each in outcomes if each.told.text]
    if not changed:
        return Saved(outcomes[0][0], None, notice=outcomes[0][1].told.notice)
    changes = [write(character, each, checking=True) for character, each in changed]
    character, first = changed[0]
    told, words = first.told, title if title and changes[1:] else first.told.text
    more = {name: each for name in ("action", "rolls") if (each := getattr(first, name))}
    event = Event.UPDATED if first.action == updating.ACTION else _BY_KIND.get(first.kind)
    entry = text_edits.extend(by, changes[0]) if first.kind == "text" else None
    entry = entry or record(
        by,
        key,
        changes,
        character.right.member,
        what or (event or Event.PLAYED).of(words=words, **more),
        kind=first.kind,
        price="" if changes[1:] else told.price,
        result=told.result,
        reason=first.reason,
        throws=first.throws,
        typed=first.typed,
        audience=_audience(character, first, audience),
        undoes=undoes,
    )
    return Saved(character, entry, changes, told.notice)


def _audience(character: Character, outcome: Outcome, wanted: Audience) -> Audience:
    """Only a roll is the roller's to show or hide, and a hidden character's is always hidden."""
    if not character.campaign or (outcome.kind not in ("roll", "undo")):
        return Audience.SHEET
    # Undoing a step that a hidden NPC shared with the party is no secret from the party.
    if outcome.kind == "undo" and wanted == Audience.SHEET:
        return wanted
    return Audience.SECRET if character.hidden else wanted


def write(character: Character, outcome: Outcome, *, checking: bool = False) -> Change:
    """A fight calls this itself, without `checking`: there the rules change others' sheets."""
    before, after = character.subject.character, outcome.subject.character
    document = after.document()
    edits = edits_between(before.document(), document, after.state.snapshots)
    if outcome.action == updating.ACTION:
        edits[:0] = replaced_floor(before.document(), document)
    if checking:
        permission.check(character, outcome, edits)
    if character.campaign and before.finished != after.finished:
        character.approval = character.approval_when(finished=after.finished)
    character.save_document(outcome.subject, document)
    told = outcome.told
    return Change(
        character=character, name=after.title, words=told.text, price=told.price, edits=edits
    )


def create(
    by: Viewer, key: str, subject: Subject, what: Happening, member: Member | None = None
) -> Character:
    """The viewer's own character, in the campaign where they have the seat `member`."""
    lock_owner(by)
    if earlier := owned_by(by).filter(changes__entry__key=key).first():
        return earlier
    if not may_keep_characters(by):
        raise Refusal(MEMBERS_ONLY)
    check_room_for(by)
    campaign = member.campaign if member else None
    character = Character.of(subject, owner_id=by.user_id, visitor=by.token, campaign=campaign)
    character.save()
    record(by, key, [Change.noting(character)], member, what)
    return character
