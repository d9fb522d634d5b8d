"""The GM can replace what the game leaves open."""

import pytest

from rulesets.core.files.character_file import Unreadable
from tests.rulesets.helpers import click, refusal, totals
from tests.rulesets.playing import finished, left
from tests.rulesets.soar.builds import soar


def test_the_gm_sets_the_derived_formulas():
    rules = {
        "hit_points_per_endurance": 3,
        "hit_points_per_level": 4,
        "endurance_per_wound": 4,
        "energy_per_level": 2,
    }
    found = totals(soar(rules=rules, level=3), "hit_points", "wounds", "mental_energy")
    assert found == (3 * 5 + 4 * 3, 2, 5 + 2 * 3)


def test_a_wound_takes_some_endurance():
    with pytest.raises(Unreadable):
        soar(rules={"endurance_per_wound": 0})


def test_the_gm_sets_the_price_of_a_stat():
    hero = finished(soar(rules={"stat_price": 2}, awards={"exp": 25}))
    stronger = click(hero, "raise", "build.stat_raises.strength")
    assert left(stronger, "exp") == 25 - 2 * 6
    assert "needs 14 EXP" in refusal(stronger, "raise", "build.stat_raises.strength")
