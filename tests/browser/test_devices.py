"""Large text, right-to-left writing, a finger outside a dialog, and a phone's picture."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.table import start_campaign, visit
from tests.browser.tabs import (
    PHONE,
    TOO_WIDE,
    confirm,
    finished_example,
    follow,
    go,
    look,
    open_dialog,
    settle,
    start,
    step,
)
from tests.characters.test_portraits import BLUE, RED, corners, figure, near, saved

# How far its first letter is from its right-hand edge, and its last.
FROM_THE_RIGHT = """element => {
  const text = element.firstChild, range = new Range();
  return [0, text.length - 1].map((at) => {
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return element.getBoundingClientRect().right - range.getBoundingClientRect().right;
  });
}"""


def test_text_at_twice_the_size_fits_a_phone(gm):
    def fits():
        expect(gm.locator("body")).to_have_css("font-size", "32px")
        assert gm.evaluate(TOO_WIDE) is None, gm.url

    gm.set_viewport_size(PHONE)
    gm.context.new_cdp_session(gm).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    gm.goto("/")
    fits()
    start(gm, "Gaia 3d6")
    step(gm, "Levels")
    fits()
    finished_example(gm, "gaia", "duelist")
    for page in ("Sheet", "Gear", "History", "Share"):
        go(gm, page)
        fits()
    start_campaign(gm)
    for page in ("Party", "Fights", "People"):
        visit(gm, page)
        fits()


def test_hebrew_runs_from_the_right_and_ends_with_its_mark_on_the_left(tab):
    start(tab, "Gaia 3d6")
    step(tab, "Details")
    for label in ("Story", "Notes"):
        tab.get_by_role("textbox", name=label, exact=True).fill(f"שלום לכולם {len(label)}!")
    expect(tab.get_by_role("textbox", name="Notes", exact=True)).to_have_css("direction", "rtl")
    settle(tab)
    go(tab, "Sheet")
    paragraphs = tab.locator("#notes p", has_text="שלום")
    expect(paragraphs).to_have_count(2)
    for each in paragraphs.all():
        first, last = each.evaluate(FROM_THE_RIGHT)
        assert first < 2 < 50 < last


def test_a_tap_outside_closes_a_dialog_and_a_drag_out_of_it_does_not(tab):
    finished_example(tab, "gaia", "duelist")
    dialog = open_dialog(tab, "Roll dice", {"Dice": "3d6"})
    dialog.get_by_label("Dice").hover()
    tab.mouse.down()
    tab.mouse.move(5, 5)
    tab.mouse.up()
    expect(dialog).to_be_visible()
    here, link = tab.url, tab.get_by_text("My Characters").first.bounding_box()
    tab.mouse.click(link["x"] + 5, link["y"] + 5)
    expect(dialog).to_be_hidden()
    assert tab.url == here


def test_a_phones_picture_is_cropped_where_it_is_dragged(tab):
    start(tab, "Gaia 3d6")
    follow(tab, "Details")
    heic = saved(Image.open(BytesIO(figure())), "HEIF")
    chosen = {"name": "IMG_0001.HEIC", "mimeType": "image/heic", "buffer": heic}
    tab.get_by_label("Choose a picture").set_input_files(chosen)
    frame = open_dialog(tab, "Place the crop").locator(".crop")
    expect(frame.locator("img")).to_have_js_property("naturalHeight", 400)
    look(tab)
    assert near(Image.open(BytesIO(frame.screenshot())).convert("RGB").getpixel((50, 50))) == [RED]
    box = frame.bounding_box()
    tab.mouse.move(box["x"] + 50, box["y"] + box["height"] - 5)
    tab.mouse.down()
    tab.mouse.move(box["x"] + 50, box["y"] + 5)
    tab.mouse.up()
    assert near(Image.open(BytesIO(frame.screenshot())).convert("RGB").getpixel((50, 50))) == [BLUE]
    confirm(tab, "Save")
    portrait = tab.request.get(tab.locator("img.face").first.get_attribute("src")).body()
    assert corners(portrait) == near(BLUE, BLUE, BLUE)
