from playwright.sync_api import expect

from tests.browser.table import approve, build, invitation, join, start_campaign, visit
from tests.browser.tabs import do, finished_example, follow, go, look, open_dialog, press


def download(tab, link):
    with tab.expect_download() as coming:
        tab.get_by_role("link", name=link).click()
    return coming.value.path()


def preview_and_import(tab, expected):
    press(tab, "Preview")
    expect(tab.locator("#found")).to_contain_text(expected)
    look(tab)
    with tab.expect_navigation():
        tab.get_by_role("button", name="Import", exact=True).click()


def test_a_player_posts_shares_and_moves_a_character(tab, open_browser):
    finished_example(tab, "gaia", "pyromancer")
    do(tab, "Roll Dodge", "Roll 3d6")
    post = open_dialog(tab, "Post").get_by_label("BBCode", exact=True).input_value()
    go_to_roll = post.partition("[url]")[2].partition("[/url]")[0]
    press(tab, "Done")
    go(tab, "Share")
    dialog = open_dialog(tab, "Copy for a forum or chat")
    press(tab, "Markdown")
    expect(dialog.get_by_role("textbox").first).to_contain_text("**Orrin Vale**")
    look(tab)
    press(tab, "Done")
    press(tab, "Make a link")
    look(tab)

    reader = open_browser()
    reader.goto(tab.get_by_label("Anyone with this link").input_value())
    expect(reader.locator("#verdict")).to_contain_text("Legal under the standard rules")
    look(reader)
    reader.goto(go_to_roll)
    expect(reader.get_by_text("The server rolled these dice")).to_be_visible()
    look(reader)

    file = download(tab, "Download the character file")
    follow(reader, "My Characters")
    follow(reader, "Import a character")
    reader.get_by_label("Choose a file").set_input_files(file)
    preview_and_import(reader, "Orrin Vale")
    go(reader, "History")
    expect(reader.get_by_text("imported", exact=True)).to_be_visible()


def test_a_gm_pastes_a_library_and_moves_the_campaign(gm, tab):
    start_campaign(gm, "The Old Server")
    join(tab, invitation(gm))
    build(tab)
    approve(gm)
    visit(gm, "Library")
    follow(gm, "Import from a spreadsheet")
    gm.get_by_label("Kind, for rows").select_option("Weapon")
    gm.get_by_label("Or paste the rows").fill("Name\tDice\nSling\tlots")
    press(gm, "Preview")
    expect(gm.locator("#found")).to_contain_text("Row 2: Damage dice must be dice")
    gm.get_by_label("Or paste the rows").fill("Name\tDice\nSling\t1d4")
    preview_and_import(gm, "Sling")

    visit(gm, "People")
    archive = download(gm, "Download the campaign")
    gm.goto("/campaigns/")
    follow(gm, "Import a campaign")
    gm.get_by_label("Choose a file").set_input_files(archive)
    preview_and_import(gm, "1 library entry")
    look(gm)
    join(tab, gm.get_by_label("Lark Tanner · Robin").input_value())
    expect(tab.get_by_text("Lark Tanner is yours")).to_be_visible()
