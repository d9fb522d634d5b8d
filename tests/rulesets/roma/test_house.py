"""The GM can replace what the game leaves open."""

from random import Random

import pytest

from rulesets.core.fights import turns
from tests.rulesets.fighting import arena_of, barred, do, has, hits, said, strike
from tests.rulesets.helpers import wearing
from tests.rulesets.playing import finished, offer, result
from tests.rulesets.roma.builds import roma


@pytest.mark.parametrize(("face", "verdict"), [(75, "succeeds"), (76, "fails")])
def test_the_gm_sets_the_chance_of_a_test(face, verdict):
    # 50 + 10 × (8 − 6) + 3 × 2 is 76, and the roll must be under it.
    rules = {"stat_points": 2, "test_chance": 50, "test_per_stat": 10, "test_per_rank": 3}
    orator = finished(roma(rules=rules, charisma=8, ranks={"persuasion": 2}))
    assert result(orator, "test.persuasion", [face]) == f"{face}, {verdict}"
    assert "50 + 10 × (stat − difficulty) + 3 per rank" in offer(orator, "test.persuasion").help


def test_the_chance_of_a_test_leaves_attacks_alone():
    rules = {"stat_points": 0, "test_chance": 10}
    assert hits(arena_of(roma(rules=rules), roma(rules=rules)), [59, 1, 1])


def test_without_reactions_a_dodge_is_paid_for_in_advance():
    rules = {"stat_points": 0, "reactions": False}
    arena = arena_of(roma(rules=rules), roma(rules=rules))
    turns.next_round(arena, Random(0))
    assert list(arena.combat.defenses(arena["b"], "unarmed")) == ["stand"]
    do(arena, "guard.dodge", by="b")
    assert has(arena, "Action points") == 7 - 3
    assert not hits(arena, [60 - 15])


def slow_with_a_warhammer(**switches):
    """Dexterity 5 gives 5 action points, and the hammer takes 7."""
    rules = {"stat_points": 0, **switches}
    return arena_of(roma(rules=rules, dexterity=5, strength=7, items=wearing("warhammer")), roma())


def test_the_one_sure_attack_says_that_it_is_house():
    arena = slow_with_a_warhammer()
    strike(arena, [100])
    assert "5 action points, which is enough for one attack (house)" in said(arena)


def test_the_gm_can_take_the_one_sure_attack_away():
    arena = slow_with_a_warhammer(always_one_attack=False)
    assert barred(arena) == "That takes 7 action points, and you have 5."
    assert arena.combat.tactic(arena["a"]).key == ""
