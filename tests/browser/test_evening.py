"""An evening of each game from an empty database: a GM at a desktop, two players on phones.

With SCREENSHOTS=FOLDER, every screen and PDF on the way is saved there, to be looked at.
"""

import pytest

from tests.browser.evening import Evening, Plan
from tests.browser.tabs import DESKTOP, pick, press, step
from tests.server import serving


def a_magi(tab, see):
    pick(tab, "Class", "Magi")
    see()
    step(tab, "Levels")
    press(tab, "Raise Mind", times=2)
    press(tab, "Raise Body")
    see()
    step(tab, "Skills")
    see()
    step(tab, "Magic")
    pick(tab, "Elements", "Fire")
    pick(tab, "Spells", "Bolt")
    see()
    step(tab, "Weapons")
    see()


def a_gladiator(tab, see):
    press(tab, "Raise Dexterity", times=2)
    press(tab, "Raise Strength", times=2)
    see()
    step(tab, "Combat")
    press(tab, "Raise Sword", times=2)
    see()
    step(tab, "Non-combat")
    press(tab, "Raise Lore")
    see()


def a_scout(tab, see):
    press(tab, "Raise Endurance", times=4)
    press(tab, "Raise Agility", times=5)
    see()
    step(tab, "Profession")
    tab.get_by_role("button", name="Scout").click()
    see()
    step(tab, "Skill")
    press(tab, "Write your own skill")
    tab.get_by_label("Skill", exact=True).fill("Falconry")
    pick(tab, "Governed by", "Cunning 4")
    see()
    step(tab, "Ability")
    tab.get_by_role("button", name="Twin shot").click()
    see()
    step(tab, "Background")
    tab.get_by_label("Who taught you").fill("An old poacher.")
    see()


def a_thief(tab, see):
    press(tab, "Raise Strength", times=2)
    see()
    step(tab, "Abilities")
    tab.get_by_role("button", name="Stealth").click()
    see()


PLANS = {
    "gaia": Plan(
        game="Gaia 3d6",
        house_rule=("Starting points", 30),
        build=a_magi,
        example="Kaede Ashgrove",
        foe="Juno Marsh",
        money="gold",
        weapon="Knife",
        award=("Award points", {"Amount": 3}),
        advance=("Levels", "Raise Mind"),
        # A Magi starts with Mind 5.
        grown=("mind", 5 + 2 + 1),
    ),
    "roma": Plan(
        game="Roma Eternal",
        house_rule=("Combat points", 40),
        build=a_gladiator,
        example="Decimus Ferrox",
        foe="Felix of Rhodes",
        money="gold",
        weapon="Gladius",
        award=("Award combat points", {"Amount": 15}),
        advance=("Combat", "Raise Sword"),
        grown=("sword", 2 + 1),
    ),
    "soar": Plan(
        game="SOAR",
        house_rule=("Highest stat", 12),
        build=a_scout,
        example="Halden Rook",
        foe="Ione",
        money="coins",
        weapon="Sling",
        stock={"Damage dice": "1d4", "Price": 5},
        award=("Award SP", {"Amount": 10}),
        advance=("Skill", "Raise Falconry level"),
    ),
    "srpg": Plan(
        game="SRPG",
        house_rule=("Health per Constitution", 3),
        build=a_thief,
        example="Dame Petra Voss",
        foe="Emberwing",
        money="coins",
        weapon="Sword",
        award=("Award an ability", {"Ability": "Wolf lore"}),
    ),
}


@pytest.fixture
def site(chromium, tmp_path):
    with serving(tmp_path / "data") as server:
        yield server.url


@pytest.mark.parametrize(
    ("slug", "scheme", "other"),
    [
        ("gaia", "light", "dark"),
        ("roma", "dark", "light"),
        ("soar", "light", "dark"),
        ("srpg", "dark", "light"),
    ],
)
def test_an_evening(open_browser, slug, scheme, other):
    evening = Evening(
        PLANS[slug],
        gm=open_browser(DESKTOP, color_scheme=scheme),
        ann=open_browser(color_scheme=scheme),
        bob=open_browser(color_scheme=other),
    )
    evening.start_a_campaign()
    evening.set_a_house_rule()
    evening.invite()
    evening.build()
    evening.approve()
    evening.shop()
    evening.prepare_and_rehearse()
    evening.fight()
    evening.award_and_advance()
    evening.post_and_print()
