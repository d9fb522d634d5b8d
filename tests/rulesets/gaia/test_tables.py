import pytest

from rulesets.gaia.rules import DEFAULTS
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import totals, wearing

ARMOR = [
    ("reinforced_robes", 15, 0), ("rough_leather", 25, -2), ("studded_leather", 35, -4),
    ("chain_mail", 50, -6), ("splint_mail", 65, -8), ("half_plate", 80, -10),
    ("full_plate", 100, -12),
]  # fmt: skip
SHIELDS = [
    ("leather_bracers", 15, -2, 0, True), ("buckler", 40, 0, 0, True),
    ("small_shield", 50, 1, -1, False), ("kite_shield", 65, 2, -2, False),
    ("tower_shield", 75, 4, -4, False),
]  # fmt: skip
MELEE = {
    "gauntlets": "5",
    "battle_axe": "10",
    "club": "5 parry",
    "wooden_staff": "4 reach trip",
    "metal_staff": "8 reach trip",
    "bokken": "5/10 parry",
    "broadsword": "10 parry",
    "knife": "5 concealable",
    "naginata": "10 reach trip",
    "nunchaku": "5",
    "yari": "8 reach throwable",
    "whip": "5 reach trip concealable",
    "wakizashi": "10 concealable parry",
    "katana": "10/15 parry",
    "no_dachi": "15/20 parry body=7",
}
RANGED = {
    "crossbow": "10 slow two_handed",
    "dai_kyu": "10 two_handed",
    "light_pistol": "5 concealable short",
    "heavy_pistol": "10 concealable short body=4",
    "hunting_rifle": "10 two_handed",
    "sniper_rifle": "15 two_handed accurate",
    "shotgun": "15 two_handed spreading shots=6 short",
    "double_barreled_shotgun": "15/30 two_handed spreading shots=1 short body=4",
    "blaster_pistol": "8 concealable penetrating",
    "blaster_rifle": "16 two_handed penetrating",
    "rocket_launcher": "30 two_handed area inaccurate penetrating shots=1 long slow static body=7",
    "grenade": "15 thrown area penetrating concealable shots=1 short",
    "shuriken": "5 thrown concealable shots=4 short",
    "thrown_knife": "5 thrown concealable shots=1 short",
}
BOLT_RANGES = [20, 30, 40, 45, 55, 65, 70]
SPELLS = {
    "create_manipulate": ("0 mana", {}),
    "deflect": ("1 mana", {}),
    "dispel": ("1 mana", {}),
    "telekinesis": ("0–5 mana", {}),
    "telekinetic_mending": ("any mana", {}),
    "teleportation": ("2 mana a person", {}),
    "embument": ("1–3 mana", {"damage": [5, 15, 30]}),
    "weapon_creation": ("1–4 mana", {"damage": [5, 10, 15, 20], "to_hit": [2, 4, 6, 8]}),
    "force_armor": ("1–3 mana", {"protection": [30, 60, 90]}),
    "self_centered_aoe": ("1–4 mana", {"damage": [8, 16, 24, 32], "radius": [4, 8, 12, 16]}),
    "bolt_aoe": (
        "2–8 mana",
        {
            "damage": [6, 10, 16, 22, 35, 42, 50],
            "radius": [8, 10, 12, 14, 16, 18, 20],
            "range": BOLT_RANGES,
        },
    ),
    "bolt": (
        "1–7 mana",
        {"damage": [12, 20, 32, 45, 70, 85, 100], "to_hit": [2] * 7, "range": BOLT_RANGES},
    ),
    "bolt_strafe": (
        "3–9 mana",
        {
            "bolts": [3, 5, 6, 8, 9, 11, 12],
            "damage": [10] * 7,
            "range": [10, 20, 25, 30, 35, 40, 50],
        },
    ),
    "flight": ("1–4 mana", {}),
    "element_form": ("any mana", {}),
    "golem": ("7 mana", {}),
}


def test_the_catalog_holds_nothing_else():
    assert set(DEFAULTS.gear) == {*MELEE, *RANGED, *(row[0] for row in ARMOR + SHIELDS)}
    assert set(DEFAULTS.spells) == set(SPELLS)
    assert set(DEFAULTS.skills) == {
        "quick_draw", "aim", "double_attack", "steady_hand", "ambidexterity", "weapon_affinity",
        "sprint", "strength",
    }  # fmt: skip


@pytest.mark.parametrize(("key", "points", "dodge"), ARMOR)
def test_armor(key, points, dodge):
    assert (DEFAULTS.gear[key].points, DEFAULTS.gear[key].cost) == (points, 20 * points)
    assert totals(gaia(items=wearing(key)), "dodge") == (3 + dodge,)


@pytest.mark.parametrize(("key", "points", "block", "dodge", "hands_free"), SHIELDS)
def test_shields(key, points, block, dodge, hands_free):
    assert (DEFAULTS.gear[key].points, DEFAULTS.gear[key].cost) == (points, 20 * points)
    assert totals(gaia(items=wearing(key)), "block", "dodge") == (6 + block, 3 + dodge)
    assert (gaia(items=wearing(key, "dai_kyu")).audit.status == "legal") == hands_free


@pytest.mark.parametrize("key", MELEE | RANGED)
def test_weapons(key):
    weapon, (damage, *traits) = DEFAULTS.gear[key], (MELEE | RANGED)[key].split()
    damages = filter(None, [weapon.damage, weapon.two_handed_damage, weapon.both_barrels_damage])
    numbered = {f"{name}={n}" for name in ("body", "shots") if (n := getattr(weapon, name))}
    assert "/".join(map(str, damages)) == damage
    assert {*weapon.traits, *numbered} == set(traits)
    assert (weapon.ranged, weapon.cost) == (key in RANGED, None)


def test_ranges():
    ranges = [DEFAULTS.gear[key].range for key in ("shotgun", "crossbow", "rocket_launcher")]
    assert ranges == ["50 ft", "450 ft", "4 miles"]


@pytest.mark.parametrize("key", SPELLS)
def test_spells(key):
    spell, (cost, columns) = DEFAULTS.spells[key], SPELLS[key]
    assert spell.cost == cost
    assert {name: [getattr(tier, name) for tier in spell.tiers] for name in columns} == columns
