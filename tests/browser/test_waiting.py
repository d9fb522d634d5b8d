"""An intent is waiting, saved or refused, and the page says which."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.network import Network, answer_with, expect_waiting, lose_answer, lose_request
from tests.browser.table import invitation, start_campaign, visit
from tests.browser.tabs import (
    confirm,
    finished_example,
    follow,
    go,
    look,
    open_dialog,
    pick,
    press,
    settle,
    start,
    step,
)


@pytest.fixture
def details(tab):
    start(tab, "Gaia 3d6")
    step(tab, "Details")
    return tab


def box(tab, name):
    return tab.get_by_role("textbox", name=name, exact=True)


def choose_portrait(tab):
    Image.new("RGB", (40, 40), "red").save(png := BytesIO(), "PNG")
    chosen = {"name": "a.png", "mimeType": "image/png", "buffer": png.getvalue()}
    tab.get_by_label("Choose a picture").set_input_files(chosen)


def test_a_dialog_whose_answer_is_lost_counts_once_however_often_it_is_confirmed(tab):
    finished_example(tab, "gaia", "duelist")
    go(tab, "Gear")
    dialog = open_dialog(tab, "Gain", {"Amount": 700})
    network = Network(tab, lose_answer)
    for _ in range(2):
        dialog.get_by_role("button", name="Gain").press("Enter")
        expect(dialog).to_contain_text("Waiting to save")
    network.mend(tab)
    expect(dialog).to_be_hidden()
    go(tab, "History")
    expect(tab.get_by_role("listitem").filter(has_text="700")).to_have_count(1)


def test_clicks_wait_in_order_through_a_reload(tab):
    start(tab, "Gaia 3d6")
    pick(tab, "Class", "Fighter")
    step(tab, "Levels")
    network = Network(tab, lose_request)
    tab.get_by_role("button", name="Raise Athletics").click(click_count=2)
    expect_waiting(tab)
    look(tab, waiting=True)
    tab.reload()
    # At 0 it looks barred, and is refused if it overtakes the others.
    tab.get_by_role("button", name="Lower Athletics").dispatch_event("click")
    expect_waiting(tab)
    network.mend(tab)
    settle(tab)
    expect(tab.get_by_role("status", name="Athletics")).to_have_text("1")
    expect(tab.get_by_text("Waiting to save")).to_be_hidden()


def test_a_lost_answer_does_not_double_a_name(details):
    network = Network(details, lose_answer)
    box(details, "Name").fill("Aldrik")
    expect_waiting(details)
    box(details, "Name").fill("Aldric")
    details.reload()
    expect(box(details, "Name")).to_have_value("Aldric")
    network.mend(details)
    settle(details)
    expect(details.get_by_role("heading", name="Aldric", exact=True)).to_be_visible()


def test_what_always_breaks_the_server_can_be_given_up_and_keeps_its_words(details):
    network = Network(details, answer_with(500))
    box(details, "Name").fill("Keith")
    expect_waiting(details, "The server had a problem")
    press(details, "Give up")
    expect(box(details, "What you wrote")).to_have_value("Keith")
    network.mend(details)
    box(details, "Name").fill("Keith II")
    expect(details.get_by_role("heading", name="Keith II")).to_be_visible()
    expect(box(details, "What you wrote")).to_be_hidden()


def test_a_portrait_chosen_offline_outlives_a_reload_and_can_be_removed(details):
    network = Network(details, lose_request)
    choose_portrait(details)
    expect_waiting(details)
    details.reload()
    expect_waiting(details)
    network.mend(details)
    press(details, "Remove the portrait")
    expect(details.get_by_role("button", name="Remove the portrait")).to_be_hidden()
    expect(details.get_by_role("alert")).to_have_count(0)


def test_an_upload_has_time_for_its_size(details):
    held = []
    details.clock.install()
    details.route("**/portrait/**", lambda route: held.append(route), times=1)
    chosen = {"name": "a.png", "mimeType": "image/png", "buffer": b" " * 500_000}
    with details.expect_request(lambda sent: sent.method == "POST"):
        details.get_by_label("Choose a picture").set_input_files(chosen)
    details.clock.run_for(120_000)
    expect_waiting(details, "It is on its way")
    assert held[0].request.failure is None


def test_the_longest_text_is_sent_by_a_closing_tab(details, open_browser):
    url, words = details.url, "語" * 19_999
    box(details, "Notes").fill(words)
    settle(details)
    # Another browser, which has no outbox to send it from.
    other = open_browser(storage_state={"cookies": details.context.cookies()})
    box(details, "Notes").evaluate("""field => {
      field.value = field.value.slice(0, 9) + "😀" + field.value.slice(10);
      field.dispatchEvent(new Event("input", {bubbles: true}));
      location = "about:blank";
    }""")
    for _ in range(50):
        other.goto(url)
        if "😀" in box(other, "Notes").input_value():
            break
    assert box(other, "Notes").input_value() == words[:9] + "😀" + words[10:]


def test_what_a_closed_tab_left_is_sent_by_the_next(details):
    network = Network(details, lose_request)
    box(details, "Name").fill("Keith")
    expect_waiting(details)
    other = details.context.new_page()
    details.close()
    other.goto("/characters/")
    network.mend(other)
    expect(other.get_by_role("link", name="Keith")).to_be_visible()


def test_typing_in_a_deleted_entry_is_not_saved_and_not_lost(gm):
    gm.context.expects_failures = True
    start_campaign(gm)
    visit(gm, "Journal")
    other = gm.context.new_page()
    other.goto(gm.url)
    open_dialog(gm, "New entry", {"Title": "Plans"})
    with gm.expect_navigation():
        gm.keyboard.press("Enter")
    network = Network(gm, gets=lose_request)
    other.reload()
    press(other, "Delete")
    gm.locator("textarea[data-saves]").fill("The duke is the spy")
    expect(gm.get_by_role("alert")).to_contain_text("has been deleted")
    expect(gm.locator("#saving")).to_have_text("Not saved")
    look(gm)

    network.gets = network.posts
    gm.goto("/campaigns/")
    expect(box(gm, "What you wrote")).to_have_value("The duke is the spy")
    press(gm, "Discard")
    follow(gm, "My Characters")
    expect(box(gm, "What you wrote")).to_have_count(0)


def test_a_guest_whose_first_answer_is_lost_gets_their_seat(gm, tab):
    start_campaign(gm)
    tab.goto(invitation(gm))
    before = tab.context.cookies()
    network = Network(tab)

    def lose_answer_and_cookie(route):
        route.fetch()
        tab.context.clear_cookies()
        tab.context.add_cookies(before)
        network.posts = network.gets
        route.abort()

    network.posts, gm.context.expects_failures = lose_answer_and_cookie, True
    tab.get_by_label("Your name").fill("Robin")
    tab.get_by_role("button", name="Join").click()
    expect(tab.get_by_role("button", name="Build a character")).to_be_visible()


def test_a_stale_dialog_stays_open_with_what_was_typed(gm):
    start_campaign(gm)
    visit(gm, "People")
    other = gm.context.new_page()
    other.goto(gm.url)
    dialog = open_dialog(gm, "Settings", {"Name": "The Long Road"})
    theirs = open_dialog(other, "Settings").get_by_role("checkbox").first
    theirs.set_checked(ticked := not theirs.is_checked())
    confirm(other, "Save")

    press(gm, "Save", within=dialog)
    expect(dialog.locator("#dialog-refusal")).to_contain_text("has changed since you opened it")
    expect(dialog.get_by_label("Name")).to_have_value("The Long Road")
    expect(dialog.get_by_role("checkbox").first).to_be_checked(checked=ticked)
    confirm(gm, "Save")
    expect(gm.get_by_role("heading", name="The Long Road")).to_be_visible()


def test_a_script_error_is_not_blamed_on_the_network(details):
    details.context.expects_failures = True
    details.evaluate("document.getElementById('page').setAttribute = null")
    box(details, "Name").fill("Keith")
    expect(details.get_by_role("alert")).to_contain_text("This page ran into a fault")
    settle(details)
