"""Fights on a board, with a GM at a desktop and a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from rulesets.core.boards.squares import square_named
from tests.boards.maps import a_map, a_uvtt
from tests.browser.demo import (
    CAST,
    FIXTURES,
    GAIA,
    SOAR,
    SRPG,
    begin,
    blow,
    fights,
    happened,
    prepare,
    turn,
)
from tests.browser.tabs import (
    DESKTOP,
    PHONE,
    confirm,
    do,
    follow,
    open_dialog,
    press,
    see,
    settle,
)

globals().update(FIXTURES)

# Scrolls a place on the board, in squares, into view and gives its place in the window.
SPOT = """([x, y]) => {
  const view = document.getElementById("viewport"), map = view.querySelector("svg");
  const spot = () => new DOMPoint(100 * x, 100 * y).matrixTransform(map.getScreenCTM());
  const inSight = () => view.contains(document.elementFromPoint(spot().x, spot().y));
  if (!inSight()) view.scrollIntoView({block: "center"});
  const {left, top, width, height} = view.getBoundingClientRect();
  if (!inSight()) view.scrollBy(spot().x - left - width / 2, spot().y - top - height / 2);
  return [spot().x, spot().y];
}"""


@pytest.fixture
def player(open_browser, cookies):
    return open_browser(PHONE, storage_state=cookies["demo-red"], has_touch=True)


def middle(name):
    return [each + 0.5 for each in square_named(name)]


def tap(tab, place):
    spot = tab.evaluate(SPOT, middle(place) if isinstance(place, str) else place)
    (tab.touchscreen.tap if tab.evaluate("navigator.maxTouchPoints") else tab.mouse.click)(*spot)


def choose(tab, name):
    tap(tab, name)
    expect(tab.locator(".square-name")).to_have_text(name)
    settle(tab)
    return tab.locator("#square")


def piece(tab, name):
    return tab.locator(f'[data-name="{name}"]')


def stands(tab, name, square):
    expect(piece(tab, name)).to_have_attribute("data-square", square)


def drag(gm, name, square):
    gm.mouse.move(*gm.evaluate(SPOT, middle(piece(gm, name).get_attribute("data-square"))))
    gm.mouse.down()
    gm.mouse.move(*gm.evaluate(SPOT, middle(square)), steps=3)
    gm.mouse.up()


def put(gm, name, square):
    """Whoever's turn it is would walk there, so the GM is asked which is meant."""
    acts = "acts" in piece(gm, name).get_attribute("class").split()
    drag(gm, name, square)
    if acts:
        press(gm, f"Put {name} here")
    stands(gm, name, square)


def add_board(gm, name):
    follow(gm, "Add a board")
    with gm.expect_navigation():
        gm.get_by_role("button", name=name).click()


