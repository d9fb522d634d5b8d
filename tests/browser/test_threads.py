"""Playing by post: a GM at a desk, Ann with an account, and Gil, a guest on a phone."""

import os
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.table import (
    HERO,
    approve,
    build,
    confirm_and_go,
    invitation,
    join,
    start_campaign,
    visit,
)
from tests.browser.tabs import (
    DESKTOP,
    confirm,
    do,
    follow,
    open_dialog,
    pdf_pages,
    press,
    see,
    settle,
    sign_up,
)


def box(tab):
    return tab.get_by_role("textbox", name="Your post")


def say(tab, text=None, button="Post"):
    if text:
        box(tab).fill(text)
    press(tab, button)
    expect(box(tab)).to_have_value("")


def post(tab, text):
    return tab.locator("[data-post]").filter(has_text=text)


def add_a_picture(tab, button, caption=""):
    picture = Image.effect_mandelbrot((900, 400), (-2, -0.7, 1, 0.7), 30)
    picture.save(content := BytesIO(), "PNG")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": content.getvalue()}
    dialog = open_dialog(tab, button, {"Caption": caption})
    dialog.get_by_label("Picture", exact=True).set_input_files(file)
    confirm(tab, "Add it")


def start_the_story(gm, *others):
    visit(gm, "Threads")
    with gm.expect_navigation():
        gm.get_by_role("button", name="Start the story").click()
    for each in others:
        each.goto(gm.url)


@pytest.fixture
def pair(gm, tab):
    start_campaign(gm)
    link = invitation(gm)
    join(tab, link, "Gil")
    return SimpleNamespace(gm=gm, gil=tab, link=link)


def test_a_story_with_a_whisper_a_request_and_a_split_party(pair, open_browser):
    gm, gil, ann = pair.gm, pair.gil, open_browser(DESKTOP)
    ann.goto("/account/sign-up/")
    name = sign_up(ann, "ann")
    ann.goto(pair.link)
    with ann.expect_navigation():
        ann.get_by_role("button", name="Join as").click()
    build(gil)
    approve(gm)
    gil.goto(gm.url)
    start_the_story(gm, ann, gil)

    add_a_picture(gm, "Picture", "The ford")
    say(gm, "The toll house is **dark**. The keeper ||is in the cellar||. What do you do, @Gil?")
    expect(gil.get_by_role("img", name="The ford")).to_be_visible()
    expect(gil.get_by_text("is in the cellar")).to_be_hidden()
    press(gil, "Show the spoiler")

    press(gil, "Quote the post by The narrator")
    box(gil).fill("I try the door.")
    open_dialog(gil, "Roll")
    see(gil, "rolls")
    gil.get_by_role("dialog").get_by_role("button", name="Strength").click()
    confirm(gil, "Add it")
    expect(box(gil)).to_have_value("I try the door. [[Strength]]")
    expect(open_dialog(gil, "Preview")).to_contain_text("Strength → ?")
    see(gil, "preview")
    confirm(gil, "Done")
    see(gil, "draft")
    say(gil)
    expect(post(ann, "I try the door").locator(".die")).to_have_count(1)
    expect(gil.get_by_text("is in the cellar")).to_be_visible()

    gil.get_by_label("Whisper", exact=True).check()
    say(gil, "I pocket the key.", "Send the whisper")
    press(gm, f"Quote the post by {HERO}", within=post(gm, "I pocket the key"))
    say(gm, "It is warm.", "Send the whisper")
    expect(post(gil, "It is warm")).to_contain_text("Whispered to you")
    say(ann, "Back in a minute.")
    open_dialog(ann, f"Edit the post by {name}", {"Your post": "Back now."})
    confirm(ann, "Save")
    expect(open_dialog(gil, "edited")).to_contain_text("Back in a minute.")
    confirm(gil, "Done")

    gm.get_by_label("Whisper", exact=True).check()
    press(gm, f"Quote the post by {HERO}", within=post(gm, "I pocket the key"))
    expect(gm.get_by_role("checkbox", name="Gil")).not_to_be_checked()
    press(gm, "Take the quote off")
    gm.get_by_label("Whisper", exact=True).uncheck()

    open_dialog(gm, "Ask for a roll", {"Difficulty": 7})
    see(gm, "ask")
    confirm(gm, "Ask")
    expect(post(gil, "difficulty 7")).to_contain_text("% to succeed")
    see(gil, "thread")
    see(gm, "thread")
    press(gil, f"Roll for {HERO}")
    expect(post(ann, "difficulty 7").locator(".die")).to_have_count(1)
    expect(ann.locator("[data-post]")).to_have_count(4)

    visit(ann, "Threads")
    visit(gil, "Threads")
    visit(gm, "Threads")
    dialog = open_dialog(gm, "New thread", {"Title": "The cellar"})
    dialog.get_by_label("The GMs, and only those ticked").check()
    dialog.get_by_label("Gil").check()
    see(gm, "new")
    confirm_and_go(gm, "Start it")
    say(gm, f"Something breathes, @{HERO}.")
    expect(gil.get_by_text("1 new, for you")).to_be_visible()
    see(gil, "list")
    gil.get_by_label("Search the posts").fill("breathes")
    expect(gil.get_by_role("link", name="The narrator in The cellar")).to_be_visible()
    expect(ann.locator("#threads > li")).to_have_count(1)

    follow(gil, "Keep the story")
    see(gil, "book")
    assert "Something breathes" in " ".join(pdf_pages(gil, "A4 book"))
    if folder := os.environ.get("SCREENSHOTS"):
        address = gil.get_by_role("link", name="A4 book").get_attribute("href")
        Path(folder, "book.pdf").write_bytes(gil.request.get(address).body())


