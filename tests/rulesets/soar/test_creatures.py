import pytest

from rulesets.core.builder import creation
from rulesets.core.creatures import stat_block
from rulesets.core.discovery import games
from tests.rulesets.helpers import examples
from tests.rulesets.rehearsing import chance_to_win

SOAR = games()["soar"]


def at_level(level):
    """The scout and the soldier, with their profession kept at their level."""
    found = [creation.finish(each).subject.scratch() for each in examples(SOAR)[:2]]
    for each in found:
        each.character.build.level = each.character.build.professions[0].level = level
    return found


def foe(weight, party):
    creature = next(each for each in SOAR.bestiary.creatures if each.numbers["weight"] == weight)
    return stat_block.of(SOAR, SOAR.defaults, creature, [each.character for each in party])


@pytest.mark.parametrize("level", [1, 8])
@pytest.mark.parametrize(
    ("weight", "least", "most"), [("minion", 0.8, 0.99), ("equal", 0.35, 0.68)]
)
def test_one_character_against_a_creature_of_its_level(level, weight, least, most):
    pair = at_level(level)
    assert foe(weight, pair).character.build.level == level
    assert least < sum(chance_to_win([each], [foe(weight, pair)], 40) for each in pair) / 2 < most


@pytest.mark.parametrize("level", [1, 8])
def test_a_boss_is_a_match_for_four(level):
    party = at_level(level) * 2
    assert 0.3 < chance_to_win(party, [foe("boss", party)], 40) < 0.75
