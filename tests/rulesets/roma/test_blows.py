import pytest

from rulesets.core.errors import Refusal
from rulesets.core.fights import turns
from tests.rulesets.fighting import (
    Loaded,
    arena_of,
    barred,
    do,
    end,
    has,
    hits,
    said,
    state,
    strike,
)
from tests.rulesets.helpers import wearing
from tests.rulesets.roma.builds import roma

LEAST = [1, 1, 1, 1]


def gladiator(*items, **more):
    return roma(items=wearing(*(items or ["gladius"])), **more)


def needs_under(chance, arena, **how):
    return hits(arena, [chance - 1, *LEAST], **how) and not hits(arena, [chance], **how)


@pytest.mark.parametrize(
    ("me", "coins", "damage", "condition"),
    [
        (gladiator(), [1, 1, 1, 1], 4, "Healthy"),
        (gladiator(), [2, 1, 1, 1], 5, "Lightly Wounded"),
        (gladiator(), [2, 2, 2, 1], 7, "Wounded"),
        (gladiator("warhammer", strength=7), [2] * 6, 13, "Dead"),
        (gladiator(rules={"stat_points": 0, "damage_roll": "flat"}), [4], 7, "Wounded"),
        (gladiator(strength=4, charisma=8), [2, 1, 1, 1], 4, "Healthy"),
        (
            gladiator(strength=5, charisma=7, rules={"stat_points": 0, "weak_below": 6}),
            LEAST,
            3,
            "Healthy",
        ),
    ],
)
def test_the_games_damage_example(me, coins, damage, condition):
    arena = arena_of(me, gladiator("leather"))
    strike(arena, [1, *coins])
    assert f"{damage} against Defense 4" in said(arena)
    assert arena["b"].condition == condition


@pytest.mark.parametrize(
    ("mine", "theirs", "chance"),
    [
        ({}, {}, 60),
        ({"perception": 7}, {}, 75),
        ({"perception": 8}, {}, 90),
        ({}, {"dexterity": 7}, 45),
        ({}, {"dexterity": 8}, 30),
        ({"ranks": {"sword": 3}}, {"ranks": {"dodge": 1}}, 70),
        ({"perception": 9}, {"dexterity": 4, "charisma": 8}, 100),
        ({"rules": {"stat_points": 0, "hit_roll": "at_or_under"}}, {}, 61),
    ],
)
def test_the_chance_to_hit(mine, theirs, chance):
    assert needs_under(chance, arena_of(gladiator(**mine), gladiator(**theirs)))


def test_half_sum_halves_the_armor_too():
    arena = arena_of(gladiator(rules={"stat_points": 0, "defense": "half_sum"}), gladiator("mail"))
    strike(arena, [1, *LEAST])
    assert "4 against Defense 4" in said(arena)


def test_wounds_add_up_and_count_at_once_but_for_action_points():
    arena = arena_of(gladiator("dagger"), gladiator())
    turns.next_round(arena, Loaded())
    strike(arena, [1, 2, 1, 1])
    strike(arena, [1, 2, 1, 1])
    assert (arena["b"].condition, has(arena, "Action points")) == ("Wounded", 7)
    assert needs_under(45, arena, by="b", at="a")
    turns.next_round(arena, Loaded())
    assert (has(arena, "Action points", "a"), has(arena, "Action points")) == (7, 5)


def test_action_points_pay_for_metres_and_attacks():
    arena = arena_of(gladiator(), gladiator())
    do(arena, "walk", metres=2)
    strike(arena, [99])
    assert has(arena, "Action points", "a") == 1
    assert "takes 4 action points" in barred(arena)
    with pytest.raises(Refusal, match="takes 2 action points"):
        do(arena, "walk", metres=2)


def test_one_who_spends_nothing_else_may_always_attack_once():
    arena = arena_of(gladiator(dexterity=4, charisma=8), gladiator())
    assert "misses" in strike(arena, [99])
    assert "takes 4 action points" in barred(arena)


def test_an_active_dodge_is_paid_once_and_lasts_the_round():
    arena = arena_of(gladiator(), gladiator(), gladiator())
    strike(arena, [45], defense="dodge")
    assert needs_under(45, arena, by="c")
    strike(arena, [45], by="c", defense="dodge")
    assert has(arena, "Action points") == 4
    turns.next_round(arena, Loaded())
    assert needs_under(60, arena)


def test_an_active_block_needs_a_shield_and_unspent_points():
    arena = arena_of(gladiator(), gladiator("shield", dexterity=7, ranks={"block": 2}))
    assert "block" not in arena.combat.defenses(arena["a"], "1")
    assert needs_under(35, arena, defense="block")
    assert needs_under(20, arena, defense="dodge_block")
    do(arena, "walk", by="b", metres=5)
    assert list(arena.combat.defenses(arena["b"], "1")) == ["stand"]


@pytest.mark.parametrize(("aim", "kept"), [("disarm", ["shield"]), ("shield", ["gladius"])])
def test_disarming(aim, kept):
    arena = arena_of(gladiator("dagger"), gladiator("gladius", "shield"))
    strike(arena, [1], aim=aim)
    assert [item.key for item in arena["b"].character.owned if item.equipped] == kept
    assert state(arena).wounds == 0
    assert "holds no" in barred(arena, aim=aim)


def test_fists_cannot_be_knocked_away():
    arena = arena_of(gladiator(), gladiator("unarmed", "gladius"))
    strike(arena, [1], aim="disarm")
    assert list(arena.combat.weapons(arena["b"]).values()) == ["Unarmed"]


def test_a_grapple_ends_with_the_bout():
    arena = arena_of(gladiator("dagger"), gladiator())
    strike(arena, [1], aim="grapple")
    strike(arena, [1], aim="grapple")
    assert [each.name for each in state(arena).conditions] == ["Grappled"]
    end(arena)
    assert (state(arena).conditions, state(arena, "a").action_points_spent) == ([], 0)


def test_the_gm_sets_the_cost_of_an_active_block():
    # 7 action points, less 2 for the shield.
    rules = {"block_cost": 2, "stat_points": 0}
    arena = arena_of(roma(rules=rules), roma(items=wearing("shield"), rules=rules))
    ways = arena.combat.defenses(arena["b"], "unarmed")
    assert ways["block"] == "Block actively, 2 action points (house)"
    strike(arena, [100], defense="dodge_block")
    assert has(arena, "Action points") == 5 - 3 - 2
