"""The rolls that a GM can ask for."""

from collections.abc import Sequence
from fractions import Fraction

from rulesets.core.action import Answers
from rulesets.core.inputs import number
from rulesets.core.ruleset import Attempt, Tests
from rulesets.core.words import title
from rulesets.roma import blows, rolls
from rulesets.roma.catalog import AVERAGE, STATS
from rulesets.roma.character import Character
from rulesets.roma.rules import Rules


def _offered(rules: Rules, party: Sequence[Character]) -> dict[str, str]:
    return {key: title(key) for key in (*STATS, *rules.every_skill)}


def _attempt(rules: Rules, character: Character, test: str, answers: Answers) -> Attempt:
    usual = {each.key: each.default for each in rolls.test(rules, character, test).inputs}
    chance = rolls.chance_of(rules, character, {**usual, **answers})
    return Attempt(f"test.{test}", Fraction(blows.highest_hit(rules, chance), blows.DIE))


TESTS: Tests[Rules, Character] = Tests(
    [number("against", "Difficulty", AVERAGE, help="Or the opposing stat.")], _offered, _attempt
)
