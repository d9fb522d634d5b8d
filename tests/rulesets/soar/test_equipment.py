import pytest

from tests.rulesets.helpers import codes, on_sheet, totals, wearing
from tests.rulesets.soar.builds import soar


def gear(kind, slot="", **more):
    return {"slot": slot, "custom": {"kind": kind, "name": kind.title(), **more}}


@pytest.mark.parametrize(
    ("items", "broken"),
    [
        ([gear("weapon")] * 2, set()),
        ([gear("weapon")] * 3, {"full_left_hand"}),
        ([gear("weapon", hands=2), gear("item", "left_hand")], {"full_left_hand"}),
        ([gear("weapon", "right_hand", hands=2)], {"slot"}),
        ([gear("armor"), gear("armor", "head"), gear("armor", "feet")], set()),
        ([gear("armor")] * 2, {"full_body"}),
        ([gear("item")] * 5 + [gear("item", "tool")] * 2, set()),
        ([gear("item")] * 6, {"full_item"}),
        ([gear("item", "tool")] * 3, {"full_tool"}),
        ([gear("item", "tail")], {"slot"}),
    ],
)
def test_slots(items, broken):
    assert codes(soar(items=wearing(*items))) == broken


def test_the_tool_limit_is_a_switch():
    assert codes(soar(items=wearing(*[gear("item", "tool")] * 3), rules={"tool_limit": 3})) == set()


def test_only_worn_armor_reduces_damage():
    items = [*wearing(gear("armor", reduction=2)), gear("armor", reduction=5)]
    assert totals(soar(items=items), "reduction") == (2,)


@pytest.mark.parametrize(("skill", "check"), [("track", 6), ("Fencing", 5)])
def test_a_weapon_uses_the_skill_that_it_names(skill, check):
    assert on_sheet(soar(items=wearing(gear("weapon", skill=skill))), "Weapon attack") == check
