import pytest

from rulesets.core.errors import Refusal
from rulesets.core.inputs import shape_from
from rulesets.soar import own_dice
from rulesets.soar.gear import Weapon
from rulesets.soar.library import AbilityEntry
from tests.rulesets.fighting import arena_of, lost, strike
from tests.rulesets.playing import finished, on, result
from tests.rulesets.soar.builds import ability, soar, stats
from tests.rulesets.soar.test_blows import holding

DESCRIPTIONS = ["or 1d10", "(1d10 in two hands)", "fire, 1d4 next turn", "heals 2/day"]
DESCRIPTIONS += ["poison - Strength drain", "slashing / Strength", "plus Strength"]


def armed(dice):
    return soar(stats=stats(strength=7, essence=3), items=holding(kind="weapon", dice=dice))


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [
        ("1d8+Strength", [2], 9),
        ("1d8 + strength/2", [2], 5),
        ("1d10 fire + 1d6 cold", [7, 2], 9),
        ("1d8[fire] + Strength", [2], 9),
        ("1d10x10", [4], 40),
        ("2d6!", [6, 3, 2], 11),
        ("4d6k3", [1, 4, 5, 6], 15),
    ],
)
def test_a_weapon_rolls_all_of_its_dice_on_the_sheet_and_in_a_fight(dice, faces, total):
    me = finished(armed(dice))
    assert result(me, on(me, "damage", "Thing"), faces) == str(total)
    arena = arena_of(me, soar(overrides={"hit_points": {"value": 99}}))
    strike(arena, [10, *faces])
    assert lost(arena) == total


def test_an_ability_can_name_a_number():
    me = finished(soar(abilities=[ability(dice="1d4 + Essence")]))
    assert result(me, "ability.1", [3]) == "8"


def test_the_numbers_that_can_be_named_are_those_of_every_character():
    assert {key: each.label for key, each in soar().values.items()} == own_dice.NUMBERS


@pytest.mark.parametrize("description", [*DESCRIPTIONS, "x marks", "a: b"])
def test_what_was_stored_keeps_its_dice_whatever_describes_them(description):
    me = finished(armed(f"1d8+1 {description}"))
    me.character.build.abilities[0].dice = f"1d8+1 {description}"
    me.character.committed = me.character.build
    me = me.settled()
    assert me.audit.status == "legal"
    assert [result(me, key, [4]) for key in (on(me, "damage", "Thing"), "ability.1")] == ["5", "5"]


@pytest.mark.parametrize("description", DESCRIPTIONS)
def test_the_same_is_refused_when_it_is_typed(description):
    for shape in (Weapon, AbilityEntry):
        with pytest.raises(Refusal, match="put # before"):
            shape_from(shape, {"name": "Axe", "dice": f"1d8 {description}"})
        assert shape_from(shape, {"name": "Axe", "dice": f"1d8 # {description}"})
    assert soar(abilities=[ability(dice=f"1d8 {description}")]).audit.status == "unfinished"


def test_a_misspelt_number_is_refused_with_the_nearest():
    with pytest.raises(Refusal, match="Did you mean “Strength”"):
        shape_from(Weapon, {"name": "Axe", "dice": "1d8+Strenght"})


def test_nobody_divides_by_a_number_that_could_be_0():
    assert "plain number" in own_dice.fault("1d8/Damage reduction")
