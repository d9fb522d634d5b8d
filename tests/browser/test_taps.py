"""A double tap counts once."""

from playwright.sync_api import expect

from tests.browser.tabs import PASSWORD, settle, start


def test_a_slow_double_tap_on_delete_takes_one_character(open_browser):
    tab = open_browser({"width": 360, "height": 1200})
    start(tab, "Gaia 3d6")
    start(tab, "Gaia 3d6")
    tab.goto("/characters/")
    # The page's time stands still, so the second tap is as late as the test says.
    tab.clock.install(time=0)
    tab.clock.pause_at(1)
    delete = tab.get_by_role("button", name="Delete")
    place = delete.first.bounding_box()
    finger = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
    tab.mouse.click(*finger)
    expect(delete).to_have_count(1)
    tab.clock.run_for(700)
    tab.mouse.click(*finger)
    settle(tab)
    expect(delete).to_have_count(1)

    tab.clock.run_for(2000)
    tab.mouse.click(*finger)
    expect(delete).to_have_count(0)


def test_a_double_tap_on_sign_up_is_sent_once(tab):
    tab.goto("/account/sign-up/")
    tab.get_by_label("Username").fill("double")
    tab.get_by_label("Password").fill(PASSWORD)
    sent = []
    # With no content the page stays, as it does while an answer is slow.
    tab.route("**/sign-up/", lambda route: (sent.append(route), route.fulfill(status=204)))
    for _ in range(2):
        tab.get_by_role("button", name="Sign up").click()
    tab.goto("/")
    assert len(sent) == 1
