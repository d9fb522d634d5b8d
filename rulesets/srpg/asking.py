"""The rolls that a GM can ask for."""

from collections.abc import Sequence
from fractions import Fraction

from rulesets.core.action import Answers, found
from rulesets.core.fights.odds import spread
from rulesets.core.fights.stages import pool_of
from rulesets.core.ruleset import Attempt, Tests
from rulesets.srpg.character import Character
from rulesets.srpg.rolls import DIFFICULTY, SIDES
from rulesets.srpg.rules import Rules
from rulesets.srpg.values import values


def _offered(rules: Rules, party: Sequence[Character]) -> dict[str, str]:
    numbers = (each for character in party[:1] for each in values(rules, character).values())
    return {each.key: each.label for each in numbers if each.roll.startswith("test.")}


def _attempt(rules: Rules, character: Character, test: str, answers: Answers) -> Attempt:
    found(_offered(rules, [character]).get(test))
    value = values(rules, character)[test]
    results = spread(pool_of(value.total, SIDES, answers["target"])).items()
    enough = (share for successes, share in results if successes >= answers["needed"])
    return Attempt(value.roll, sum(enough, Fraction()))


TESTS: Tests[Rules, Character] = Tests(DIFFICULTY, _offered, _attempt)
