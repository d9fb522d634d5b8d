"""Rolling whatever dice someone types."""

from collections.abc import Iterable

from rulesets.core.action import Action, Answers, Told
from rulesets.core.dice import Dice
from rulesets.core.inputs import text
from rulesets.core.play import notation
from rulesets.core.play.expression import Expression
from rulesets.core.subject import Subject
from rulesets.core.values import Value
from rulesets.core.words import count, listed, minus

NOTATION = text("notation", "Dice", help=notation.EXAMPLES + " A label may follow.", required=True)
IN_ORDER = "the dice above, in order"


def _result(roll: Expression, total: int) -> str:
    if not roll.counts_successes:
        return minus(f"{total:,}")
    first = roll.dice[0]
    if roll.terms == (first,) and first.number == 1 and first.sign > 0 and not first.explodes:
        return "Success" if total else "Failure"
    return count(total, "success", "successes")


def _in_words(times: int, roll: Expression) -> str:
    words = f"{roll.label}: {roll}" if roll.label else str(roll)
    if roll.counts_successes:
        words += f", counting {listed(dict.fromkeys(roll.what_counts()))}"
    return f"{words}, {times} times" if times > 1 else words


def free_roll(written: str, dice: Dice, numbers: Iterable[Value] = ()) -> Told:
    line = notation.read(written, numbers)
    results = []
    for times, roll in line.rolls:
        for _ in range(times):
            total = dice.came_to(roll.roll(dice), roll.label or line.label or str(roll))
            results.append(_result(roll, total))
    words = "; ".join(_in_words(*each) for each in line.rolls)
    if line.label:
        words = f"{line.label}: {words}"
    elif not line.rolls[0][1].label:
        words = f"Rolled {words}"
    return Told(words, result=" · ".join(results))


def free(scratch: Subject, target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        return free_roll(answers["notation"], dice, scratch.values.values())

    return Action("Roll any dice", "roll", run, [NOTATION], "Roll", dice=IN_ORDER)
