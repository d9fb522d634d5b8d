"""The main journeys, in each browser that is not Chromium."""

from uuid import uuid4

import pytest
from selenium.webdriver.support.select import Select

from tests.characters.test_portraits import figure

# Selenium's own driver for WebKit calls what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

IS_OPEN = "return document.getElementById('dialog').open === arguments[0]"
MIDDLE = """const box = arguments[0].getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"""
RULERS_FIT = """const drawings = [...document.querySelectorAll("#viewport > * > svg")];
const [map, letters, numbers] = drawings.map((each) => each.getBoundingClientRect());
return Math.abs(map.width - letters.width) + Math.abs(map.height - numbers.height) < 3"""
# Every try fails, until the page is loaded again.
LOSE_THE_CONNECTION = "window.fetch = () => Promise.reject(new TypeError())"


def test_a_player_builds_and_plays(window, tmp_path):
    window.open("/")
    window.follow("Start building")
    window.press("Magi")
    window.follow("Levels")
    window.press("Raise Mind")
    window.shows("6", "output[aria-label=Mind]")
    window.driver.execute_script(LOSE_THE_CONNECTION)
    window.press("Raise Mind")
    window.shows("Waiting to save", "#held-up")
    window.driver.refresh()
    window.shows("7", "output[aria-label=Mind]")
    window.press("Surprise me")
    window.follow("Details")
    window.type("Name", "Ysolde Marr")
    window.shows("Ysolde Marr", "h1")

    (picture := tmp_path / "tall.jpg").write_bytes(figure())
    window.find("input", "Choose a picture").send_keys(str(picture))
    window.press("Place the crop")
    window.until("return document.querySelector('.crop img').naturalHeight === 400")
    window.press("Save")
    window.until(IS_OPEN, False)
    window.follow("Next: Review")
    window.follow("Finish character")
    window.is_well()

    window.press("Roll dice")
    window.until(IS_OPEN, True)
    here = window.driver.current_url
    window.tap_at(60, 25)
    window.until(IS_OPEN, False)
    assert window.driver.current_url == here
    window.press("Roll dice")
    window.type("Dice", "2d1 + 5")
    window.press("Roll")
    window.shows("7", "#notice .result")

    full = window.find("#pool-health .amount > b").text
    window.type("Amount", "3")
    window.find("#pool-health button[value=down]").click()
    window.shows(str(int(full) - 3), "#pool-health .amount > b")
    window.press("Undo")
    window.shows(full, "#pool-health .amount > b")
    window.find("#n-health").click()
    window.until("return document.querySelector(':popover-open')")
    window.is_well()


def test_a_gm_runs_a_fight_and_another_page_follows_it(window):
    window.open("/account/sign-up/")
    window.type("Username", f"gm-{uuid4().hex[:6]}")
    window.type("Password", "seven long ropes")
    window.follow("Sign up")
    window.open("/campaigns/")
    window.press("Start a campaign")
    window.type("Name", "The Salt Road")
    Select(window.find("select")).select_by_visible_text("SOAR")
    window.follow("Start it")
    window.press("Build a character")
    window.press("Lark Tanner")
    window.follow("Start building")
    window.follow("Finish character")
    window.follow("Party")
    window.follow("Fights")
    window.press("Add NPCs")
    window.press("Ione")
    window.press("Add")
    window.until(IS_OPEN, False)
    window.press("Prepare a fight")
    window.press("Ione")
    window.follow("Prepare it")
    window.press("Start the fight")
    window.shows("’s turn")

    driver, fight = window.driver, window.driver.current_url
    first = driver.current_window_handle
    driver.switch_to.new_window("window")
    driver.get(fight)
    window.find("button", "Attack ").click()
    window.shows("%", "dialog")
    window.press("Roll the attack")
    window.until(IS_OPEN, False)
    window.is_well()
    driver.close()
    driver.switch_to.window(first)
    window.until("return /(hits|misses) (Ione|Lark)/.test(document.body.textContent)")
    window.is_well()

    window.follow("Add a board")
    window.follow("An arena")
    window.tap_at(*driver.execute_script(MIDDLE, window.find("#viewport .piece.acts")))
    window.until("return document.querySelector('.square-name')")
    window.type("Square", "K7")
    window.press("Show")
    window.press("Move here")
    window.shows("to K7", "#calls")
    window.until(RULERS_FIT)
    window.is_well()
