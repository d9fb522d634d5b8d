import pytest

from rulesets.core.discovery import games
from rulesets.core.fights.attacking import resolve
from rulesets.core.library import Homebrew, stocked
from rulesets.soar.values import wielded
from tests.rulesets.fighting import (
    Loaded,
    arena_of,
    attack,
    barred,
    copy_of,
    do,
    hits,
    lost,
    state,
    strike,
)
from tests.rulesets.soar.builds import ability, profession, skill, soar, stats


def holding(**gear):
    return [{"equipped": True, "custom": {"name": "Thing", **gear}}]


@pytest.mark.parametrize(
    ("rules", "how", "needed"),
    [
        ({}, {}, 6),
        ({"rounding": "down"}, {}, 7),
        ({}, {"defense": "endurance"}, 5),
        ({}, {"stat": "essence"}, 8),
        ({}, {"modifier": -1}, 7),
        ({}, {"modifier": -1, "skill": "skill_1"}, 6),
        ({"check_level": "stat"}, {"modifier": -1, "skill": "skill_1"}, 7),
        ({"check_level": "higher"}, {"modifier": -1, "skill": "skill_1"}, 7),
        ({}, {"modifier": -50}, 10),
    ],
)
def test_the_check_against_agility_8(rules, how, needed):
    me = soar(rules=rules, stats=stats(essence=2, willpower=8))
    arena = arena_of(me, soar(stats=stats(agility=8, power=2)))
    assert hits(arena, [needed, 1], **how)
    assert not hits(arena, [needed - 1], **how)


def test_of_two_spellings_of_the_weapons_skill_the_higher_counts_as_on_the_sheet():
    me = soar(
        professions=[profession(level=2)],
        skills=[skill(name="track")],
        awards={"pp": 12},
        items=holding(kind="weapon", skill="Track"),
    )
    assert hits(arena_of(me, soar()), [4, 1])


def test_at_the_best_handicap_only_the_damage_is_rolled():
    arena = arena_of(soar(), soar())
    strike(arena, [4], modifier=10)
    assert lost(arena) == 4


@pytest.mark.parametrize(("faces", "harm"), [([6, 2], 5), ([1, 1], 0)])
def test_a_hit_deals_the_weapons_dice_less_armor(faces, harm):
    me = soar(items=holding(kind="weapon", dice="2d6"))
    arena = arena_of(me, soar(items=holding(kind="armor", reduction=3)))
    strike(arena, [5, *faces])
    assert lost(arena) == harm


def test_an_ability_adds_its_dice_or_has_its_other_effect():
    arena = arena_of(soar(abilities=[ability(dice="1d8", alternative="Two foes")]), soar(), soar())
    strike(arena, [5, 1, 7], ability="1")
    assert lost(arena) == 8
    assert "second target" in barred(arena, at="bc", ability="1")
    strike(arena, [5, 2, 5, 3], at="bc", ability="1", alternative=True)
    assert (lost(arena), lost(arena, "c")) == (10, 3)


def test_a_healing_ability_raises_the_fallen():
    arena = arena_of(soar(abilities=[ability(dice="1d6", heals=True)]), soar())
    state(arena).damage = 12
    assert arena["b"].down
    do(arena, "tend.1", faces=[5], who="b")
    assert (lost(arena), arena["b"].fighting) == (7, True)


def test_a_library_weapon_replaces_the_unarmed_die():
    game = games()["soar"]
    rules = stocked(game, {}, [Homebrew("weapon", "unarmed", {"name": "Unarmed", "dice": "2d6"})])
    [fists] = wielded(rules, game.new(rules))
    assert fists.gear.dice == "2d6"


def test_a_ruling_for_one_target_leaves_the_others_dice_in_place():
    arena = arena_of(soar(abilities=[ability(dice="1d8", alternative="Two foes")]), soar(), soar())
    made = attack(arena, at="bc", ability="1", alternative=True)
    resolve(copy_of(arena), made, Loaded(1, 10, 3))
    made.rulings["b"] = {"outcome": "hit"}
    resolve(arena, made, Loaded(2))
    assert (lost(arena), lost(arena, "c")) == (2, 3)
