"""Nothing clicked or typed is lost, however the player or the network behaves."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import follow, pick, press, settle, start, step

RAISE = "[id='raise-build.bought.athletics']"


def athletics(tab):
    return tab.get_by_role("status", name="Athletics")


def hold_requests(tab):
    held = []
    tab.route("**/choose/", lambda route: held.append(route))
    return held


def release(tab, held):
    while not held:
        tab.wait_for_timeout(20)
    held.pop().continue_()


@pytest.fixture
def levels(tab):
    start(tab, "Gaia 3d6")
    pick(tab, "Class", "Fighter")
    step(tab, "Levels")
    return tab


@pytest.fixture
def details(tab):
    start(tab, "Gaia 3d6")
    step(tab, "Details")
    return tab


def test_ten_fast_clicks_all_count_and_focus_stays(levels):
    levels.locator(RAISE).click(click_count=10)
    expect(athletics(levels)).to_have_text("10")
    expect(levels.locator(RAISE)).to_be_focused()


def test_clicks_still_queued_survive_a_reload_and_count_once(levels):
    levels.locator(RAISE).evaluate("button => { for (let n = 0; n < 10; n++) button.click() }")
    levels.reload()
    settle(levels)
    expect(athletics(levels)).to_have_text("10")


def test_back_shows_the_present(levels):
    step(levels, "Skills")
    pick(levels, "Skills", "Sprint")
    levels.go_back()
    expect(levels.locator("#budget-points")).to_contain_text("23 of 25")


def test_two_tabs_both_count(levels):
    other = levels.context.new_page()
    other.goto(levels.url)
    press(levels, "Raise Athletics")
    press(other, "Raise Athletics")
    expect(athletics(other)).to_have_text("2")


@pytest.mark.parametrize("label", ["Name", "Notes"])
def test_an_answer_does_not_wipe_what_was_typed_since(details, label):
    field, held = details.get_by_role("textbox", name=label, exact=True), hold_requests(details)
    field.press_sequentially("Keith ")
    while not held:
        details.wait_for_timeout(20)
    field.press_sequentially("the Bld")
    field.press("ArrowLeft")
    field.press("ArrowLeft")
    release(details, held)
    release(details, held)
    settle(details)
    details.keyboard.type("o")
    release(details, held)
    settle(details)
    expect(field).to_be_focused()
    details.reload()
    expect(field).to_have_value("Keith the Bold")


def test_text_typed_just_before_leaving_is_kept(details):
    details.get_by_label("Name", exact=True).press_sequentially("Keith")
    details.reload()
    expect(details.get_by_label("Name", exact=True)).to_have_value("Keith")
    details.get_by_role("textbox", name="Notes").fill("\nOwes Shannon a sword")
    follow(details, "Sheet")
    expect(details.get_by_text("Owes Shannon a sword")).to_be_visible()


def test_a_save_that_lands_while_the_next_page_loads_shows_there(details):
    held = {}
    details.route("**/characters/**", lambda route: held.setdefault(route.request.method, route))
    details.get_by_role("textbox", name="Notes").fill("Owes Shannon a sword")
    details.get_by_role("link", name="Sheet", exact=True).click(no_wait_after=True)
    while len(held) < 2:
        details.wait_for_timeout(20)
    stale = held["GET"].fetch()
    with details.expect_request_finished():
        held["POST"].continue_()
    details.wait_for_timeout(300)
    details.route("**/*", lambda route: route.continue_())
    held["GET"].fulfill(response=stale)
    details.wait_for_url(stale.url)
    expect(details.get_by_text("Owes Shannon a sword")).to_be_visible()


def test_one_text_in_two_tabs_keeps_both(details):
    other = details.context.new_page()
    other.goto(details.url)
    for tab, text in ((details, "Phone"), (other, "Desk")):
        tab.get_by_role("textbox", name="Notes").fill(text)
        settle(tab)
    expect(other.get_by_role("textbox", name="Notes")).to_have_value("Phone\n\nDesk")
    expect(other.get_by_text("Both versions are kept")).to_be_visible()