def upload(gm, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    gm.get_by_label("A picture, or a Universal VTT file").set_input_files(file)
    with gm.expect_navigation():
        gm.get_by_role("button", name="Use this map").click()


@pytest.mark.parametrize("campaign", CAST)
def test_a_player_closes_in_and_attacks_and_the_gm_undoes_it(gm, player, campaign):
    hero, foe = CAST[campaign]
    begin(gm, campaign, hero)
    add_board(gm, "An arena")
    put(gm, hero, "G7")
    put(gm, foe, "J7")
    player.goto(gm.url)
    expect(choose(player, "J7")).to_contain_text(re.compile(f"{foe}.* 3 m"))
    expect(choose(player, "H5")).to_contain_text("There is no way there")

    choose(player, "I7").get_by_role("button", name="Move here: 2 m").click()
    for tab in (player, gm):
        stands(tab, hero, "I7")
        expect(happened(tab)).to_contain_text(f"{hero} moves 2 m to I7")
    strike = re.compile(f" at {foe}")
    expect(turn(gm, hero).get_by_role("button", name=strike).first).to_contain_text("%")
    expect(turn(player, hero).get_by_role("button", name=strike).first).not_to_contain_text("%")
    choose(player, "J7")
    if campaign in (GAIA, SRPG):
        see(player, f"board-{campaign[:5]}")
        see(gm, f"board-{campaign[:5]}")
    player.locator("#square").get_by_role("button", name=strike).first.click()
    expect(player.get_by_role("dialog")).to_contain_text(re.compile("1 m.* away.*After moving"))
    confirm(player, "Roll the attack")
    expect(happened(gm)).to_contain_text(blow(hero, foe))

    press(gm, "Undo the last step")
    press(gm, "Undo the last step")
    stands(player, hero, "G7")


def test_a_blast_shows_whom_it_catches_and_the_gm_allows_one_too_far(gm):
    mage, (friend, foe) = "Orrin Vale", CAST[GAIA]
    begin(gm, GAIA, mage)
    add_board(gm, "A clearing")
    for name, square in ((friend, "J9"), (foe, "I8"), (mage, "D9")):
        put(gm, name, square)
    aimed = choose(gm, "I9").get_by_role("button", name=re.compile("Bolt AoE at"))
    expect(aimed).to_contain_text(f"{friend} (own side) and {foe}")
    see(gm, "aim")
    aimed.click()
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Centred on").fill("G7")
    expect(dialog).to_contain_text(f"It catches {foe}.")
    see(gm, "blast")
    dialog.get_by_label("Centred on").fill("L9")
    expect(dialog).to_contain_text("L9 is 8 m (24 ft) away, and this reaches 6 m (18 ft).")
    dialog.get_by_label("Allow it").check()
    expect(dialog).to_contain_text("to hit")
    confirm(gm, "Roll the attack")
    expect(happened(gm)).to_contain_text(re.compile(f"{mage} \\w+ {friend} \\(Bolt AoE"))


def test_a_map_file_is_drawn_on_kept_and_walked_by_keyboard(gm, player):
    hero, foe = CAST[SOAR]
    begin(gm, SOAR, hero)
    follow(gm, "Add a board")
    see(gm, "choose")
    upload(gm, "Cellar.DD2VTT", a_uvtt())
    for corner in (1, 4), (3, 4), (3, 6), (3, 6):
        tap(gm, corner)
    gm.get_by_label("Moderate cover").check()
    tap(gm, "G2")
    gm.get_by_label("Erase").check()
    tap(gm, (3, 5))
    see(gm, "editor")
    expect(gm.locator(".toast.bad:visible")).to_have_count(0)
    do(gm, "Keep for other fights", "Keep it", {"Name": "The cellar"})
    follow(gm, "Back to the fight")
    put(gm, foe, "G2")
    put(gm, hero, "C4")
    expect(choose(gm, "C4")).to_contain_text("Shut to the south")
    expect(choose(gm, "C5")).not_to_contain_text("east")

    player.goto(gm.url.partition("?")[0])
    player.get_by_role("application").focus()
    for key in ("ArrowRight", "ArrowUp"):
        player.keyboard.press(key)
    expect(player.locator("#board-says")).to_contain_text("D3")
    player.keyboard.press("Enter")
    player.get_by_role("button", name="Move here").press("Enter")
    stands(gm, hero, "D3")
    expect(player.get_by_role("application")).to_be_focused()
    expect(choose(player, "F3")).to_contain_text("There is no way there")
    press(player, "Open the door", within=turn(player, hero))
    player.get_by_label("Square", exact=True).fill("g2")
    player.keyboard.press("Enter")
    expect(player.locator("#square")).to_contain_text(f"{foe} · Moderate cover")
    expect(choose(player, "F3")).to_contain_text("Move here: 2 m")

    open_dialog(player, "Copy the board")
    expect(player.get_by_label("BBCode")).to_have_value(re.compile(r"\[code\][^[]*LT/"))
    expect(player.get_by_alt_text("The board as")).not_to_have_js_property("naturalWidth", 0)
    see(player, "copy")

    fights(gm, SOAR)
    prepare(gm, SOAR)
    add_board(gm, "Use The cellar")
    expect(choose(gm, "G2")).to_contain_text("Moderate cover")


def test_a_large_picture_is_fitted_panned_and_zoomed_by_finger(open_browser, cookies):
    gm = open_browser(PHONE, storage_state=cookies["demo-gm"], has_touch=True)
    fights(gm, SRPG)
    prepare(gm, SRPG)
    follow(gm, "Add a board")
    see(gm, "choose")
    gm.get_by_label("Squares across the picture").fill("60")
    upload(gm, "moor.png", a_map())
    view = gm.get_by_role("application", name="60 by 45 squares")
    tap(gm, (30, 20))
    tap(gm, (33, 22))
    expect(gm.get_by_role("button", name="Undo")).to_have_attribute("title", re.compile("A line"))
    see(gm, "editor")
    open_dialog(gm, "Size, light and fog").get_by_label("Light").select_option("Dusk or dawn")
    see(gm, "settings")
    confirm(gm, "Save")
    follow(gm, "Back to the fight")
    expect(gm.locator("#board")).to_contain_text("Dusk or dawn")

    x, y = gm.evaluate(SPOT, middle(piece(gm, CAST[SRPG][0]).get_attribute("data-square")))
    fingers, width = gm.context.new_cdp_session(gm), view.evaluate("view => view.scrollWidth")
    for kind, apart in ("touchStart", 20), ("touchMove", 30), ("touchMove", 40), ("touchEnd", 0):
        points = [{"x": x + side * apart, "y": y} for side in (-1, 1) if apart]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert view.evaluate("view => view.scrollWidth") == pytest.approx(2 * width, rel=0.02)
    left = view.evaluate("view => view.scrollLeft")
    for kind, gone in ("touchStart", 0), ("touchMove", 40), ("touchMove", 80), ("touchCancel", 0):
        points = [{"x": x - gone, "y": y}] * (kind != "touchCancel")
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(view).not_to_have_js_property("scrollLeft", left)

    choose(gm, piece(gm, CAST[SRPG][1]).get_attribute("data-square"))
    press(gm, f"Pick up {CAST[SRPG][1]}")
    choose(gm, "AF24")
    press(gm, f"Put {CAST[SRPG][1]} here")
    stands(gm, CAST[SRPG][1], "AF24")
    assert view.evaluate("view => view.scrollWidth") == pytest.approx(2 * width, rel=0.02)


def test_an_ambush_by_post_with_a_table_screen(gm, player, open_browser):
    (hero, foe), lurker = CAST[SRPG], "Wolf 2"
    fights(gm, SRPG)
    follow(gm, "Table screen")
    press(gm, "Make a link")
    see(gm, "link")
    screen = open_browser(DESKTOP)
    screen.goto(link := gm.get_by_label("Its link").input_value())
    fights(gm, SRPG)
    dialog = open_dialog(gm, "Prepare a fight")
    for name in (foe, lurker):
        dialog.get_by_role("group", name="Against them").get_by_label(name).check()
    dialog.get_by_role("group", name="Thread").get_by_role("radio").last.check()
    with gm.expect_navigation():
        dialog.get_by_role("button", name="Prepare it").click()
    add_board(gm, "A street")
    put(gm, hero, "I8")
    put(gm, lurker, "L8")
    gm.get_by_label("Reveal the hidden fighters").uncheck()
    press(gm, "Start the fight")
    do(gm, f"Arrange {hero}", "Save", {"Initiative": 99})

    fights(player, SRPG)
    follow(player, "Threads")
    follow(player, re.compile("^The story"))
    expect(player.get_by_role("img", name=f"{hero} on I8")).to_be_visible()
    choose(player, "N8").get_by_role("button", name="Move here: 5 m").click()
    expect(player.locator("#posts")).to_contain_text("2 m to K8, and is stopped by something")
    expect(happened(gm)).to_contain_text(f"{lurker} is walked into at L8")
    stands(screen, hero, "K8")
    for tab in (player, screen):
        assert lurker not in tab.content()
    see(player, "thread")
    see(screen, "screen")

    fights(gm, SRPG)
    follow(gm, "Table screen")
    screen.context.expects_failures = gm.context.expects_failures = True
    press(gm, "Revoke")
    expect(piece(screen, hero)).to_be_hidden()
    assert screen.request.get(link).status == 404
