"""Open pages follow the campaign, and leave alone whoever is using them."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    HERO,
    approve,
    build,
    card,
    confirm_and_go,
    expect_hit_points,
    hurt,
    invitation,
    join,
    start_campaign,
    visit,
)
from tests.browser.tabs import confirm, do, follow, go, open_dialog, press


@pytest.fixture
def player(gm, open_browser):
    """On the sheet of an approved character with 12 Hit Points. The GM is on the dashboard."""
    start_campaign(gm)
    player = open_browser()
    join(player, invitation(gm))
    build(player)
    approve(gm)
    expect(player.get_by_text("Waiting for the GM's approval")).to_be_hidden()
    return player


def hit_points(tab):
    return tab.get_by_role("group", name="Hit Points", exact=True)


def another_tab(tab):
    other = tab.context.new_page()
    other.goto(tab.url)
    return other


def top(locator):
    return locator.bounding_box()["y"]


def test_changes_arrive_by_the_stream_both_ways(gm, player):
    for tab in (gm, player):
        # Polling is left unanswered, so only the stream can bring the news.
        tab.route("**/version", lambda route: None)
    hurt(gm, 3)
    expect_hit_points(player, 9)
    press(player, "Damage", within=hit_points(player))
    expect_hit_points(gm, 8)


def test_an_update_leaves_a_sheet_as_it_was_being_used(gm, player):
    amount = hit_points(player).get_by_label("Amount")
    amount.press_sequentially("4")
    hurt(gm, 1)
    expect_hit_points(player, 11)
    player.keyboard.type("2")
    expect(amount).to_have_value("42")

    hit_points(player).get_by_role("button", name="show its parts").click()
    before = top(amount)
    assert player.evaluate("scrollY") > 0
    # A number set by hand adds a line to the top of the sheet.
    sheet = another_tab(gm)
    follow(sheet, HERO, card(sheet))
    sheet.get_by_role("button", name="Initiative 8: show its parts").click()
    open_dialog(sheet, "Set by hand", {"Reason": "Hasted"}).get_by_role("spinbutton").fill("20")
    sheet.keyboard.press("Enter")
    expect(player.get_by_role("main")).to_contain_text("Hasted")
    expect(hit_points(player).locator(":popover-open")).to_be_visible()
    expect(amount).to_have_value("42")
    assert top(amount) == pytest.approx(before, abs=1)

    dialog = open_dialog(player, "Roll dice", {"Dice": "2d"})
    dialog.get_by_text("I am rolling real dice").click()
    dialog.get_by_label("Faces").press_sequentially("3 ")
    hurt(gm, 1)
    expect_hit_points(player, 10)
    player.keyboard.type("4")
    expect(dialog.get_by_label("Faces")).to_have_value("3 4")
    expect(dialog.get_by_label("Dice")).to_have_value("2d")


def test_an_update_leaves_menus_and_panels_open(gm, player):
    go(player, "Gear")
    press(gm, "Award…")
    do(player, "Item", "Add", {"Name": "Rope"})
    agree = gm.get_by_role("button", name="Agree")
    expect(agree).to_be_visible()
    expect(gm.get_by_role("button", name="Award coins")).to_be_visible()

    gm.keyboard.press("Escape")
    player.get_by_label("More: Shortbow", exact=True).click()
    agree.click()
    expect(player.get_by_role("button", name="Give: Rope")).to_be_visible()
    expect(player.get_by_role("button", name="Drop: Shortbow")).to_be_visible()


def test_a_lost_connection_is_said_and_caught_up_on(gm, player):
    gm.context.expects_failures = True
    lost = player.get_by_text("The connection is lost")
    player.context.set_offline(True)
    expect(lost).to_be_visible()
    hurt(gm, 5)
    player.context.set_offline(False)
    expect_hit_points(player, 7)
    expect(lost).to_be_hidden()


def test_eight_tabs_stay_current_and_pages_still_load(gm, player):
    tabs = [player, *(another_tab(player) for _ in range(7))]
    hurt(gm, 2)
    for tab in tabs:
        expect_hit_points(tab, 10)
    # The newest tab held the stream.
    tabs.pop().close()
    go(player, "Party")
    hurt(gm, 2)
    for tab in tabs:
        expect_hit_points(tab, 8)


def test_a_removed_members_pages_close(gm, player):
    gm.context.expects_failures = True
    go(player, "Party")
    tabs = [player, another_tab(player)]
    visit(gm, "People")
    open_dialog(gm, "Manage Robin").get_by_label("Remove").check()
    confirm(gm, "Save")
    for tab in tabs:
        expect(tab.get_by_role("heading", name="The Salt Road")).to_be_hidden()
    follow(player, "My Characters")
    expect(player.get_by_role("link", name=HERO).first).to_be_visible()


def test_a_sheet_stops_following_a_campaign_it_has_left(gm, player):
    gm.context.expects_failures = True
    player.clock.install()
    player.reload()
    follow(gm, HERO, card(gm))
    open_dialog(gm, "Take out of the campaign")
    confirm_and_go(gm, "Take out")
    expect(player.get_by_role("link", name="The Salt Road")).to_be_hidden()
    player.evaluate("redraws = 0, htmx.ajax = () => redraws++, null")
    player.clock.run_for(10_000)
    assert player.evaluate("redraws") == 0
