import json

from playwright.sync_api import expect

from tabletop.hosting.rate_limits import MAX_A_MINUTE
from tests.browser.tabs import PHONE, press
from tests.server import serving
from tests.transfer.helpers import case


def test_a_refused_import_says_why_and_can_be_sent_again(chromium, browser, tmp_path):
    pasted = json.dumps(case("soar-wren"))
    with (
        serving(tmp_path / "data", TABLETOP_PROXY="127.0.0.1") as server,
        browser.new_context(base_url=server.url, viewport=PHONE) as context,
    ):
        tab = context.new_page()
        tab.goto("/import/character/")
        trouble, chooser = tab.get_by_role("alert"), tab.get_by_label("Choose a file")
        (large := tmp_path / "a.json").write_bytes(b" " * 32_000_000)
        chooser.set_input_files(large)
        press(tab, "Preview")
        expect(trouble).to_contain_text("It is over the limit of 30 MB.")

        chooser.set_input_files([])
        tab.locator("#pasted").fill(pasted)
        for _ in range(MAX_A_MINUTE["import"]):
            context.request.get("/import/character/send/")
        press(tab, "Preview")
        expect(trouble).to_contain_text("Wait a minute, then try again.")
        expect(tab.locator("#pasted")).to_have_value(pasted)

        # Another address stands in for the minute.
        context.set_extra_http_headers({"X-Forwarded-For": "192.0.2.1"})
        press(tab, "Preview")
        expect(trouble).to_be_hidden()
        press(tab, "Import")
        expect(tab.get_by_text("Imported Wren")).to_be_visible()
