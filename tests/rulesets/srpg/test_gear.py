import pytest

from rulesets.srpg.gear import GEAR
from rulesets.srpg.ranges import HINDRANCES, difficulty_at
from tests.rulesets.helpers import codes, on_sheet, wearing
from tests.rulesets.srpg.builds import srpg

MELEE = {
    "unarmed": (5, 5, 5, 0, 0),
    "knife": (4, 6, 5, 1, 0),
    "sword": (4, 4, 4, 1, 1),
    "axe": (4, 5, 3, 1, 0),
    "spear": (3, 5, 4, 0, 0),
    "lance": (4, 6, 3, 0, 0),
    "shield": (6, 3, 6, 0, 2),
}
RANGED = {
    "bow": (0, 3, 100, False),
    "crossbow": (1, 3, 80, False),
    "pistol": (0, 3, 50, False),
    "rifle": (1, 2, 300, False),
    "throwing_knife": (0, 5, 15, True),
    "javelin": (-1, 4, 30, True),
}
ARMOR = {"leather": 6, "mail": 5, "plate": 4}


@pytest.mark.parametrize("key", MELEE)
def test_melee_weapons(key):
    it = GEAR[key]
    second = it.complementary_attack, it.complementary_defense
    assert (it.attack, it.defense, it.damage, *second) == MELEE[key]
    assert it.charges == (key == "lance")


@pytest.mark.parametrize("key", RANGED)
def test_ranged_weapons(key):
    it = GEAR[key]
    assert (it.accuracy, it.damage, it.range, it.thrown) == RANGED[key]
    assert on_sheet(srpg(items=wearing(key)), f"{it.name} attack") == 4 + RANGED[key][0]


def test_armor():
    assert {key: GEAR[key].rating for key in ARMOR} == ARMOR


def test_all_gear_is_house():
    assert {key: gear.house for key, gear in GEAR.items()} == dict.fromkeys(
        MELEE | RANGED | ARMOR, True
    )


@pytest.mark.parametrize(
    ("items", "broken"),
    [
        (["sword", "shield", "mail"], set()),
        (["sword", "shield", "knife"], {"hands"}),
        (["mail", "plate"], {"one_armor"}),
        ([{"key": "mail", "slot": "primary"}], {"slot"}),
    ],
)
def test_the_rules_of_equipping(items, broken):
    assert codes(srpg(items=wearing(*items))) == broken


@pytest.mark.parametrize(
    ("items", "primary"),
    [
        (["bow"], "Unarmed"),
        (["axe", "knife"], "Axe"),
        (["axe", {"key": "knife", "slot": "primary"}], "Knife"),
    ],
)
def test_the_primary_weapon_defends(items, primary):
    assert on_sheet(srpg(items=wearing(*items)), f"{primary} defense") == 4


def test_the_difficulty_of_a_shot():
    assert [difficulty_at(n) for n in (5, 6, 15, 16, 30, 31, 50, 51)] == [2, 3, 3, 4, 4, 5, 5, 6]
    steps = {kind: list(each.values()) for kind, each in HINDRANCES.items()}
    assert steps == {"cover": [1, 2, 3], "light": [1, 2, 4], "fog": [3]}
