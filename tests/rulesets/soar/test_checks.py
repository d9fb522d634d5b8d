import pytest

from rulesets.soar import RULESET
from rulesets.soar.checks import handicap, roll_needed


def test_the_roll_needed_from_plus_five_to_minus_five():
    assert [roll_needed(n) for n in range(5, -6, -1)] == [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]


@pytest.mark.parametrize(
    ("mine", "against", "toward_zero", "down"),
    [(5, 8, -1, -2), (8, 5, 1, 1), (5, 6, 0, -1), (5, 9, -2, -2), (30, 1, 5, 5), (1, 30, -5, -5)],
)
def test_the_handicap(mine, against, toward_zero, down):
    assert handicap(RULESET.defaults, mine, against) == toward_zero
    assert handicap(RULESET.rules({"rounding": "down"}), mine, against) == down