def test_a_draft_outlives_its_tab_and_a_lost_answer_posts_it_once(pair):
    gm, gil = pair.gm, pair.gil
    start_the_story(gm, gil)
    gil.get_by_label("Whisper", exact=True).check()
    box(gil).fill("Luck: [[d100]]")
    phone, address = gil.context, gil.url
    gil.close()
    gil, second = phone.new_page(), phone.new_page()
    for each in (gil, second):
        each.goto(address)
        expect(box(each)).to_have_value("Luck: [[d100]]")
        expect(each.get_by_label("Whisper", exact=True)).to_be_checked()

    phone.expects_failures = gm.context.expects_failures = True
    gil.route("**/post/", lambda route: (route.fetch(), route.abort()))
    gil.get_by_role("button", name="Send the whisper").click()
    expect(post(gm, "Luck")).to_have_count(1)
    expect(box(gil)).not_to_be_editable()
    expect(box(second)).not_to_be_editable()
    gil.close()
    press(second, "Send the whisper")
    expect(box(second)).to_have_value("")
    expect(post(second, "Luck")).to_have_count(1)

    box(second).fill("[[3d]] and more")
    press(second, "Post")
    expect(second.get_by_text("cannot be rolled")).to_be_visible()
    expect(box(second)).to_have_value("[[3d]] and more")
    expect(box(second)).to_be_editable()

    open_dialog(gm, "Settings").get_by_label("Closed").check()
    confirm(gm, "Save")
    expect(second.get_by_label("What you were writing")).to_have_value("[[3d]] and more")


def test_it_opens_at_the_first_unread_and_holds_still_as_posts_come(pair):
    gm, gil = pair.gm, pair.gil
    start_the_story(gm)
    threads = gm.url.rpartition("/threads/")[0] + "/threads/"

    def narrate(number):
        say(gm, f"Day {number}.\n\n" + "It rains.\n\n" * 6)

    def top(locator):
        return locator.bounding_box()["y"]

    narrate(1)
    gil.goto(threads)
    with gil.expect_response("**/read/"):
        follow(gil, "The story", gil.locator("#threads"))
    visit(gil, "Threads")
    for number in (2, 3, 4):
        narrate(number)
    expect(gil.get_by_text("3 new")).to_be_visible()
    follow(gil, "The story", gil.locator("#threads"))
    expect(gil.get_by_text("3 new")).to_be_in_viewport()
    reading = top(post(gil, "Day 2"))
    narrate(5)
    expect(gil.get_by_role("button", name="New posts")).to_be_visible()
    assert top(post(gil, "Day 2")) == reading

    box(gil).press_sequentially("I wait")
    gil.keyboard.press("ArrowLeft")
    typing = top(box(gil))
    narrate(6)
    expect(post(gil, "Day 6")).to_be_attached()
    assert top(box(gil)) == pytest.approx(typing, abs=1)
    gil.keyboard.type("!")
    expect(box(gil)).to_have_value("I wai!t")


def test_a_turn_is_written_and_taken_in_the_thread(pair):
    gm, gil = pair.gm, pair.gil
    build(gil)
    approve(gm)
    open_dialog(gm, "Add NPCs", {"Name": "Wolf"}).get_by_label(HERO).check()
    confirm(gm, "Add")
    start_the_story(gm, gil)
    thread = gm.url
    visit(gm, "Fights")
    dialog = open_dialog(gm, "Prepare a fight")
    dialog.get_by_label("Wolf").check()
    dialog.get_by_label("The story").check()
    confirm_and_go(gm, "Prepare it")
    press(gm, "Start the fight")
    gm.goto(thread)
    if gm.get_by_role("region", name="Wolf’s turn").is_visible():
        press(gm, "End turn", within=gm.get_by_role("region", name="Wolf’s turn"))
    say(gil, "I raise my staff.")
    box(gil).fill("And then")
    do(gil, "Attack Wolf", "Roll the attack")
    expect(post(gm, "Wolf (")).to_contain_text(HERO)
    expect(box(gil)).to_have_value("And then")
    settle(gil)
    see(gil, "fight")
    see(gm, "fight")


def test_a_pitch_on_the_invitation_and_a_handout_on_every_screen(pair, open_browser):
    gm, gil, newcomer = pair.gm, pair.gil, open_browser()
    visit(gm, "People")
    pitch = {"Pitch": "A caravan, and *what follows it*.", "What to build": "Travellers."}
    do(gm, "Write the pitch", "Save", pitch)
    add_a_picture(gm, "Add a banner")
    see(gm, "people")
    newcomer.goto(pair.link)
    expect(newcomer.locator(".banner")).to_have_js_property("naturalWidth", 900)
    see(newcomer, "invitation")

    visit(gm, "Journal")
    open_dialog(gm, "New entry", {"Title": "The map"})
    confirm_and_go(gm, "Start writing")
    gm.get_by_label("Entry").fill("North is up. See [[The map]].")
    add_a_picture(gm, "Add a picture", "The river")
    see(gm, "entry")
    follow(gm, "Done")
    see(gm, "journal")
    press(gm, "Put on every screen")
    expect(gil.get_by_role("dialog").get_by_role("img", name="The river")).to_be_visible()
    see(gil, "shown")
    see(gm, "shown")
    press(gil, "Close")
    visit(gil, "Journal")
    follow(gil, "The map")
    settle(gil)
    expect(gil.get_by_role("dialog")).to_be_hidden()
