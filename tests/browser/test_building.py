"""One journey a game, on a phone, from the front page to the PDF."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import (
    DESKTOP,
    finish,
    finished_example,
    follow,
    look,
    number,
    pdf_pages,
    pick,
    press,
    sign_up,
    start,
    step,
)
from tests.rulesets.helpers import every_game


def name_finish_and_print(tab, name, *on_paper):
    step(tab, "Details")
    tab.get_by_label("Name", exact=True).fill(name)
    follow(tab, "Next: Review")
    expect(tab.get_by_text(f"{name} is legal")).to_be_visible()
    look(tab)
    finish(tab)
    look(tab)
    [page] = pdf_pages(tab, "A4 PDF")
    assert [text for text in (name, *on_paper) if text not in page] == []


def test_gaia(tab):
    start(tab, "Gaia 3d6")
    pick(tab, "Class", "Magi")
    look(tab)
    step(tab, "Levels")
    press(tab, "Raise Mind", times=3)
    press(tab, "Raise Wilderness Survival")
    expect(tab.locator("#budget-points")).to_contain_text("15 of 25 left")
    expect(tab.locator("#budget-points")).to_be_in_viewport()
    look(tab)
    step(tab, "Magic")
    pick(tab, "Elements", "Fire")
    pick(tab, "Spells", "Bolt")
    expect(tab.get_by_role("button", name="Element Form")).to_contain_text(
        "needs Mind 10; you have 8"
    )
    look(tab)
    name_finish_and_print(tab, "Ysolde", "Bolt", "Wooden Staff")
    number(tab, "dodge").click()
    expect(tab.get_by_text("Dodge +8 = Mind 8")).to_be_visible()

    follow(tab, "Sign up")
    look(tab)
    sign_up(tab)
    follow(tab, "My Characters")
    expect(tab.get_by_role("link", name="Ysolde")).to_be_visible()
    press(tab, "Delete")
    look(tab)
    press(tab, "Undo")
    expect(tab.get_by_role("link", name="Ysolde")).to_be_visible()
    look(tab)


def test_roma(tab):
    start(tab, "Roma Eternal")
    press(tab, "Raise Dexterity", times=3)
    press(tab, "Lower Charisma", times=2)
    press(tab, "Raise Intelligence", times=2)
    expect(tab.get_by_role("group", name="Intelligence")).to_contain_text("only one stat may be")
    press(tab, "Raise Strength")
    expect(number(tab, "action_points")).to_have_text("13")
    look(tab)
    step(tab, "Non-combat")
    press(tab, "Raise Lore", times=4)
    step(tab, "Stats")
    press(tab, "Lower Intelligence")
    expect(tab.locator("#tally")).to_contain_text("50 spent, but there are only 45")
    press(tab, "Raise Intelligence")
    name_finish_and_print(tab, "Κρίξος", "trained")


def test_soar(tab):
    start(tab, "SOAR")
    press(tab, "Raise Endurance", times=4)
    press(tab, "Raise Agility", times=5)
    expect(number(tab, "hit_points")).to_have_text("18")
    step(tab, "Profession")
    tab.get_by_role("button", name="Scout").click()
    expect(tab.get_by_label("Skill", exact=True)).to_have_count(3)
    look(tab)
    step(tab, "Skill")
    press(tab, "Write your own skill")
    tab.get_by_label("Skill", exact=True).fill("Falconry")
    pick(tab, "Governed by", "Cunning 4")
    step(tab, "Ability")
    tab.get_by_role("button", name="Twin shot").click()
    expect(tab.get_by_label("Ability", exact=True)).to_have_value("Twin shot")
    look(tab)
    step(tab, "Background")
    tab.get_by_label("Who taught you").fill("An old poacher.")
    name_finish_and_print(tab, "Рен", "Falconry", "An old poacher.")


def test_srpg_by_keyboard_alone(tab):
    def activate(name):
        target = tab.get_by_role("button", name=name)
        for _ in range(80):
            if target.evaluate("element => element === document.activeElement"):
                break
            tab.keyboard.press("Tab")
        tab.keyboard.press("Enter")
        expect(target).to_be_focused()

    start(tab, "SRPG")
    for _ in range(3):
        activate("Raise Strength")
    expect(number(tab, "melee_attack")).to_have_text("5")
    expect(number(tab, "total")).to_have_text("39")
    look(tab)
    step(tab, "Abilities")
    activate("Stealth")
    activate("Lower Stealth level")
    expect(tab.get_by_text("Removes 1 die")).to_be_visible()
    look(tab)
    name_finish_and_print(tab, "Odessa", "Stealth")


@every_game
@pytest.mark.parametrize(("scheme", "options"), [("light", {}), ("dark", {"viewport": DESKTOP})])
def test_each_game_looks_right_in_the_light_and_the_dark(open_browser, game, scheme, options):
    tab = open_browser(color_scheme=scheme, **options)
    for address in ("/", f"/games/{game.slug}/", f"/games/{game.slug}/rules/"):
        tab.goto(address)
        look(tab)
    finished_example(tab, game.slug, game.examples[0].key)
    look(tab)
    follow(tab, "Advance")
    look(tab)
