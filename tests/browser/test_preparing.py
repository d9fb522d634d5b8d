"""Preparing an evening in the demo's campaigns, with a GM at a desktop and a player on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.demo import FIXTURES, GAIA, ROMA, SRPG, fights
from tests.browser.table import confirm_and_go, visit
from tests.browser.tabs import (
    DESKTOP,
    PHONE,
    confirm,
    do,
    follow,
    open_dialog,
    pdf_pages,
    press,
    see,
)

globals().update(FIXTURES)


def prepare(gm, campaign, part="Bestiary"):
    gm.goto("/campaigns/")
    follow(gm, campaign)
    visit(gm, "Prepare")
    turn_to(gm, part)


def turn_to(gm, part):
    follow(gm, part, gm.get_by_role("navigation", name="Prepare"))


def at_both_widths(tab, name):
    for size in (PHONE, DESKTOP):
        tab.set_viewport_size(size)
        see(tab, name)


def tick(within, group, *names):
    for name in names:
        within.get_by_role("group", name=group).get_by_label(name, exact=True).check()


def test_a_creature_is_written_shelved_packed_and_given_as_a_mount(gm, player, tmp_path):
    prepare(gm, SRPG)
    at_both_widths(gm, "bestiary")
    assert "Bring friends" in "".join(pdf_pages(gm, "A4 cards"))
    dialog = open_dialog(gm, "Change a copy: Horse", {"Group": "Stables"})
    dialog.get_by_label("Name", exact=True).fill("Destrier")
    dialog.get_by_label("Then make it").select_option(label="Tougher")
    dialog.get_by_label("Keep it on my shelf").check()
    at_both_widths(gm, "stat-block")
    confirm(gm, "Save")
    expect(gm.get_by_role("article", name="Destrier, on your shelf")).to_be_visible()

    turn_to(gm, "My shelf")
    open_dialog(gm, "Put things here").get_by_label("Wolf 2").check()
    at_both_widths(gm, "shelving")
    confirm(gm, "Put them there")
    at_both_widths(gm, "shelf")
    with gm.expect_download() as download:
        gm.get_by_role("button", name="Download a pack").click()
    download.value.save_as(pack := tmp_path / "pack.json")
    press(gm, "Delete Wolf")
    follow(gm, "Import a pack")
    gm.get_by_label("Choose a file").set_input_files(pack)
    press(gm, "Preview")
    expect(gm.get_by_role("region", name="In the pack")).to_contain_text("Unchanged")
    at_both_widths(gm, "pack")
    with gm.expect_navigation():
        gm.get_by_role("button", name="Import", exact=True).click()
    expect(gm.get_by_text("1 unchanged and 1 new")).to_be_visible()

    turn_to(gm, "NPCs")
    press(gm, "Put away: Wolf 3")
    at_both_widths(gm, "npcs")
    gm.get_by_label("Search the NPCs").fill("stables")
    expect(gm.get_by_role("link", name="Wolf 2")).to_be_hidden()
    follow(gm, "Destrier")
    dialog = open_dialog(gm, "Give as a companion")
    dialog.get_by_label("Belongs to").select_option(label="Dame Petra Voss")
    dialog.get_by_label("It is their mount").check()
    confirm(gm, "Save")
    player.goto("/characters/")
    follow(player, "Dame Petra Voss", player.get_by_role("article"))
    see(player, "companion")
    follow(player, "Destrier")
    expect(player.get_by_role("heading", name="Destrier")).to_be_visible()


def test_a_fair_fight_is_found_fought_and_its_spoils_shared(gm, player):
    prepare(gm, GAIA, "Fair fight")
    tick(gm, "kinds of foe", "Town guard")
    at_both_widths(gm, "fair-form")
    with gm.expect_navigation():
        gm.get_by_role("button", name="Find line-ups").click()
    expect(gm.get_by_role("meter", name="The party wins").first).to_be_visible(timeout=60_000)
    follow(gm, "Stop")
    at_both_widths(gm, "fair-offers")
    with gm.expect_navigation():
        gm.get_by_role("button", name="Prepare this fight").first.click()
    press(gm, "Start the fight")
    do(gm, re.compile("^Damage.*Town guard"), "Damage", {"Health": 999})
    expect(open_dialog(gm, "End the fight")).to_contain_text("The beaten carried: Broadsword")
    confirm(gm, "End it")

    player.goto(gm.url)
    press(player, "Claim Broadsword")
    spoils = gm.get_by_role("region", name="Spoils")
    expect(spoils).to_contain_text("Kaede Ashgrove")
    press(gm, "Add…")
    do(gm, "Award points", "Add it", {"Amount": 2})
    see(player, "spoils-player")
    at_both_widths(gm, "spoils")
    do(gm, "Share out", "Share them out")
    expect(player.get_by_role("region", name="Spoils")).to_contain_text("Got Broadsword")
    see(player, "spoils-shared")
    press(gm, "Undo the sharing")
    expect(player.get_by_role("button", name="Leave it: Broadsword")).to_be_visible()


def test_a_day_of_games_and_the_weeks_after_it(gm, player):
    prepare(gm, ROMA)
    do(gm, "Add Lion", "Add")
    visit(gm, "Fights")
    open_dialog(gm, "A day of games", {"Name": "The games of Saturn"})
    confirm_and_go(gm, "Draw it up")
    for east, west in (("Decimus Ferrox", "Lion"), ("Brenna", "Felix of Rhodes 2")):
        dialog = open_dialog(gm, "Add a bout", {"purse": 40})
        dialog.get_by_role("group", name="On one side").get_by_label(east).first.check()
        dialog.get_by_role("group", name="Against them").get_by_label(west).first.check()
        confirm(gm, "Add it")
    do(gm, "Announce it", "Announce it")
    fights(player, ROMA)
    follow(player, "The games of Saturn")
    bout = player.get_by_role("region", name="Bout 1")
    expect(bout).to_contain_text(re.compile(r"Lion\s*\d+% to win"))

    follow(gm, "Run it: bout 1")
    press(gm, "Start the fight")
    open_dialog(gm, "End the fight").get_by_label("Won by").select_option("East gate")
    at_both_widths(gm, "verdict")
    confirm(gm, "End it")
    follow(gm, "Back to the day’s card")
    expect(bout).to_contain_text("Won · renown +8")
    see(player, "day-player")
    at_both_widths(gm, "day")
    assert "Won · renown +8" in pdf_pages(gm, "A4 bill")[0]

    visit(player, "Fights")
    expect(player.get_by_role("img", name="Form, the latest last: won")).to_be_visible()
    see(player, "standings")
    follow(player, "Between bouts")
    press(player, re.compile("^Work"))
    see(player, "weeks-player")
    visit(gm, "Party")
    follow(gm, "Between bouts")
    at_both_widths(gm, "weeks")
    do(gm, "Pass the time", "Let it pass", {"Weeks": 2})
    expect(player.locator("#period")).to_have_text("Week 3")
