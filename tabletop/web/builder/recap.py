"""What has been chosen on each step, in a few words, for the review."""

from collections.abc import Iterator

from rulesets.core.fields import Field, Group, Pick, Rows, Stepper
from rulesets.core.subject import Subject
from rulesets.core.words import listed, minus


def recap(subject: Subject) -> list[tuple[str, str, list[str]]]:
    steps = [step for step in subject.game.steps if step.mends]
    return [(step.title, step.key, list(_chosen(subject.fields(step)))) for step in steps]


def _chosen(fields: list[Field]) -> Iterator[str]:
    alone = len(fields) == 1
    for field in fields:
        match field:
            case Group():
                yield from _chosen(field.fields)
            case Stepper() if field.value:
                yield f"{field.label} {minus(str(field.value))}"
            case Pick() if taken := [option.label for option in field.options if option.taken]:
                yield listed(taken) if alone else f"{field.label}: {listed(taken)}"
            case Rows():
                yield from (card.title for card in field.cards)
