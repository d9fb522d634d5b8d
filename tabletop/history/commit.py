"""The one way that a character's document is written."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from rulesets.core.edits import Edit, edits_between
from rulesets.core.errors import Refusal
from rulesets.core.outcome import Outcome
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.characters import access
from tabletop.characters.models import Character
from tabletop.history.models import Change, Entry

MAX_CHARACTERS = 500
# Text is saved as it is typed. Saves this close together are one edit.
ONE_SITTING = timedelta(minutes=10)


@dataclass(frozen=True)
class Committed:
    character: Character
    # None when nothing changed.
    entry: Entry | None
    notice: str = ""
    edited: bool = False


@transaction.atomic
def commit(
    viewer: Viewer,
    key: str,
    public_id: str,
    act: Callable[[Subject], Outcome],
    undoes: Entry | None = None,
) -> Committed:
    """Lock the character, let the rules change it, and save that with its history, or nothing."""
    character = access.find(viewer, public_id, lock=True)
    if earlier := character.changes.select_related("entry").filter(entry__key=key).first():
        return Committed(character, earlier.entry, edited=bool(earlier.edits))
    outcome = act(character.subject)
    if not outcome.told.text:
        return Committed(character, None, outcome.told.notice)
    document = outcome.subject.character.document()
    edits = edits_between(character.subject.character.document(), document)
    character.document, character.subject = document, outcome.subject
    character.save(update_fields=["document", "updated"])
    told = outcome.told
    entry = _keep_typing(viewer, character, edits, told.text) if outcome.kind == "text" else None
    entry = entry or record(
        viewer,
        key,
        character,
        edits,
        kind=outcome.kind,
        text=told.text,
        price=told.price,
        result=told.result,
        reason=outcome.reason,
        throws=outcome.throws,
        typed=outcome.typed,
        undoes=undoes,
    )
    return Committed(character, entry, told.notice, bool(edits))


def record(viewer: Viewer, key: str, character: Character, edits: list[Edit], **told: Any) -> Entry:
    entry = Entry.objects.create(key=key, actor=viewer.user, actor_name=viewer.name, **told)
    Change.objects.create(entry=entry, character=character, edits=edits)
    return entry


def _keep_typing(
    viewer: Viewer, character: Character, edits: list[Edit], text: str
) -> Entry | None:
    last = character.changes.select_related("entry").order_by("id").last()
    if not (
        last
        and (last.entry.kind, last.entry.actor_name) == ("text", viewer.name)
        and last.entry.created > timezone.now() - ONE_SITTING
        and [edit["path"] for edit in last.edits] == [edit["path"] for edit in edits]
        and all("after" in edit for edit in (*last.edits, *edits))
    ):
        return None
    last.edits = [old | {"after": new["after"]} for old, new in zip(last.edits, edits, strict=True)]
    last.save(update_fields=["edits"])
    last.entry.text = text
    last.entry.save(update_fields=["text"])
    return last.entry


@transaction.atomic
def create(viewer: Viewer, key: str, subject: Subject, text: str) -> Character:
    mine = access.owned_by(viewer)
    if earlier := mine.filter(changes__entry__key=key).first():
        return earlier
    if mine.filter(deleted=None).count() >= MAX_CHARACTERS:
        raise Refusal(f"You have {MAX_CHARACTERS} characters, which is the limit. Delete some.")
    character = Character.objects.create(
        owner=viewer.user,
        visitor=viewer.token,
        system=subject.game.slug,
        switches=subject.rules.switches.model_dump(mode="json", exclude_defaults=True),
        document=subject.character.document(),
    )
    record(viewer, key, character, [], kind="note", text=text)
    return character
