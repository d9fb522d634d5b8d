"""A finished character builds on what is committed: those choices cannot be taken back."""

from collections.abc import Collection
from typing import Any

from rulesets.core.changes import paths
from rulesets.core.character import Character
from rulesets.core.fields import Field, Pick, Rows, Stepper, Text, walk

COMMITTED = "is committed, so only Undo in the History takes it back"


def lock_committed(character: Character, fields: list[Field], faulty: Collection[str]) -> None:
    """What was committed half-written, and so is among `faulty`, can still be put right."""
    if character.committed is None:
        return
    for field in walk(fields):
        if field.path.startswith("build.") and not (
            isinstance(field, Text) and field.path in faulty
        ):
            committed = paths.read(character.committed, field.path.removeprefix("build."))
            _lock(field, paths.read(character, field.path), committed)


def lift_bars(fields: list[Field]) -> None:
    """For a GM's creature, which pays for nothing."""
    for field in walk(fields):
        match field:
            case Stepper():
                field.barred_up = field.price = field.refund = ""
            case Rows():
                field.barred = field.price = ""
            case Pick():
                for option in field.options:
                    option.barred = option.price = ""


def _height(stored: Any) -> int:
    return len(stored) if isinstance(stored, list) else stored or 0


def _lock(field: Stepper | Pick | Text | Rows, stored: Any, committed: Any) -> None:
    match field:
        case Stepper() if _height(stored) <= _height(committed):
            field.barred_down = field.barred_down or COMMITTED
        case Pick(many=True):
            for option in field.options:
                if 0 < option.taken <= (committed or []).count(option.key):
                    option.locked = option.locked or COMMITTED
        case Pick() if committed not in (None, ""):
            for option in field.options:
                option.locked = option.locked or COMMITTED
                option.barred = option.barred or "cannot be changed once the character is finished"
        case Text() if committed and not field.long:
            # Renaming a skill would be retraining it for nothing; descriptions stay open.
            field.locked = COMMITTED
        case Rows():
            kept = {row.id for row in committed or []}
            for card in field.cards:
                if card.id in kept:
                    card.locked = COMMITTED
