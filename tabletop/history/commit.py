"""The one way that a character's document is written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.db import transaction

from rulesets.core.changes.edits import Edit, edits_between
from rulesets.core.changes.outcome import Outcome
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Member
from tabletop.characters import access
from tabletop.characters.limits import check_room_for
from tabletop.characters.models import Character
from tabletop.characters.rights import Level
from tabletop.db.locks import lock_owner
from tabletop.history import text_edits
from tabletop.history.models import Audience, Change, Entry
from tabletop.history.record import already, record
from tabletop.services import permission


@dataclass(frozen=True)
class Committed:
    character: Character
    # None when nothing changed.
    entry: Entry | None
    changes: Sequence[Change] = ()
    notice: str = ""


@transaction.atomic
def commit_all(
    viewer: Viewer,
    key: str,
    public_ids: Sequence[str],
    act: Callable[[list[Character]], Sequence[Outcome]],
    *,
    need: Level = Level.EDIT,
    title: str = "",
    audience: Audience = Audience.SHEET,
    undoes: Entry | None = None,
) -> Committed:
    """Lock the characters, let the rules change them, and save all with one entry, or nothing."""
    characters = access.find_all(viewer, public_ids, need)
    if earlier := already(key):
        return Committed(characters[0], earlier, list(earlier.changes.order_by("id")))
    outcomes = act(characters)
    changed = [(c, each) for c, each in zip(characters, outcomes, strict=True) if each.told.text]
    if not changed:
        return Committed(characters[0], None, notice=outcomes[0].told.notice)
    changes = [write(character, outcome, permission.check) for character, outcome in changed]
    character, first = changed[0]
    told = first.told
    entry = text_edits.extend(viewer, changes[0]) if first.kind == "text" else None
    entry = entry or record(
        viewer,
        key,
        changes,
        character.right.member,
        kind=first.kind,
        text=title if title and len(changes) > 1 else told.text,
        price=told.price if len(changes) == 1 else "",
        result=told.result,
        reason=first.reason,
        throws=first.throws,
        typed=first.typed,
        audience=_audience(character, first, audience),
        undoes=undoes,
    )
    return Committed(character, entry, changes, told.notice)


def _audience(character: Character, outcome: Outcome, wanted: Audience) -> Audience:
    """Only a roll is the roller's to show or hide, and a hidden character's is always hidden."""
    if not character.campaign or (outcome.kind not in ("roll", "undo")):
        return Audience.SHEET
    # Undoing a step that a hidden NPC shared with the party is no secret from the party.
    if outcome.kind == "undo" and wanted == Audience.SHEET:
        return wanted
    return Audience.SECRET if character.hidden else wanted


def write(
    character: Character,
    outcome: Outcome,
    check: Callable[[Character, Outcome, list[Edit]], None] | None = None,
) -> Change:
    """A fight calls this itself, with no `check`: there the rules change other people's sheets."""
    before, after = character.subject.character, outcome.subject.character
    document = after.document()
    edits = edits_between(before.document(), document, after.state.snapshots)
    if check:
        check(character, outcome, edits)
    if character.campaign and before.finished != after.finished:
        character.standing = character.standing_when(finished=after.finished)
    character.become(outcome.subject, document)
    told = outcome.told
    return Change(
        character=character, name=after.title, text=told.text, price=told.price, edits=edits
    )


def commit(
    viewer: Viewer,
    key: str,
    public_id: str,
    act: Callable[[Subject], Outcome],
    audience: Audience = Audience.SHEET,
) -> Committed:
    return commit_all(
        viewer, key, [public_id], lambda found: [act(found[0].subject)], audience=audience
    )


@transaction.atomic
def create(
    viewer: Viewer, key: str, subject: Subject, text: str, member: Member | None = None
) -> Character:
    """The viewer's own character, in the campaign where they have the seat `member`."""
    lock_owner(viewer)
    mine = access.owned_by(viewer)
    if earlier := mine.filter(changes__entry__key=key).first():
        return earlier
    check_room_for(viewer)
    campaign = member.campaign if member else None
    character = Character.of(
        subject, owner_id=viewer.user_id, visitor=viewer.token, campaign=campaign
    )
    character.save()
    record(viewer, key, [Change.noting(character, text)], member, kind="note", text=text)
    return character
