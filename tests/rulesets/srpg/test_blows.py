"""Everyone has 4 dice in each pool unless it says otherwise, and `strike` checks each size."""

from random import Random

import pytest

from rulesets.core.fights import turns
from rulesets.core.fights.duel import duel
from tests.rulesets.fighting import arena_of, barred, do, lost, said, strike
from tests.rulesets.helpers import wearing
from tests.rulesets.srpg.builds import srpg


def soldier(*items, **more):
    return srpg(items=wearing(*items), **more)


def pools(arena, mine, theirs, **how):
    """A miss, with that many dice on each side."""
    strike(arena, [1] * mine, [1] * theirs, **how)
    return said(arena)


def test_the_four_pools_of_a_melee_attack():
    arena = arena_of(soldier("axe", strength=5), soldier("sword", "mail"))
    strike(arena, [4, 5, 6, 3, *[3, 3, 3, 3, 2, 1, 1]], [4, 3, 3, 1, *[5, 4, 4, 1]])
    assert lost(arena) == 4 - 1


def test_equal_successes_miss():
    arena = arena_of(soldier("sword"), soldier("plate"))
    assert "misses" in strike(arena, [4, 1, 1, 1], [5, 4, 4, 4])


def test_without_armor_there_is_no_roll_against_damage():
    arena = arena_of(soldier("sword"), soldier())
    strike(arena, [4, 1, 1, 1, *[4] * 5], [1] * 4)
    assert lost(arena) == 5


def test_a_second_weapon_rolls_at_its_own_rating_and_the_primary_deals_damage():
    arena = arena_of(soldier("spear", "knife"), soldier("sword", "shield"))
    strike(arena, [3, 3, 1, 1, *[4], *[4, 4, 3, 1, 1]], [3, 3, 3, 3, *[3, 3]])
    assert lost(arena) == 2
    assert "attack: 4d6 at 4+" in pools(arena, 4, 6, weapon="2")


def test_each_opponent_after_the_first_costs_a_die_for_the_round():
    arena = arena_of(soldier(), soldier(), soldier(), soldier())
    for attacker, dice in [("c", 4), ("a", 3), ("c", 4), ("d", 2), ("a", 3)]:
        assert f"defense: {dice}d6" in pools(arena, 4, dice, by=attacker)
        arena["b"].fighter.this_round = dict(sorted(arena["b"].fighter.this_round.items()))
    turns.next_round(arena, Random(0))
    assert "defense: 4d6" in pools(arena, 4, 4, by="d")


def test_each_shot_after_the_first_costs_a_die_apart_from_melee():
    arena = arena_of(soldier("bow"), soldier(), soldier())
    for attacker, dice in [("a", 4), ("c", 4), ("a", 3), ("a", 2)]:
        assert f"defense: {dice}d6" in pools(arena, 4, dice, by=attacker)


@pytest.mark.parametrize(
    ("how", "difficulty"),
    [
        ({}, 2),
        ({"distance": 6}, 3),
        ({"distance": 30}, 4),
        ({"distance": 50}, 5),
        ({"distance": 51}, 6),
        ({"distance": 51, "stretch": 2}, 4),
        ({"cover": 1, "light": 2}, 5),
        ({"fog": 3, "light": 4, "allowed": True}, 6),
    ],
)
def test_a_shots_difficulty_sets_both_targets(how, difficulty):
    text = pools(arena_of(soldier("crossbow"), soldier()), 5, 4, **how)
    assert f"attack: 5d6 at {difficulty}+" in text
    assert f"defense: 4d6 at {8 - difficulty}+" in text


def test_impossible_shots():
    arena = arena_of(soldier("bow"), soldier())
    assert "only 100 m" in barred(arena, distance=101)
    assert "Difficulty 7" in barred(arena, distance=51, cover=1)


@pytest.mark.parametrize(
    "setting", [{"distance": "30.2"}, {"fog": "true"}, {"cover": "slight", "light": "glare"}]
)
def test_three_ways_to_write_difficulty_5(setting):
    # One die against none.
    archer, target = soldier("bow", dexterity=1, perception=1), soldier(agility=0, perception=0)
    assert duel(archer, target, setting)[0].hit * 6 == 2


