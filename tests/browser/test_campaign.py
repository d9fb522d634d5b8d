"""A GM at a desktop and a guest on a phone, from the invitation to awards and undo."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.table import (
    HERO,
    approve,
    build,
    card,
    confirm_and_go,
    invitation,
    join,
    register,
    start_campaign,
    visit,
)
from tests.browser.tabs import PHONE, confirm, do, finish, follow, go, look, open_dialog, press
from tests.server import serving

LONG = "The Long and Winding Chronicle of Llanfairpwllgwyngyllgogerychwyrndrobwll"


def main(tab):
    return tab.get_by_role("main")


def test_from_invitation_to_awards_and_undo(gm, open_browser):
    start_campaign(gm, LONG)
    link, player = invitation(gm), open_browser()
    player.goto(link)
    look(player)
    join(player, link)
    look(player)
    build(player)

    review = open_dialog(gm, f"Review {HERO}", {"Comment": "Where is she from?"})
    expect(review).to_contain_text("Legal")
    look(gm)
    confirm(gm, "Return it")
    expect(main(player)).to_contain_text("Where is she from?")
    follow(player, "Finish it")
    finish(player)
    approve(gm)
    expect(card(gm)).to_contain_text("Robin")
    look(player)

    build(gm, "Halden Rook")
    go(gm, "Party")
    go(player, "Gear")
    press(gm, "Award…")
    do(gm, "Award coins", "Award", {"Amount": 40, "Reason": "The toll"})
    holders = [card(gm), card(gm, "Halden Rook"), main(player)]
    for each in holders:
        expect(each).to_contain_text("40 coins")
    look(gm)
    press(gm, "Undo", within=gm.get_by_role("status"))
    for each in holders:
        expect(each).not_to_contain_text("40 coins")

    do(player, "Item", "Add", {"Name": "Rope"})
    gm.get_by_role("button", name="Agree").click()
    open_dialog(player, "Give: Rope").get_by_label("the party stash").check()
    confirm(player, "Give")
    visit(gm, "Stash")
    expect(main(gm)).to_contain_text("Rope")

    go(player, "Party")
    visit(player, "People")
    # The page may ask for news of the campaign just after leaving it.
    gm.context.expects_failures = True
    open_dialog(player, "Leave the campaign")
    confirm_and_go(player, "Leave")
    expect(player.get_by_role("link", name=HERO).first).to_be_visible()


def test_every_page_on_a_phone_in_the_dark(gm):
    gm.set_viewport_size(PHONE)
    gm.emulate_media(color_scheme="dark")
    start_campaign(gm, LONG)
    build(gm)
    press(gm, "Hand over by link")
    look(gm)
    go(gm, "Party")
    do(gm, "Add NPCs", "Add", {"Name": LONG, "How many": 2})
    look(gm)
    for name in ("Table", "Print"):
        follow(gm, name, main(gm))
        look(gm)
    for name in ("Log", "Stash", "Library", "People", "Rules"):
        visit(gm, name)
        look(gm)
    gm.get_by_role("spinbutton").first.fill("40")
    expect(open_dialog(gm, "Review changes")).to_contain_text("Would not be legal")
    look(gm)
    press(gm, "Close")
    visit(gm, "Journal")
    open_dialog(gm, "New entry", {"Title": LONG})
    with gm.expect_navigation():
        gm.keyboard.press("Enter")
    look(gm)
    follow(gm, "Done")
    look(gm)
    follow(gm, "Campaigns")
    look(gm)


def test_copy_works_over_plain_http(browser_type, browser_type_launch_args, tmp_path):
    name = "table.test"
    with serving(tmp_path / "data", TABLETOP_URL=f"http://{name}") as server:
        rules = f"--host-resolver-rules=MAP {name} {server.url.removeprefix('http://')}"
        launch = browser_type_launch_args | {"args": [rules, "--no-proxy-server"]}
        with closing(browser_type.launch(**launch)) as browser:
            gm = browser.new_page(base_url=f"http://{name}")
            register(gm)
            start_campaign(gm)
            visit(gm, "People")
            assert not gm.evaluate("isSecureContext")
            press(gm, "Copy")
            expect(gm.get_by_role("button", name="Copied")).to_be_visible()
            link = gm.get_by_label("Anyone with this link can join").input_value()
            field = open_dialog(gm, "Settings", {"Name": ""}).get_by_label("Name")
            field.press("ControlOrMeta+V")
            expect(field).to_have_value(link)
            assert link.startswith(f"http://{name}/join/")
