"""Whatever is dropped, the page and the server end up with what the player did, once and in order.

BAD_NETWORK is the number of steps, and the seed.
"""

import os
import re
from random import Random

from playwright.sync_api import expect

from tests.browser.network import Network, answer_with, deliver, lose_answer, lose_request
from tests.browser.tabs import finished_example, go, pick, settle, start, step

STEPS = int(os.environ.get("BAD_NETWORK", "24"))
STEPS_BETWEEN_CHECKS = 24
SUBMIT_TWICE = "form => { form.requestSubmit(); form.requestSubmit() }"
FATES = [deliver, deliver, lose_request, lose_answer, lose_answer, answer_with(502)]


def fates(random):
    """Every fourth arrives, or the page's ever longer pauses would add up to minutes."""
    while True:
        yield from (*random.choices(FATES, k=3), deliver)


class Player:
    """Works on a draft and a finished character, and keeps count of what they should come to."""

    def __init__(self, tab, random):
        self.tab, self.random = tab, random
        finished_example(tab, "gaia", "duelist")
        go(tab, "Gear")
        self.pages = {"gear": tab.url}
        self.gold = self.gold_shown()
        start(tab, "Gaia 3d6")
        pick(tab, "Class", "Fighter")
        for title in ("Levels", "Details"):
            step(tab, title)
            self.pages[title.lower()] = tab.url
        self.athletics, self.texts = 0, {"Name": "", "Notes": ""}

    def gold_shown(self):
        money = self.tab.get_by_role("region", name="Money").inner_text()
        return int(re.search(r"([\d,]+) gold", money)[1].replace(",", ""))

    def visit(self, page):
        if self.tab.url != self.pages[page]:
            self.tab.goto(self.pages[page])

    def click(self):
        self.visit("levels")
        for _ in range(self.random.randint(1, 3)):
            # Lowering from 0 is refused, so a click that overtook another would show.
            by = -1 if self.random.random() < self.athletics / 2 else 1
            name = f"{'Raise' if by > 0 else 'Lower'} Athletics"
            self.tab.get_by_role("button", name=name).dispatch_event("click")
            self.athletics += by

    def write(self):
        self.visit("details")
        label = self.random.choice(list(self.texts))
        field = self.tab.get_by_role("textbox", name=label, exact=True)
        expect(field).to_have_value(self.texts[label])
        # A correction, which a merge would keep beside what it corrects.
        self.texts[label] = f"Aldri{self.random.randrange(1000):03}k"
        field.fill(self.texts[label])
        if self.random.random() < 0.7:
            field.blur()

    def gain(self):
        self.visit("gear")
        dialog, amount = self.tab.get_by_role("dialog"), self.random.randint(1, 99)
        if dialog.is_visible():
            self.tab.reload()
        self.tab.get_by_role("button", name="Gain", exact=True).dispatch_event("click")
        expect(dialog.or_(self.tab.get_by_role("alert")).first).to_be_visible(timeout=60_000)
        if dialog.is_visible():
            dialog.get_by_label("Amount").fill(str(amount))
            dialog.locator("form").evaluate(SUBMIT_TWICE)
            self.gold += amount

    def reload(self):
        self.tab.reload()

    def check(self, page):
        if page == "levels":
            athletics = self.tab.get_by_role("status", name="Athletics")
            expect(athletics).to_have_text(str(self.athletics))
        elif page == "details":
            for label, text in self.texts.items():
                expect(self.tab.get_by_role("textbox", name=label, exact=True)).to_have_value(text)
        else:
            money = self.tab.get_by_role("region", name="Money")
            expect(money).to_contain_text(re.compile(rf"(?<![\d,]){self.gold:,} gold"))
        expect(self.tab.get_by_text("not saved")).to_have_count(0)


def test_page_and_server_agree(tab):
    player, coming = Player(tab, Random(STEPS)), fates(Random(-STEPS - 1))
    network = Network(tab)
    acts = [player.click, player.click, player.write, player.write, player.gain, player.reload]
    for first in range(0, STEPS, STEPS_BETWEEN_CHECKS):
        network.posts = network.gets = lambda route: next(coming)(route)
        for _ in range(min(STEPS_BETWEEN_CHECKS, STEPS - first)):
            player.random.choice(acts)()
        network.mend(tab)
        settle(tab)
        # First as the page was left, and then as the server draws each anew.
        player.check(next(page for page, url in player.pages.items() if url == tab.url))
        for page, url in player.pages.items():
            tab.goto(url)
            player.check(page)
