import pytest

from rulesets.core.sheet import numbers_in
from tests.rulesets.helpers import (
    totals,
)
from tests.rulesets.playing import (
    after,
    finished,
    in_use,
    lose,
    on,
    refused,
    result,
)
from tests.rulesets.soar.builds import ability, soar


def hero():
    return finished(soar())


def holding(subject, kind, name, slot, **fields):
    subject = after(subject, f"custom.{kind}", name=name, **fields)
    return after(subject, on(subject, "equip", name), slot=slot)


@pytest.mark.parametrize(("against", "needs"), [(8, 6), (5, 5), (2, 4), (30, 10)])
def test_a_check_needs_five_less_the_handicap(against, needs):
    assert result(hero(), "check.agility", [needs], against=against) == f"{needs}, succeeds"
    assert result(hero(), "check.agility", [needs - 1], against=against) == f"{needs - 1}, fails"


def test_at_plus_five_no_roll_is_needed():
    assert result(hero(), "check.agility", against=0, modifier=5) == "Succeeds"


def test_a_skill_adds_its_level():
    climber = hero()
    key = next(each.roll for each in numbers_in(climber.sheet.blocks) if "Climb" in each.label)
    assert result(climber, key, [4], against=4) == "4, succeeds"


def test_a_weapon_rolls_its_skill_and_its_dice():
    armed = holding(hero(), "weapon", "Pick", "right_hand", dice="2d4+1", skill="Climb")
    assert result(armed, on(armed, "attack", "Pick"), [4], against=4) == "4, succeeds"
    assert result(armed, on(armed, "damage", "Pick"), [3, 4]) == "8"
    assert "d4 cannot show 5" in refused(armed, "damage.unarmed", [5])


def test_initiative_and_an_abilitys_dice():
    leaper = finished(soar(abilities=[ability(dice="1d8")]))
    assert result(leaper, "initiative", [7]) == "12"
    assert result(leaper, f"ability.{leaper.character.build.abilities[0].id}", [8]) == "8"


def test_each_pool_moves_alone():
    hurt = lose(lose(hero(), "Hit Points", 5), "Mental energy", 2)
    assert [each.current for each in hurt.gauges] == [7, 3, 6, 4, 6]


@pytest.mark.parametrize(("slot", "room"), [("tool", 2), ("item", 5), ("head", 1)])
def test_a_full_slot_sends_something_to_the_pack(slot, room):
    subject = hero()
    for number in range(room + 1):
        subject = holding(subject, "item", f"Charm {number}", slot)
    assert len(in_use(subject)) == room
    assert f"Charm {room}" in in_use(subject)


def test_a_two_handed_weapon_empties_both_hands():
    full = holding(holding(hero(), "weapon", "Axe", "right_hand"), "item", "Torch", "left_hand")
    assert in_use(holding(full, "weapon", "Bow", "both_hands", hands=2)) == {"Bow"}


@pytest.mark.parametrize(("slot", "reduction"), [("body", 2), ("item", 0)])
def test_armor_counts_only_when_worn(slot, reduction):
    assert totals(holding(hero(), "armor", "Mail", slot, reduction=2), "reduction") == (reduction,)
