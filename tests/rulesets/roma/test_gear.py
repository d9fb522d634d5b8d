import pytest

from rulesets.roma.gear import GEAR
from tests.rulesets.helpers import codes, wearing
from tests.rulesets.roma.builds import roma

WEAPONS = {
    "unarmed": ("unarmed", 3, 2, 4, 0, 0),
    "dagger": ("dagger", 3, 3, 6, 1, 0),
    "gladius": ("sword", 4, 4, 8, 1, 0),
    "spear": ("spear", 5, 4, 9, 1, 0),
    "axe": ("axe", 5, 5, 9, 1, 6),
    "warhammer": ("hammer", 7, 6, 12, 2, 7),
    "bow": ("bow", 5, 3, 7, 2, 0),
    "javelin": ("throwing", 4, 3, 7, 1, 0),
}
ARMOR = {"leather": (1, 12, 0), "mail": (2, 9, 6), "segmented_plate": (3, 7, 7)}


@pytest.mark.parametrize("key", WEAPONS)
def test_weapons(key):
    it = GEAR[key]
    assert (it.skill, it.action_points, it.least, it.most, it.hands, it.strength) == WEAPONS[key]


@pytest.mark.parametrize("key", ARMOR)
def test_armor(key):
    assert (GEAR[key].armor_value, GEAR[key].most_action_points, GEAR[key].strength) == ARMOR[key]


def test_only_leather_is_wholly_the_games_own():
    assert {key for key, gear in GEAR.items() if gear.house} == {*WEAPONS, *ARMOR, "shield"} - {
        "leather"
    }


@pytest.mark.parametrize(
    ("items", "broken"),
    [
        (["gladius", "shield", "mail"], set()),
        (["gladius", "dagger"], set()),
        (["bow", "shield"], {"hands"}),
        (["gladius", "dagger", "shield"], {"hands"}),
        (["leather", "mail"], {"one_armor"}),
        (["shield", "shield"], {"one_shield"}),
    ],
)
def test_the_rules_of_equipping(items, broken):
    assert codes(roma(items=wearing(*items))) == broken


@pytest.mark.parametrize(("strength", "warnings"), [(6, {"too_heavy"}), (7, set())])
def test_too_little_strength_only_warns(strength, warnings):
    hero = roma(strength=strength, items=wearing("warhammer"))
    assert (hero.audit.status, codes(hero, "warning")) == ("legal", warnings)
