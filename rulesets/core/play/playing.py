"""Finding and performing an action: the game's own, or one that every game has."""

from collections.abc import Callable
from dataclasses import replace

from rulesets.core.action import Action, Answers, found
from rulesets.core.changes.answers import checked
from rulesets.core.changes.outcome import Outcome, conclude
from rulesets.core.dice import Dice, TypedDice
from rulesets.core.errors import Refusal
from rulesets.core.play import equipping, inventory, refereeing, tracking
from rulesets.core.subject import Subject

SHARED: dict[str, Callable[[Subject, str], Action]] = {
    **tracking.ACTIONS,
    **inventory.ACTIONS,
    **equipping.ACTIONS,
    **refereeing.ACTIONS,
}


def action(scratch: Subject, key: str) -> Action:
    # A draft cannot be played, but it may need a waiver before it can be finished.
    if not scratch.character.finished and key != "waive":
        raise Refusal("Finish the character first.")
    family, _, target = key.partition(".")
    if own := scratch.game.actions.get(family):
        return own(scratch.rules, scratch.character, target)
    return found(SHARED.get(family))(scratch, target)


def perform(subject: Subject, key: str, given: Answers, dice: Dice) -> Outcome:
    scratch = subject.scratch()
    chosen = action(scratch, key)
    answers = checked(chosen.inputs, given)
    told = chosen.run(answers, dice)
    dice.close()
    character = scratch.character
    # Choices that have been played with are committed. Being given something is not playing.
    if character.finished and (
        chosen.kind != "award" or character.build != subject.character.build
    ):
        character.committed = character.build
    return replace(
        conclude(subject, scratch, chosen.kind, told),
        reason=answers.get("reason") or "",
        throws=dice.throws,
        rolls=dice.rolls,
        gm=chosen.gm,
        action=key,
        typed=isinstance(dice, TypedDice),
    )
