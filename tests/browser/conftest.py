import os
import shutil

import pytest

from tests.browser.table import register
from tests.browser.tabs import DESKTOP, PHONE
from tests.server import serving

# Playwright keeps an event loop running in the thread that later tests use the database from.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

NO_CHROMIUM = "Browser tests need Chromium on PATH. On Debian: sudo apt install chromium"
FLAGS = [
    # With no graphics card, Chromium would imitate one in software.
    "--disable-gpu",
    # No page lives long enough to repay optimizing its scripts, or collecting their garbage often.
    "--js-flags=--no-maglev --no-turbofan --min-semi-space-size=32",
]


@pytest.fixture(scope="session")
def chromium():
    # The shell is the same engine without the browser's own windows, which are slow to open.
    names = "chromium-headless-shell", "chromium", "chromium-browser"
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_CHROMIUM)
    return found


@pytest.fixture(scope="session")
def browser_type_launch_args(chromium, browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": chromium, "args": FLAGS}


@pytest.fixture(scope="session")
def site(chromium, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site") / "data") as server:
        yield server.url


@pytest.fixture
def open_browser(browser, site):
    """Opens a tab in a browser of its own. Errors and outside requests in any tab fail the test."""
    contexts, faults = [], []

    def on_console(message):
        expected = contexts[0].expects_failures or "status of 422" in message.text
        if message.type == "error" and not expected:
            faults.append(message.text)

    def open_(viewport=PHONE, **options):
        context = browser.new_context(base_url=site, viewport=viewport, **options)
        context.expects_failures = False
        context.set_default_timeout(15_000)
        context.on("console", on_console)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda sent: sent.url.startswith(site) or faults.append(sent.url))
        contexts.append(context)
        return context.new_page()

    yield open_
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def tab(open_browser):
    return open_browser()


@pytest.fixture(scope="session")
def gm_cookies(browser, site):
    """One account for every test, because signing up is slow and rate-limited."""
    with browser.new_context(base_url=site) as context:
        register(context.new_page())
        return context.storage_state()


@pytest.fixture
def gm(open_browser, gm_cookies):
    return open_browser(DESKTOP, storage_state=gm_cookies)
