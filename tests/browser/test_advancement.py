"""One journey a game, on a phone, from a finished character through play to undo."""

from playwright.sync_api import expect

from tests.browser.tabs import (
    confirm,
    do,
    finished_example,
    go,
    look,
    number,
    open_dialog,
    press,
    settle,
    step,
)


def equip(tab, name, preview):
    expect(open_dialog(tab, f"Equip: {name}")).to_contain_text(preview)
    look(tab)
    confirm(tab, "Equip")
    look(tab)


def pool(tab, name):
    return tab.get_by_role("group", name=name, exact=True)


def damage(tab, name, amount):
    pool(tab, name).get_by_label("Amount").fill(str(amount))
    press(tab, "Damage", within=pool(tab, name))


def notice(tab):
    return tab.locator("#notice")


def undo(tab, what):
    tab.get_by_role("button", name=f"Undo: {what}").click()
    settle(tab)


def test_gaia(tab):
    finished_example(tab, "gaia", "duelist")
    go(tab, "Gear")
    do(tab, "Gain", "Gain", {"Amount": 4_070})
    tab.get_by_label("Search the catalog").fill("full plate")
    expect(tab.get_by_role("button", name="Buy: ")).to_have_count(1)
    open_dialog(tab, "Buy: Full Plate").get_by_role("button", name="Buy").dblclick()
    expect(tab.get_by_role("dialog")).to_be_hidden()
    settle(tab)
    expect(tab.get_by_role("region", name="Money")).to_contain_text("2,070 gold")
    equip(tab, "Full Plate", "Dodge +1 → −9")

    go(tab, "Sheet")
    expect(number(tab, "dodge")).to_have_text("−9")
    damage(tab, "Full Plate", 75)
    do(tab, "Repair", "Repair for 70 gold")
    expect(pool(tab, "Full Plate")).to_contain_text("95 / 95")

    go(tab, "Advance")
    do(tab, "Award points", "Award", {"Amount": 3, "Reason": "Held the bridge"})
    look(tab)
    step(tab, "Levels")
    press(tab, "Raise Body")

    go(tab, "History")
    expect(tab.get_by_role("button", name="Undo: Awarded 3 points")).to_have_count(0)
    undo(tab, "Raised Body")
    look(tab)
    go(tab, "Sheet")
    expect(number(tab, "body")).to_have_text("5")


def test_roma(tab):
    finished_example(tab, "roma", "murmillo")
    go(tab, "Gear")
    press(tab, "Add: Segmented Plate")
    equip(tab, "Segmented Plate", "Defense 7 → 8")

    go(tab, "Sheet")
    do(tab, "Take a hit", "Take it", {"Damage": 11})
    expect(number(tab, "strength")).to_have_text("6")

    go(tab, "Advance")
    do(tab, "Award combat points", "Award", {"Amount": 15})
    look(tab)
    step(tab, "Combat")
    press(tab, "Raise Sword")

    go(tab, "History")
    undo(tab, "Hit for 11")
    look(tab)
    go(tab, "Sheet")
    expect(number(tab, "strength")).to_have_text("7")
    expect(number(tab, "sword")).to_have_text("3")


def test_soar(tab):
    finished_example(tab, "soar", "scout")
    go(tab, "Gear")
    do(tab, "Armor", "Add", {"Name": "Jerkin", "Damage reduction": 2})
    equip(tab, "Jerkin", "0 → 2")

    go(tab, "Sheet")
    damage(tab, "Hit Points", 5)
    expect(pool(tab, "Hit Points")).to_contain_text("7 / 12")

    go(tab, "Advance")
    do(tab, "Level up", "Level up")
    expect(tab.get_by_text("A level 2 ability")).to_be_visible()
    do(tab, "Roll for Skill Points", "Roll", {"Dice": 6})
    expect(notice(tab)).to_contain_text("rolled by the server")
    look(tab)
    step(tab, "Skill")
    press(tab, "Raise Search level")

    go(tab, "History")
    expect(tab.get_by_role("button", name="Undo: Rolled")).to_have_count(0)
    undo(tab, "Raised Search level")
    expect(notice(tab)).to_contain_text("Undid: Raised Search level from 1 to 2")
    expect(tab.get_by_role("button", name="Undo: Reached level 2")).to_have_count(0)
    look(tab)


def test_srpg(tab):
    finished_example(tab, "srpg", "detective")
    go(tab, "Gear")
    press(tab, "Add: Knife")
    equip(tab, "Knife", "Knife attack")

    go(tab, "Sheet")
    dialog = open_dialog(tab, "Roll Knife")
    dialog.get_by_text("I am rolling real dice").click()
    dialog.get_by_label("Faces").fill("1 4 5 6")
    confirm(tab, "Roll")
    expect(notice(tab)).to_contain_text("3 successes")
    press(tab, "Dismiss")
    damage(tab, "Health", 4)

    go(tab, "Advance")
    open_dialog(tab, "Award a characteristic").get_by_label("Characteristic").select_option(
        "Constitution"
    )
    confirm(tab, "Award")
    look(tab)

    go(tab, "History")
    undo(tab, "Damage 4")
    look(tab)
    go(tab, "Sheet")
    expect(pool(tab, "Health")).to_contain_text("8 / 8")
