"""What a person asks of a character, as one value: a click, an action or a file.

Every front end makes one, and a request that waits for consent stores one.
"""

from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rulesets.core.action import Answers
from rulesets.core.builder import clicking
from rulesets.core.builder.clicking import Click
from rulesets.core.changes import updating
from rulesets.core.changes.answers import FormAnswers, checked
from rulesets.core.changes.outcome import Outcome
from rulesets.core.changes.updating import Update
from rulesets.core.dice import dice_for
from rulesets.core.errors import Refusal
from rulesets.core.play import playing
from rulesets.core.subject import Subject


@dataclass(frozen=True, slots=True)
class Perform:
    action: str
    answers: Answers = field(default_factory=dict)
    # Of real dice. With none, the server rolls.
    faces: tuple[int, ...] = ()


Command = Click | Perform | Update
_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)


def carry_out(subject: Subject, command: Command, random: Random) -> Outcome:
    if isinstance(command, Click):
        return clicking.apply(subject, command)
    if isinstance(command, Update):
        return updating.apply(subject, command)
    if command.faces and not playing.action(subject.scratch(), command.action).dice:
        raise Refusal("The server rolls these dice; they cannot be typed in.")
    dice = dice_for(command.faces, random)
    return playing.perform(subject, command.action, command.answers, dice)


def completed(subject: Subject, command: Command) -> Command:
    """With every answer checked and every default filled in, so that it can be kept."""
    if not isinstance(command, Perform):
        return command
    inputs = playing.action(subject.scratch(), command.action).inputs
    return replace(command, answers=checked(inputs, command.answers))


def as_data(command: Command) -> dict[str, Any]:
    if not isinstance(command, Perform):
        return asdict(command)
    return {"action": command.action, "answers": dict(command.answers), "faces": [*command.faces]}


def from_data(data: Any) -> Command:
    """The first release kept a form's fields unchecked. Those are marked `from_form`."""
    try:
        command = _COMMAND.validate_python(data)
    except ValidationError:
        raise Refusal("That is not a click in the builder, an action or an update.") from None
    if isinstance(command, Perform) and data.get("from_form"):
        return replace(command, answers=FormAnswers(command.answers))
    return command
