from random import Random

import pytest

from rulesets.core.fights import turns
from tests.rulesets.fighting import arena_of, barred, do, has, hits, lost, said, strike
from tests.rulesets.gaia.builds import armed, d, gaia
from tests.rulesets.helpers import wearing

TWO_WEAPONS = ["double_attack", "ambidexterity"]


@pytest.mark.parametrize(
    ("me", "how", "bonus"),
    [
        (armed("sniper_rifle"), {}, 5),
        (armed("katana"), {"called_shot": True}, 4),
        (armed("katana", bought={"kensei": 3}), {"called_shot": True}, 7),
        (armed("katana", bought={"kensei": 6}), {"called_shot": True}, 8),
        (armed("dai_kyu"), {"moving": True}, -1),
        (armed("dai_kyu", skills=["steady_hand"]), {"moving": True}, 2),
        (armed("yari"), {"throw": True}, 3),
        (armed("yari"), {"throw": True, "moving": True}, -1),
        (armed("yari"), {"moving": True}, 8),
    ],
)
def test_what_is_added_to_the_attack(me, how, bonus):
    arena, tie = arena_of(me, armed()), d(10 + bonus - 3)
    assert not hits(arena, d(10), tie, **how)
    assert hits(arena, d(11), tie, **how)


@pytest.mark.parametrize(("weapon", "feet"), [("light_pistol", 50), ("dai_kyu", 450)])
def test_range(weapon, feet):
    arena = arena_of(armed(weapon), armed())
    assert hits(arena, d(12), d(4), distance=feet)
    assert f"only {feet} ft" in barred(arena, distance=feet + 1)


@pytest.mark.parametrize(
    ("natural", "escapes", "harms"), [(10, False, [18, 9]), (10, True, [18, 0]), (3, False, [0, 0])]
)
def test_a_blast_is_one_roll_and_a_defense_halves_it(natural, escapes, harms):
    arena = arena_of(armed("grenade"), armed(), armed())
    assert arena.combat.spreads(arena["a"], "1", {}).endswith("5 m")
    strike(arena, d(natural), d(5), d(15), at="bc", escapes=escapes)
    assert [lost(arena, key) for key in "bc"] == harms


def test_the_half_of_a_blast_meets_armor():
    arena = arena_of(armed("grenade"), armed("full_plate"))
    strike(arena, d(10), d(18))
    assert (has(arena, "Full Plate"), lost(arena)) == (96, 5)
    assert "none left" in barred(arena)


def test_spreading_hinders_the_defense_and_catches_one_more_per_15_damage():
    arena = arena_of(armed("double_barreled_shotgun"), armed(), armed(), armed())
    assert "at most 2" in barred(arena, at="bcd")
    strike(arena, d(10), d(10), d(11), d(4), at="bcd", both_barrels=True)
    assert [lost(arena, key) for key in "bcd"] == [33, 0, 33]
    assert "reload" in barred(arena)
    do(arena, "reload.1")
    assert hits(arena, d(10), d(4))


def test_a_slow_weapon_is_prepared_before_each_attack():
    arena = arena_of(armed("crossbow"), armed())
    assert "Slow" in barred(arena)
    do(arena, "prepare.1")
    strike(arena, d(10), d(4))
    assert lost(arena) == 13
    assert "Slow" in barred(arena)


def test_a_static_weapon_allows_no_moving_and_no_defense_that_round():
    arena = arena_of(armed("rocket_launcher"), armed())
    do(arena, "prepare.1")
    assert "static" in barred(arena, moving=True)
    strike(arena, d(12), d(10))
    assert lost(arena) == 33 // 2
    assert hits(arena, d(4), [], by="b", at="a")
    assert not hits(arena, d(3), [], by="b", at="a")
    turns.next_round(arena, Random(0))
    assert not hits(arena, d(4), d(17), by="b", at="a")


@pytest.mark.parametrize(("target", "driven"), [(gaia(), True), (armed("katana"), False)])
def test_reach_drives_back_a_weaker_blocker(target, driven):
    arena = arena_of(armed("naginata"), target)
    strike(arena, d(5), d(17), defense="block")
    assert ("driven back" in said(arena)) is driven


def test_a_thrown_spear_leaves_the_hand_and_strikes_one_foe():
    arena = arena_of(armed("yari", skills=["double_attack"]), armed(), armed())
    assert "at most 1" in barred(arena, at="bc", throw=True)
    assert "only 50 ft" in barred(arena, throw=True, distance=51)
    strike(arena, d(12), d(4), throw=True)
    assert lost(arena) == 11
    assert list(arena.combat.weapons(arena["a"])) == ["unarmed"]


def test_each_aiming_turn_adds_2_to_one_attack():
    arena = arena_of(armed("dai_kyu", skills=["aim"]), armed())
    do(arena, "aim")
    do(arena, "aim")
    assert hits(arena, d(4), [], by="b", at="a")
    assert not hits(arena, d(10), d(14))
    assert "hits" in strike(arena, d(10), d(13))
    assert not hits(arena, d(10), d(10))


def test_double_attack_rolls_apart_for_two_foes():
    arena = arena_of(armed("katana", skills=["double_attack"]), armed("katana"), armed())
    strike(arena, d(4) + d(17), d(10), d(10), at="bc")
    assert (lost(arena), lost(arena, "c")) == (0, 17)
    assert "at most 1" in barred(arena, by="b", at="ac")


@pytest.mark.parametrize(("second", "damage"), [("knife", 12), ("grenade", 18)])
def test_double_attack_rolls_apart_for_two_weapons(second, damage):
    arena = arena_of(armed("katana", second, skills=TWO_WEAPONS), armed())
    strike(arena, d(3) + d(17), d(10) + d(10), both_weapons=True)
    assert lost(arena) == damage


def test_a_second_blow_goes_on_when_the_first_breaks_the_shield():
    target = gaia(items=wearing("leather_bracers"))
    arena = arena_of(armed("katana", "knife", skills=TWO_WEAPONS), target)
    strike(arena, d(17) + d(17), d(4) + d(4), both_weapons=True, at_shield=True)
    assert (has(arena, "Leather Bracers"), lost(arena)) == (0, 12)
