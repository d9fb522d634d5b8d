import pytest

from rulesets.core.builder.creation import finish
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import codes, on_sheet, totals, wearing

IN_TWO_HANDS = {"key": "katana", "slot": "two_hands"}


@pytest.mark.parametrize(
    ("items", "skills", "broken"),
    [
        (["katana", "kite_shield", "full_plate"], [], set()),
        (["chain_mail", "full_plate"], [], {"one_armor"}),
        (["buckler", "kite_shield"], [], {"one_shield"}),
        (["katana", "knife"], [], {"ambidexterity"}),
        (["katana", "knife", "buckler"], ["ambidexterity"], set()),
        (["katana", "knife", "kite_shield"], ["ambidexterity"], {"hands"}),
        (["crossbow", "knife"], ["ambidexterity"], {"hands"}),
        ([IN_TWO_HANDS, "kite_shield"], [], {"hands"}),
        ([{"key": "knife", "slot": "two_hands"}], [], {"slot"}),
        (["no_dachi"], [], {"too_heavy"}),
        ([{"key": "no_dachi", "equipped": False}], [], set()),
        (["lightsaber"], [], {"unknown"}),
    ],
)
def test_the_rules_of_equipping(items, skills, broken):
    assert codes(gaia(items=wearing(*items), skills=skills)) == broken


@pytest.mark.parametrize(("body", "equipped"), [(1, False), (2, True)])
def test_too_heavy_a_starting_weapon_starts_unequipped(body, equipped):
    hero = gaia(bought={"body": body}, affinities=["no_dachi", "knife"], starting_weapon="no_dachi")
    items = finish(hero).subject.character.items
    assert {item.key: item.equipped for item in items}["no_dachi"] == equipped


def test_keith_from_the_games_example():
    keith = gaia(bought={"melee": 4, "focus_damage": 2})
    assert (on_sheet(keith, "Katana attack"), on_sheet(keith, "Katana damage")) == (10, 25)


def test_shannon_from_the_games_example():
    shannon = gaia(bought={"block": 2}, items=wearing("full_plate", "broadsword"))
    assert (on_sheet(shannon, "Block"), on_sheet(shannon, "Full Plate")) == (8, 100)


def test_a_second_hand_adds_damage():
    assert on_sheet(gaia(items=wearing(IN_TWO_HANDS)), "Katana damage") == 15 + 5


def test_strength_helps_melee_only_and_focus_helps_both():
    items = wearing("knife", "light_pistol")
    hero = gaia(
        "ranged", bought={"focus_damage": 1}, skills=["strength", "ambidexterity"], items=items
    )
    assert on_sheet(hero, "Knife damage") == 5 + 3 + 5 + 10
    assert on_sheet(hero, "Light Pistol damage") == 5 + 5 + 5


def test_a_weapons_own_bonus_is_not_in_the_ranged_value():
    sniper = gaia("ranged", items=wearing("sniper_rifle"))
    assert (on_sheet(sniper, "Ranged"), on_sheet(sniper, "Sniper Rifle attack")) == (6, 8)


def test_destroyed_armor_hinders_no_dodge():
    assert totals(gaia(items=wearing({"key": "full_plate", "wear": 100})), "dodge") == (3,)


def test_block_is_shown_even_with_nothing_to_block_with():
    block = gaia(items=[]).values["block"]
    assert (block.total, block.note) == (6, "nothing to block with")


def test_a_number_shows_its_working():
    working = gaia("ranged").values["dodge"].working
    assert working == "Dodge +4 = Mind 5 + Dodge 1 − Rough Leather 2"


def test_deflect_and_dispel():
    assert (on_sheet(gaia("magi"), "Deflect"), on_sheet(gaia("magi"), "Dispel")) == (10, 5)
