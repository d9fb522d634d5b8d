"""The odds shown with a requested roll are those of the roll that is then made."""

import re
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod
from random import Random

import pytest

from rulesets.core.builder.creation import finish
from rulesets.core.changes.answers import checked
from rulesets.core.changes.command import Perform, carry_out
from tests.rulesets.helpers import every_game, examples

MOST_DICE = 4


def by_trying_every_face(subject, action, answers):
    def told(faces):
        return carry_out(subject, Perform(action, answers, faces), Random(0))

    throws = told(()).throws
    number, sides = sum(len(each.faces) for each in throws), throws[0].sides
    if number > MOST_DICE:
        return None
    ways = 0
    for faces in combinations_with_replacement(range(1, sides + 1), number):
        outcome = told(faces).told
        if re.search("succe(ed|ss$)", f"{outcome.text} {outcome.result}"):
            ways += factorial(number) // prod(factorial(faces.count(e)) for e in set(faces))
    return Fraction(ways, sides**number)


@every_game
def test_the_odds_are_exact(game):
    subject, tests, compared = finish(examples(game)[0]).subject, game.tests, set()
    if tests is None:
        pytest.skip("This game has no tests to ask for.")
    usual = checked(tests.difficulty, {})
    first = tests.difficulty[0].key
    for number, test in enumerate(tests.offered(subject.rules, [subject.character])):
        answers = usual | {first: usual[first] + number % 3 - 1}
        attempt = tests.attempt(subject.rules, subject.character, test, answers)
        if len(compared) < 4 and (found := by_trying_every_face(subject, attempt.action, answers)):
            assert attempt.chance == found, test
            compared.add(found)
    assert len(compared) > 1
