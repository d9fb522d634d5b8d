"""The answer to "what can be done now, and what happens?".

An action's key is its family and, after a dot, what it is about: `cast.bolt`. A family is a
function that makes the action for a scratch character, or refuses with the reason.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from rulesets.core.dice import Dice
from rulesets.core.errors import GONE, Refusal
from rulesets.core.inputs import Input, number, text
from rulesets.core.values import Value
from rulesets.core.words import signed

T = TypeVar("T")

Kind = Literal[
    "build", "text", "finish", "note", "approval", "award", "gear", "play", "roll", "fight", "undo"
]
Answers = Mapping[str, Any]

MODIFIER = number("modifier", "Modifier", 0, -1000, 1000, required=False)
REASON = text("reason", "Reason", help="Kept in the history.")


@dataclass(frozen=True, slots=True)
class Told:
    """What happened, in the words that the history keeps. No text means that nothing did."""

    text: str
    price: str = ""
    # What a roll came to, in a word or two.
    result: str = ""
    # Said to whoever made the change, and not kept.
    notice: str = ""
    # In a campaign, a player must ask the GM for it.
    needs_consent: bool = False
    # A player cannot do it while the character is in a fight.
    between_fights: bool = False
    # In a fight it belongs to a turn or a round, so a player cannot do it from the sheet.
    in_turn: bool = False


@dataclass(frozen=True, slots=True)
class Action:
    title: str
    kind: Kind
    run: Callable[[Answers, Dice], Told]
    inputs: Sequence[Input] = ()
    # On the button that does it.
    verb: str = "Save"
    help: str = ""
    # The number that is rolled, to show its working.
    about: Value | None = None
    # What to throw and type in, for a player with real dice. Empty if that is not allowed.
    dice: str = ""
    # In a campaign, only a GM may do it.
    gm: bool = False


def found(thing: T | None) -> T:
    if thing is None:
        raise Refusal(GONE)
    return thing


def modifier_of(answers: Answers) -> int:
    return answers.get("modifier") or 0


def plus(*numbers: int) -> str:
    """The numbers that are not 0, to write after a die: " + 5 − 2"."""
    return "".join(f" {signed(each)[0]} {abs(each)}" for each in numbers if each)


def award(
    title: str, unit: Callable[[int], str], give: Callable[[int], None], help: str = ""
) -> Action:
    """Granting an amount of something, or with a negative amount taking it back."""

    def run(answers: Answers, dice: Dice) -> Told:
        amount = answers["amount"]
        if not amount:
            raise Refusal("An award of 0 would change nothing.")
        give(amount)
        return Told(f"{'Awarded' if amount > 0 else 'Took back'} {unit(abs(amount))}")

    amount = number("amount", "Amount", help="A negative amount takes it back.")
    return Action(title, "award", run, [amount, REASON], "Award", help, gm=True)
