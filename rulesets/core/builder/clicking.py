"""Applying one click in the builder. Only what the step offers can be done, forged or not."""

from dataclasses import dataclass
from typing import Literal

from rulesets.core.action import Told, found
from rulesets.core.changes import paths
from rulesets.core.changes.merging import merged
from rulesets.core.changes.outcome import Outcome, conclude
from rulesets.core.errors import GONE, Refusal
from rulesets.core.fields import Option, Pick, Rows, Stepper, Text, walk
from rulesets.core.subject import Subject
from rulesets.core.words import minus

Verb = Literal["raise", "lower", "take", "drop", "write", "add", "remove"]


@dataclass(frozen=True, slots=True)
class Click:
    step: str
    verb: Verb
    path: str
    # The option, idea or row that is meant, or the new text.
    value: str = ""
    # The text that the writer believes is being replaced.
    previous: str = ""


def apply(subject: Subject, click: Click) -> Outcome:
    step = found(subject.steps.get(click.step))
    scratch = subject.scratch()
    fields = walk(scratch.fields(step, subject.audit))
    field = next((each for each in fields if each.path == click.path), None)
    match field, click.verb:
        case Stepper(), "raise" | "lower":
            told = _step(scratch, field, 1 if click.verb == "raise" else -1)
        case Pick(), "take" | "drop":
            told = _pick(scratch, field, click)
        case Rows(complete=False), "add":
            told = _add(scratch, field, click.value)
        case Rows(complete=False), "remove":
            told = _remove(scratch, field, click.value)
        case Text(), "write":
            return conclude(subject, scratch, "text", _write(scratch, field, click))
        case _:
            raise Refusal(GONE)
    return conclude(subject, scratch, "build", told)


def _refuse(label: str, reason: str) -> None:
    if reason:
        raise Refusal(f"{label} {reason}.")


def _step(scratch: Subject, field: Stepper, by: int) -> Told:
    _refuse(field.label, field.barred_up if by > 0 else field.barred_down)
    if field.skips_zero and field.value + by == 0:
        by *= 2
    if field.move:
        field.move(by)
    else:
        stored = paths.read(scratch.character, field.path) or 0
        paths.write(scratch.character, field.path, stored + by)
    change = minus(f"from {field.value} to {field.value + by}")
    if by > 0:
        return Told(f"Raised {field.label} {change}", field.price)
    return Told(f"Lowered {field.label} {change}", field.refund and f"{field.refund} back")


def _pick(scratch: Subject, field: Pick, click: Click) -> Told:
    option = next((each for each in field.options if each.key == click.value), None)
    if option is None:
        raise Refusal(GONE)
    taking = click.verb == "take"
    if taking == bool(option.taken) and not (taking and option.repeats):
        return Told("")
    _refuse(option.label, option.barred if taking else option.locked)
    _store(scratch, field, option, taking)
    if field.then:
        field.then()
    if taking:
        return Told(f"{field.label}: chose {option.label}", option.price)
    return Told(f"{field.label}: dropped {option.label}")


def _store(scratch: Subject, field: Pick, option: Option, taking: bool) -> None:
    chosen = option.key if taking else ""
    if field.choose:
        field.choose(chosen)
    elif not field.many:
        paths.write(scratch.character, field.path, chosen)
    elif taking:
        paths.read(scratch.character, field.path).append(option.key)
    else:
        paths.read(scratch.character, field.path).remove(option.key)


def _add(scratch: Subject, field: Rows, idea_key: str) -> Told:
    _refuse(f"Another {field.noun}", field.barred)
    idea = next((each for each in field.ideas if each.key == idea_key), None)
    if idea_key and idea is None:
        raise Refusal(GONE)
    paths.read(scratch.character, field.path).append(idea.make() if idea else field.make())
    text = f"Added the {field.noun} {idea.label}" if idea else f"Added a new {field.noun}"
    return Told(text, field.price)


def _remove(scratch: Subject, field: Rows, row_id: str) -> Told:
    card = next((each for each in field.cards if each.id == row_id), None)
    if card is None:
        return Told("")
    _refuse(card.title, card.locked)
    rows = paths.read(scratch.character, field.path)
    rows[:] = [row for row in rows if row.id != row_id]
    return Told(f"Removed {card.title} from {field.label}")


def _write(scratch: Subject, field: Text, click: Click) -> Told:
    text, notice = merged(field.label, field.value, click.value, click.previous, field.limit)
    if text == field.value:
        return Told("", notice=notice)
    _refuse(field.label, field.locked)
    paths.write(scratch.character, field.path, text)
    said = f"Edited “{field.label}”" if field.long else f"{field.label}: “{text.strip()}”"
    return Told(said, notice=notice)
