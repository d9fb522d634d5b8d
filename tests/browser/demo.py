"""The demo's campaigns, with a GM at a desktop and a player on a phone."""

import re

import pytest

from tests.browser.tabs import DESKTOP, PHONE, confirm, follow, open_dialog, press, sign_in
from tests.server import manage, serving

GAIA, ROMA, SOAR, SRPG = (
    "The Glass Road",
    "Blood and Sand",
    "The Drowned Lantern",
    "Wolves at the Ford",
)
# The player's character, and the one NPC who is not hidden.
CAST = {
    GAIA: ("Kaede Ashgrove", "Mirelle Dusk 1"),
    ROMA: ("Decimus Ferrox", "Felix of Rhodes 1"),
    SOAR: ("Lark Tanner", "Ione 1"),
    SRPG: ("Dame Petra Voss", "Wolf 1"),
}


@pytest.fixture(scope="module")
def demo(chromium, tmp_path_factory):
    data = tmp_path_factory.mktemp("fights") / "data"
    said = manage(data, "demo")
    return data, dict(re.findall(r"(\S+) +password (\S+)", said))


@pytest.fixture(scope="module")
def site(demo):
    with serving(demo[0]) as server:
        yield server.url


@pytest.fixture(scope="module")
def cookies(browser, site, demo):
    def of(name):
        with browser.new_context(base_url=site) as context:
            sign_in(context.new_page(), name, demo[1][name])
            return context.storage_state()

    return {name: of(name) for name in ("demo-gm", "demo-red")}


@pytest.fixture
def gm(open_browser, cookies):
    return open_browser(DESKTOP, storage_state=cookies["demo-gm"])


@pytest.fixture
def player(open_browser, cookies):
    return open_browser(PHONE, storage_state=cookies["demo-red"], color_scheme="dark")


def fights(tab, campaign):
    tab.goto("/campaigns/")
    follow(tab, campaign)
    follow(tab, "Fights", tab.get_by_role("navigation", name="Campaign"))


def prepare(gm, campaign):
    dialog = open_dialog(gm, "Prepare a fight")
    dialog.get_by_role("group", name="Against them").get_by_label(CAST[campaign][1]).check()
    with gm.expect_navigation():
        dialog.get_by_role("button", name="Prepare it").click()


def begin(gm, campaign, first):
    fights(gm, campaign)
    prepare(gm, campaign)
    press(gm, "Start the fight")
    open_dialog(gm, f"Arrange {first}").get_by_label("Initiative", exact=True).fill("99")
    confirm(gm, "Save")


def turn(tab, name):
    return tab.get_by_role("region", name=f"{name}’s turn")


def happened(tab):
    return tab.get_by_role("region", name="What happened")


def blow(attacker, target):
    return re.compile(f"{attacker} (hits|misses) {target}")


# For a module to take over, each with a server of its own.
FIXTURES = {"demo": demo, "site": site, "cookies": cookies, "gm": gm, "player": player}
