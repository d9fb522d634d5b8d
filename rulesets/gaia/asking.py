"""The rolls that a GM can ask for."""

from collections.abc import Sequence
from fractions import Fraction

from rulesets.core.action import Answers, found
from rulesets.core.fights.odds import spread
from rulesets.core.fights.stages import sum_of
from rulesets.core.inputs import number
from rulesets.core.ruleset import Attempt, Tests
from rulesets.gaia.character import Character
from rulesets.gaia.rolls import Roll
from rulesets.gaia.rules import Rules
from rulesets.gaia.values import values

USUAL_DIFFICULTY = 15
# They need a foe, a shield, or no verdict.
NO_TESTS = ("melee", "ranged", "block", "initiative")


def _offered(rules: Rules, party: Sequence[Character]) -> dict[str, str]:
    numbers = (each for character in party[:1] for each in values(rules, character).values())
    return {each.key: each.label for each in numbers if each.roll and each.key not in NO_TESTS}


def _attempt(rules: Rules, character: Character, test: str, answers: Answers) -> Attempt:
    found(_offered(rules, [character]).get(test))
    value, chance = values(rules, character)[test], Fraction()
    for natural, share in spread(sum_of(3, 6)).items():
        if Roll(natural, natural + value.total, "").beats(answers["against"], wins_ties=True):
            chance += share
    return Attempt(value.roll, chance)


TESTS: Tests[Rules, Character] = Tests(
    [number("against", "Difficulty", USUAL_DIFFICULTY, help="The total to reach (house).")],
    _offered,
    _attempt,
)
