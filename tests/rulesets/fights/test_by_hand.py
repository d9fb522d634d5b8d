import pytest

from tests.rulesets.fighting import arena_of, lost, said, state, strike
from tests.rulesets.gaia.builds import armed, d
from tests.rulesets.roma.builds import roma
from tests.rulesets.soar.builds import soar
from tests.rulesets.srpg.builds import srpg


@pytest.mark.parametrize(
    ("fighter", "faces", "harm"),
    [
        (armed(), [d(3), d(18)], 7),
        (soar(), [[1, 3]], 3),
        (srpg(), [[1] * 4 + [6] * 5, [6] * 4], 5),
    ],
)
def test_a_miss_turned_into_a_hit_does_the_rules_damage(fighter, faces, harm):
    arena = arena_of(fighter, fighter)
    assert "hits" in strike(arena, *faces, outcome="hit")
    assert lost(arena) == harm
    assert "by hand" in said(arena)


def test_a_hit_turned_into_a_miss_is_still_paid_for():
    arena = arena_of(roma(), roma())
    assert "misses" in strike(arena, [1], outcome="miss")
    assert (state(arena).wounds, state(arena, "a").action_points_spent) == (0, 3)


def test_harm_by_hand_replaces_the_rules():
    arena = arena_of(armed("katana"), armed("full_plate"))
    strike(arena, d(10), d(4), harm=9)
    assert (lost(arena), arena["b"].character.owned[0].wear) == (9, 0)
    arena = arena_of(roma(), roma())
    strike(arena, [100], harm=3)
    assert arena["b"].condition == "Gravely Wounded"
