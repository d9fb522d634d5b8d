"""Bringing a character into line with a file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from rulesets.core.action import Told
from rulesets.core.changes.differences import DESCRIPTIVE, in_words
from rulesets.core.changes.edits import Edit, Overtaken, edits_between, reverse
from rulesets.core.changes.outcome import Outcome, conclude
from rulesets.core.errors import Refusal
from rulesets.core.subject import Subject

ACTION = "update_from_file"


@dataclass(frozen=True, slots=True)
class Update:
    """Two documents. Only their differences count, so play while it waits for consent is kept."""

    before: dict[str, Any]
    after: dict[str, Any]


def from_file(subject: Subject, file: Subject) -> Update:
    """It stays a draft or finished, and a player's or a creature."""
    if file.game is not subject.game:
        raise Refusal(f"That is a character of {file.game.name}, not of {subject.game.name}.")
    before, after = subject.character.document(), file.character.document()
    # A draft's file says nothing of play.
    kept = ("npc", "committed", *(("items", "state") if after["items"] is None else ()))
    return Update(before, after | {name: before[name] for name in kept})


def _brought_in(subject: Subject, update: Update) -> Subject:
    game, now = subject.game, subject.character.document()
    try:
        before, after = (game.load(each).document() for each in (update.before, update.after))
        unchanging = {name: now[name] for name in ("npc", "committed")}
        backwards = edits_between(after | unchanging, before | unchanging, _snapshots(subject))
        # Through edits even if nothing has changed since, so that all it does is told and undone.
        document = reverse(now | {"committed": None}, backwards)
        character = game.load(document | unchanging)
    except (Overtaken, ValidationError):
        raise Refusal("What the file would change has changed since. Send it again.") from None
    if character.finished and character.build != subject.character.build:
        character.committed = character.build
    return Subject(game, subject.rules, character)


def _snapshots(subject: Subject) -> tuple[str, ...]:
    return subject.character.state.snapshots


def _edits(before: Subject, after: Subject) -> list[Edit]:
    return edits_between(
        before.character.document(), after.character.document(), _snapshots(before)
    )


def changes(before: Subject, after: Subject) -> list[str]:
    return in_words(before.character.document(), after.character.document(), _edits(before, after))


def effects(before: Subject, after: Subject) -> Iterator[str]:
    """On the numbers that are worked out."""
    for key, value in after.values.items():
        if (was := before.values.get(key)) and was.shown != value.shown:
            yield f"{value.label} {was.shown} → {value.shown}"


def apply(subject: Subject, update: Update) -> Outcome:
    after = _brought_in(subject, update)
    edits = _edits(subject, after)
    if not edits:
        return Outcome(subject, "note", Told("", notice="The file changes nothing."))
    weighty = any(edit["path"][0] not in DESCRIPTIVE for edit in edits)
    text = "Updated from a file. " + "; ".join(changes(subject, after))
    told = Told(text, needs_consent=weighty, between_fights=weighty)
    return replace(conclude(subject, after, "build" if weighty else "note", told), action=ACTION)
