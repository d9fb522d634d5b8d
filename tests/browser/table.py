"""What a GM and a player do to sit down at a campaign."""

from playwright.sync_api import expect

from tests.browser.tabs import confirm, finish, follow, open_dialog, sign_up

HERO = "Lark Tanner"


def visit(tab, name):
    follow(tab, name, tab.get_by_role("navigation", name="Campaign"))


def confirm_and_go(tab, verb):
    with tab.expect_navigation():
        tab.get_by_role("dialog").get_by_role("button", name=verb, exact=True).click()


def register(gm):
    gm.goto("/campaigns/")
    follow(gm, "Sign up to run one")
    sign_up(gm, "gm")


def start_campaign(gm, name="The Salt Road"):
    gm.goto("/campaigns/")
    dialog = open_dialog(gm, "Start a campaign", {"Name": name})
    dialog.get_by_label("Game").select_option(label="SOAR")
    confirm_and_go(gm, "Start it")


def invitation(gm):
    visit(gm, "People")
    link = gm.get_by_label("Anyone with this link can join").input_value()
    visit(gm, "Party")
    return link


def join(player, link, name="Robin"):
    player.goto(link)
    player.get_by_label("Your name").fill(name)
    with player.expect_navigation():
        player.get_by_role("button", name="Join").click()


def build(tab, example=HERO):
    open_dialog(tab, "Build a character").get_by_label(example).check()
    confirm_and_go(tab, "Start building")
    finish(tab)


def approve(gm):
    open_dialog(gm, f"Review {HERO}")
    confirm(gm, "Approve")


def card(tab, name=HERO):
    return tab.get_by_role("article", name=name, exact=True)


def hurt(gm, amount):
    open_dialog(gm, f"Damage {HERO}", {"Hit Points": amount})
    confirm(gm, "Damage")


def expect_hit_points(tab, left):
    expect(tab.get_by_role("meter", name="Hit Points").first).to_have_attribute("value", str(left))
