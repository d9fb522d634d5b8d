"""`.venv/bin/python -m docs.screenshots` remakes the manual's pictures from the demo data.

It needs what the browser tests need, and pdftoppm (Debian's poppler-utils).
"""

import re
import shutil
import subprocess
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps
from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.table import visit
from tests.browser.tabs import PHONE, confirm, do, follow, open_dialog, press, sign_in, step
from tests.browser.test_board import choose
from tests.server import manage, serving

IMAGES = Path(__file__).parent / "images"
HEIGHT = PHONE["height"]
GAP = 20


def shot(tab: Page) -> Image.Image:
    for each in tab.get_by_role("button", name="Dismiss", exact=True).all():
        each.click()
    tab.evaluate("scrollTo(0, 0)")
    return Image.open(BytesIO(tab.screenshot()))


def printed(tab: Page) -> Image.Image:
    address = tab.get_by_role("link", name="A4 PDF").get_attribute("href")
    command = ["pdftoppm", "-png", "-singlefile", "-scale-to", str(HEIGHT), "-"]
    content = subprocess.check_output(command, input=tab.request.get(address or "").body())
    return Image.open(BytesIO(content))


def save(name: str, *pictures: Image.Image) -> None:
    framed = [ImageOps.expand(each.convert("RGB"), 1, "gray") for each in pictures]
    board = Image.new("RGBA", (sum(each.width + GAP for each in framed) - GAP, HEIGHT + 2))
    left = 0
    for each in framed:
        board.paste(each, (left, 0))
        left += each.width + GAP
    board.save(IMAGES / f"{name}.webp", quality=90)


def board(gm: Page, player: Page) -> list[Image.Image]:
    visit(gm, "Fights")
    follow(gm, "Ambush at the ford")
    press(gm, "Start the fight")
    do(gm, "Arrange Kaede Ashgrove", "Save", {"Initiative": 30})
    player.goto(gm.url)
    choose(player, "H10")
    for each, top in ((gm, ".field-of-battle"), (player, "#board")):
        each.locator(top).evaluate("top => scrollBy(0, top.getBoundingClientRect().top - 8)")
    return [Image.open(BytesIO(each.screenshot())) for each in (gm, player)]


def take(browser: Browser, site: str, logins: dict[str, str]) -> None:
    def tab(name: str, width: int, campaign: str) -> Page:
        opened = browser.new_page(base_url=site, viewport={"width": width, "height": HEIGHT})
        sign_in(opened, name, logins[name])
        opened.goto("/campaigns/")
        follow(opened, campaign)
        return opened

    gm = tab("demo-gm", 1200, "The Glass Road")
    save("dashboard", shot(gm))
    visit(gm, "Prepare")
    save("bestiary", shot(gm))

    gm = tab("demo-gm", PHONE["width"], "Wolves at the Ford")
    visit(gm, "Fights")
    follow(gm, "Ambush at the ford")
    press(gm, "Start the fight")
    open_dialog(gm, "Arrange Dame Petra Voss", {"Initiative": 20})
    confirm(gm, "Save")
    open_dialog(gm, "With Sword").get_by_label("Allow it").check()
    gm.get_by_text("harm on average").wait_for()
    gm.get_by_role("dialog").evaluate("dialog => dialog.scrollTo(0, 0)")
    save(
        "board",
        *board(
            tab("demo-gm", 1000, "The Glass Road"),
            tab("demo-red", PHONE["width"], "The Glass Road"),
        ),
    )

    player = tab("demo-red", PHONE["width"], "Blood and Sand")
    follow(player, "Decimus Ferrox", player.locator("#party"))
    page = printed(player)
    player.goto("/games/gaia/")
    with player.expect_navigation():
        player.locator("button[value=pyromancer]").click()
    step(player, "Levels")
    press(player, "Lower Mind")
    save("tabletop", shot(player), shot(gm), page)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        data = Path(folder)
        logins = dict(re.findall(r"(\S+) +password (\S+)", manage(data, "demo")))
        with serving(data) as server:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            take(browser, server.url, logins)


if __name__ == "__main__":
    main()
