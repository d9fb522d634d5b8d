"""What a player does in a browser tab."""

import os
from io import BytesIO
from uuid import uuid4

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect
from pypdf import PdfReader

PASSWORD = "seven long ropes"
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}

TOO_WIDE = """document.documentElement.scrollWidth > innerWidth
  ? [...document.querySelectorAll("body *")]
      .findLast((each) => each.getBoundingClientRect().right > innerWidth)?.outerHTML ?? "some text"
  : null"""

# Only the violations leave the page. What passed is far larger, and slow to hand over.
VIOLATIONS = """contrast => axe
  .run({resultTypes: ["violations"], rules: {"color-contrast": {enabled: contrast}}})
  .then(({violations}) => violations.map((each) => [each.id, each.nodes[0].html]))"""

# Each way that text is drawn: its colour and size, and all that lies behind it.
COLOURINGS = """() => {
  const behind = (element) => {
    if (!element) return "";
    const { backgroundColor, opacity } = getComputedStyle(element);
    const own = `${backgroundColor} ${opacity}`.replace("rgba(0, 0, 0, 0) 1", "");
    return own + behind(element.parentElement);
  };
  const hasText = (each) => each.value || [...each.childNodes].some((node) => node.data?.trim());
  const shown = (document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*");
  const colouring = (each) => {
    const { color, fontSize } = getComputedStyle(each);
    const excused = Boolean(each.closest("[aria-disabled]"));
    return [color, parseInt(fontSize) > 18, excused, behind(each)].join();
  };
  const texts = [...shown].filter((each) => hasText(each) && each.checkVisibility());
  return [...new Set(texts.map(colouring))];
}"""
# Contrast is half of axe's time, so a page with only these is spared that rule.
passed_colourings = set()

expect.set_options(timeout=15_000)


def settle(tab):
    expect(tab.locator("body[data-unsaved], .htmx-request")).to_have_count(0)


def press(tab, name, times=1, within=None):
    for _ in range(times):
        (within or tab).get_by_role("button", name=name, exact=True).click()
    settle(tab)


def pick(tab, group, option):
    options = tab.get_by_role("group", name=group, exact=True).last.get_by_role("button")
    options.filter(has=tab.get_by_text(option, exact=True)).click()
    settle(tab)


def follow(tab, name, within=None):
    with tab.expect_navigation():
        (within or tab).get_by_role("link", name=name).first.click()


def step(tab, title):
    follow(tab, title, tab.get_by_role("navigation", name="Steps"))


def go(tab, name):
    follow(tab, name, tab.get_by_role("navigation", name="Character"))


def open_dialog(tab, button, answers=None):
    tab.get_by_role("button", name=button, exact=True).first.click()
    dialog = tab.get_by_role("dialog")
    expect(dialog).to_be_visible()
    for label, value in (answers or {}).items():
        dialog.get_by_label(label).fill(str(value))
    return dialog


def confirm(tab, verb):
    press(tab, verb, within=tab.get_by_role("dialog"))
    expect(tab.get_by_role("dialog")).to_be_hidden()


def do(tab, button, verb, answers=None):
    open_dialog(tab, button, answers)
    confirm(tab, verb)


def look(tab, waiting=False):
    """Fails on an accessibility violation or sideways scrolling."""
    if not waiting:
        settle(tab)
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(AXE_SCRIPT)
    colourings = set(tab.evaluate(COLOURINGS))
    violations = tab.evaluate(VIOLATIONS, not colourings <= passed_colourings)
    assert not violations, violations
    passed_colourings.update(colourings)
    too_wide = tab.evaluate(TOO_WIDE)
    assert not too_wide, f"{tab.url} scrolls sideways: {too_wide}"


def start(tab, game):
    tab.goto("/")
    with tab.expect_navigation():
        tab.get_by_role("region", name=game).get_by_role("button", name="Start building").click()


def finish(tab):
    with tab.expect_navigation():
        tab.get_by_role("button", name="Finish character").click()


def finished_example(tab, slug, example):
    tab.goto(f"/games/{slug}/")
    with tab.expect_navigation():
        tab.locator(f"button[value={example}]").click()
    finish(tab)


def sign_up(tab, name="player"):
    username = f"{name}-{uuid4().hex[:6]}"
    tab.get_by_label("Username").fill(username)
    tab.get_by_label("Password").fill(PASSWORD)
    with tab.expect_navigation():
        tab.get_by_role("button", name="Sign up").click()
    return username


def sign_in(tab, name, password):
    tab.goto("/account/sign-in/")
    tab.get_by_label("Username").fill(name)
    tab.get_by_label("Password").fill(password)
    with tab.expect_navigation():
        tab.get_by_role("button", name="Sign in").click()


def pdf_pages(tab, link):
    content = tab.request.get(tab.get_by_role("link", name=link).get_attribute("href")).body()
    return [page.extract_text() for page in PdfReader(BytesIO(content)).pages]


def number(tab, key):
    return tab.locator(f"#n-{key}")


def see(tab, name):
    """Looks, and with SCREENSHOTS set saves a picture there."""
    look(tab)
    if folder := os.environ.get("SCREENSHOTS"):
        whole, size = not tab.get_by_role("dialog").is_visible(), "pd"[tab.viewport_size == DESKTOP]
        tab.screenshot(path=f"{folder}/s-{name}-{size}.png", full_page=whole, caret="initial")