@pytest.mark.parametrize(
    ("weapon", "switch", "dice", "harm"),
    [
        ("bow", "dice", 1, 1),
        ("throwing_knife", "dice", 3, 3),
        ("throwing_knife", "successes", 1, 3),
    ],
)
def test_only_a_thrown_weapon_adds_half_strength(weapon, switch, dice, harm):
    arena = arena_of(soldier(weapon, strength=5, rules={"thrown_strength": switch}), soldier())
    strike(arena, [2, 1, 1, 1, *[6] * dice], [1] * 4)
    assert lost(arena) == harm


def test_abilities_add_dice_only_when_ticked():
    fencer = soldier(abilities=[{"name": "Fencing", "level": 2}])
    arena = arena_of(fencer, soldier(abilities=[{"name": "Bad knee", "level": -1}]))
    assert "attack: 4d6" in pools(arena, 4, 4)
    assert "attack: 6d6" in pools(arena, 6, 3, abilities=["1"], defense_abilities=["1"])


def veteran(*items):
    levels = {"Footwork": 2, "Bad knee": -1, "Toughness": 3}
    return soldier(*items, abilities=[{"name": key, "level": n} for key, n in levels.items()])


def test_a_defender_ticks_several_abilities_for_the_defense_and_others_for_armor():
    arena = arena_of(soldier("sword"), veteran("mail"))
    ticks = {"defense_abilities": ["1", "2"], "armor_abilities": ["3"]}
    strike(arena, [4, 1, 1, 1, *[4] * 5], [*[1] * (4 + 2 - 1), 5, 5, *[1] * (4 + 3 - 2)], **ticks)
    assert lost(arena) == 5 - 2


@pytest.mark.parametrize(
    ("how", "dice"), [({}, 4 + 2 + 3), ({"defense_abilities": []}, 4), ({"defense": "plain"}, 4)]
)
def test_standing_ticks_count_unless_the_defender_says_otherwise(how, dice):
    arena = arena_of(soldier(), veteran())
    arena["b"].fighter.ticks = {"defense_abilities": ["1", "3"]}
    assert f"defense: {dice}d6" in pools(arena, 4, dice, **how)


def test_the_odds_count_the_defenders_abilities_only_when_named():
    # One die at 5+ against none, and then against one.
    weakling = soldier(strength=1, dexterity=1, agility=1)
    abilities = [{"name": "Footwork", "level": 2}, {"name": "Limp", "level": -1}]
    target = soldier(dexterity=0, agility=0, constitution=0, abilities=abilities)
    assert duel(weakling, target, {})[0].hit * 3 == 1
    assert duel(weakling, target, {"defense_abilities": "footwork,limp"})[0].hit * 9 == 2


def mounted(weapon):
    arena = arena_of(soldier(weapon), soldier(), soldier(strength=8), soldier(), sides="abab")
    do(arena, "ride", mount="c")
    return arena


def test_a_rider_has_a_die_more_against_those_on_foot_or_on_a_smaller_mount():
    arena = mounted("sword")
    assert "Mounted" in pools(arena, 5, 4)
    assert "Mounted" in pools(arena, 4, 5, by="b", at="a")
    do(arena, "ride", by="b", mount="d")
    assert "Mounted" not in pools(arena, 4, 4)
    assert "Mounted" in pools(arena, 5, 4, smaller="theirs")


def test_a_charge_uses_the_mounts_strength():
    arena = mounted("lance")
    strike(arena, [4, 1, 1, 1, 1, *[3] * 7, 1, 1], [1] * 4, charge=True)
    assert lost(arena) == 7


@pytest.mark.parametrize(
    ("weapon", "pace", "dice"),
    [
        ("bow", "still", 4),
        ("bow", "slow", 2),
        ("bow", "moving", 0),
        ("throwing_knife", "slow", 3),
        ("throwing_knife", "moving", 2),
    ],
)
def test_shooting_from_a_mount(weapon, pace, dice):
    assert f"attack: {dice}d6" in pools(mounted(weapon), dice, 4, pace=pace)
