"""How smooth the great battle's board is in Chromium, if that and Playwright are installed."""

import shutil
from importlib.util import find_spec
from statistics import mean, median
from typing import Any

from django.conf import settings

from tabletop.ops.bench.browser import LOOPBACK
from tabletop.ops.bench.staging import Stage
from tabletop.web.kit.addresses import url

PHONE: Any = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser"
FRAMES, TAPS = 120, 9

# The time from each frame to the next, with one nudge of the board in each.
_FRAMES = """async ([how, frames]) => {
  const view = document.getElementById("viewport"), times = [];
  view.scrollIntoView();
  const {x, y} = view.getBoundingClientRect(), middle = {clientX: x + 180, clientY: y + 200};
  for (let n = 0; n <= frames; n++) {
    times.push(await new Promise(requestAnimationFrame));
    const way = n < frames / 2 ? 1 : -1;
    if (how === "pan") view.scrollBy(12 * way, 8 * way);
    const wheel = new WheelEvent("wheel", {ctrlKey: true, deltaY: 3 * way, ...middle});
    if (how === "zoom") view.dispatchEvent(wheel);
  }
  return times.slice(1).map((each, n) => each - times[n]);
}"""
# From a tap until the frame after the server's answer is drawn.
_TAP = """async (n) => {
  const view = document.getElementById("viewport"), {x, y} = view.getBoundingClientRect();
  const drawn = new Promise((done) => addEventListener("htmx:after:swap", done, {once: true}));
  const began = performance.now(), at = {clientX: x + 30 + 34 * n, clientY: y + 200, bubbles: true};
  view.querySelector("svg").dispatchEvent(new MouseEvent("click", at));
  await drawn;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""


def measure(port: int, stage: Stage) -> dict[str, float]:
    """Each is over the time of a frame in which nothing changes."""
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not (chromium and find_spec("playwright")):
        return {}
    from playwright.sync_api import sync_playwright

    site = f"http://{LOOPBACK}:{port}"
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium).new_page(**PHONE)
        cookie: Any = {"name": settings.SESSION_COOKIE_NAME, "value": stage.players[0], "url": site}
        tab.context.add_cookies([cookie])
        tab.goto(site + url("encounter", stage.war, stage.battle))
        idle, pan, zoom = (mean(tab.evaluate(_FRAMES, [e, FRAMES])) for e in ("", "pan", "zoom"))
        tap = median(tab.evaluate(_TAP, each) for each in range(TAPS))
    times = {"board_pan": pan, "board_zoom": zoom, "board_tap": tap}
    return {name: round(each / idle, 2) for name, each in times.items()}
