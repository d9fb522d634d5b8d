"""The parts of an evening, as newcomers would go about them in any game."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from itertools import count
from pathlib import Path

from playwright.sync_api import Page, expect
from pypdf import PdfReader

from tests.browser.table import card, confirm_and_go, join, visit
from tests.browser.tabs import (
    confirm,
    do,
    finish,
    follow,
    go,
    look,
    number,
    open_dialog,
    press,
    settle,
    sign_up,
    step,
)

SCREENSHOTS = os.environ.get("SCREENSHOTS")
HERO = "Ysolde Marr"
MAX_TURNS = 30


@dataclass(kw_only=True)
class Plan:
    game: str
    house_rule: tuple[str, int]
    # Ann builds from scratch, and Bob takes an example.
    build: Callable
    example: str
    foe: str
    money: str
    weapon: str
    # For a game with no catalog, how the GM describes that weapon.
    stock: dict = field(default_factory=dict)
    award: tuple[str, dict]
    # A step of the builder and a button there, then a number on the sheet and what it becomes.
    advance: tuple[str, str] | None = None
    grown: tuple[str, int] | None = None


@dataclass
class Evening:
    plan: Plan
    gm: Page
    ann: Page
    bob: Page
    numbers: count = field(default_factory=count)

    def _file(self, ending):
        return Path(SCREENSHOTS, f"{self.plan.game[:4].lower()}-{next(self.numbers):02}-{ending}")

    def see(self, *tabs):
        for tab in tabs:
            look(tab)
            if SCREENSHOTS:
                whole = not tab.get_by_role("dialog").is_visible()
                tab.evaluate("scrollTo(0, 0)")
                name = "gm" if tab is self.gm else "phone"
                tab.screenshot(path=self._file(f"{name}.png"), full_page=whole, caret="initial")

    def start_a_campaign(self):
        gm = self.gm
        gm.goto("/")
        self.see(gm)
        follow(gm, "Campaigns")
        follow(gm, "Sign up to run one")
        self.see(gm)
        sign_up(gm, "gm")
        dialog = open_dialog(gm, "Start a campaign", {"Name": "The Salt Road"})
        dialog.get_by_label("Game").select_option(label=self.plan.game)
        self.see(gm)
        confirm_and_go(gm, "Start it")
        self.see(gm)

    def set_a_house_rule(self):
        gm, (label, value) = self.gm, self.plan.house_rule
        visit(gm, "Rules")
        gm.get_by_label(label, exact=True).fill(str(value))
        self.see(gm)
        expect(open_dialog(gm, "Review changes")).to_contain_text(f"→ {value}")
        self.see(gm)
        confirm(gm, "Save house rules")

    def invite(self):
        visit(self.gm, "People")
        self.see(self.gm)
        link = self.gm.get_by_label("Anyone with this link can join").input_value()
        visit(self.gm, "Party")
        self.ann.goto(link)
        self.see(self.ann)
        join(self.ann, link, "Ann")
        join(self.bob, link, "Bob")
        self.see(self.ann)

    def build(self):
        ann, bob = self.ann, self.bob
        open_dialog(ann, "Build a character")
        self.see(ann)
        confirm_and_go(ann, "Start building")
        self.plan.build(ann, lambda: self.see(ann))
        step(ann, "Details")
        ann.get_by_label("Name", exact=True).fill(HERO)
        self.see(ann)
        follow(ann, "Next: Review")
        expect(ann.get_by_text(f"{HERO} is legal")).to_be_visible()
        self.see(ann)
        finish(ann)
        self.see(ann)

        open_dialog(bob, "Build a character").get_by_label(self.plan.example).check()
        confirm_and_go(bob, "Start building")
        finish(bob)

    def approve(self):
        gm = self.gm
        for name in (HERO, self.plan.example):
            expect(open_dialog(gm, f"Review {name}")).to_contain_text("Legal")
            self.see(*[gm] * (name == HERO))
            confirm(gm, "Approve")
            expect(card(gm, name)).to_be_visible()
        self.see(gm)

    def _award(self, what, answers):
        press(self.gm, "Award…")
        dialog = open_dialog(self.gm, what, answers)
        self.see(self.gm)
        dialog.locator(".primary").click()
        expect(dialog).to_be_hidden()

    def shop(self):
        plan, gm, ann = self.plan, self.gm, self.ann
        visit(gm, "Library")
        self.see(gm)
        if plan.stock:
            do(gm, "Weapon", "Add", {"Name": plan.weapon, **plan.stock})
        visit(gm, "Party")
        self._award(f"Award {plan.money}", {"Amount": 40})
        go(ann, "Gear")
        purse = ann.get_by_role("region", name="Money")
        expect(purse).to_contain_text(f"40 {plan.money}")
        self.see(ann)
        open_dialog(ann, f"Buy: {plan.weapon}", {} if plan.stock else {"Price": 5})
        self.see(ann)
        confirm(ann, "Buy")
        if not plan.stock:
            # The game names no price, so the GM has a say.
            expect(gm.get_by_role("button", name="Agree")).to_be_visible()
            self.see(gm)
            gm.get_by_role("button", name="Agree").click()
        expect(purse).to_contain_text(f"35 {plan.money}")
        open_dialog(ann, f"Equip: {plan.weapon}")
        self.see(ann)
        confirm(ann, "Equip")
        go(ann, "Sheet")

    def prepare_and_rehearse(self):
        gm, foe = self.gm, self.plan.foe
        visit(gm, "Fights")
        self.see(gm)
        open_dialog(gm, "Add NPCs").get_by_role("radio", name=foe).check()
        self.see(gm)
        confirm(gm, "Add")
        dialog = open_dialog(gm, "Prepare a fight", {"Name": "The toll bridge"})
        dialog.get_by_role("group", name="Against them").get_by_label(foe).check()
        self.see(gm)
        confirm_and_go(gm, "Prepare it")
        self.see(gm)
        follow(gm, "Rehearse")
        expect(gm.get_by_role("meter", name="A win for Party")).to_be_visible()
        # A fast machine may have finished already.
        follow(gm, re.compile("Stop|Run it again"))
        self.see(gm)
        follow(gm, "Back to the fight")

    def _attack(self, tab, attacker, target, ruling=None, *, seen=False):
        turn = tab.get_by_role("region", name=f"{attacker}’s turn")
        expect(turn).to_be_visible()
        self.see(*[tab] * seen)
        turn.get_by_role("button", name=f"Attack {target}").click()
        dialog = tab.get_by_role("dialog")
        expect(dialog).to_be_visible()
        self.see(*[tab] * seen)
        if ruling:
            dialog.get_by_text("More options").click()
            dialog.get_by_label("Hits", exact=True).check()
            dialog.get_by_label("Harm done").fill(str(ruling))
            settle(tab)
        confirm(tab, "Roll the attack")
        expect(tab.get_by_role("status")).to_contain_text(re.compile(f"{attacker} (hits|misses)"))
        if turn.is_visible():
            press(tab, "End turn", within=turn)

    def fight(self):
        """The GM rules on the foe's blows, and on a last one, so that no dice end the party."""
        plan, gm = self.plan, self.gm
        players = {HERO: self.ann, plan.example: self.bob}
        press(gm, "Start the fight")
        for tab in players.values():
            follow(tab, re.compile("^Open: "))
        have_acted = set()
        for _ in range(MAX_TURNS):
            gm.reload()
            turns = gm.get_by_role("region", name="’s turn")
            if gm.get_by_role("button", name="End it").is_visible():
                break
            if not turns.count():
                press(gm, "Next round")
                continue
            name = turns.first.get_attribute("aria-label").removesuffix("’s turn")
            first = name not in have_acted
            have_acted.add(name)
            if name == plan.foe and first:
                self._attack(gm, name, plan.example, ruling=1, seen=True)
            elif name == plan.foe:
                press(gm, "End turn", within=turns.first)
            elif first:
                self._attack(players[name], name, plan.foe, seen=name == HERO)
            else:
                self._attack(gm, name, plan.foe, ruling=500)
        self.see(gm, self.bob)
        if (spare := gm.get_by_role("button", name=f"Spare: {plan.foe}")).is_visible():
            spare.click()
            settle(gm)
        dialog = open_dialog(gm, "End it")
        self.see(gm)
        dialog.locator(".primary").click()
        expect(self.ann.get_by_text("This fight is over.")).to_be_visible()
        self.see(self.ann)
        visit(gm, "Fights")
        self.see(gm)

    def award_and_advance(self):
        plan, ann = self.plan, self.ann
        visit(self.gm, "Party")
        self._award(*plan.award)
        self.see(self.gm)
        visit(ann, "Party")
        self.see(ann)
        follow(ann, HERO, card(ann, HERO))
        go(ann, "Advance")
        self.see(ann)
        if plan.advance:
            step(ann, plan.advance[0])
            press(ann, plan.advance[1])
            expect(ann.locator(".toast.bad:visible")).to_have_count(0)
            self.see(ann)
        go(ann, "History")
        expect(ann.get_by_role("main")).to_contain_text("Raised" if plan.advance else "Wolf lore")
        self.see(ann)
        go(ann, "Sheet")
        if plan.grown:
            expect(number(ann, plan.grown[0])).to_have_text(str(plan.grown[1]))
        self.see(ann)

    def _print(self, tab, link):
        content = tab.request.get(tab.get_by_role("link", name=link).get_attribute("href")).body()
        if SCREENSHOTS:
            self._file("sheet.pdf").write_bytes(content)
        return " ".join(page.extract_text() for page in PdfReader(BytesIO(content)).pages)

    def post_and_print(self):
        plan, gm, ann = self.plan, self.gm, self.ann
        on_paper = self._print(ann, "A4 PDF")
        assert HERO in on_paper
        assert plan.weapon in on_paper
        go(ann, "Share")
        self.see(ann)
        dialog = open_dialog(ann, "Copy for a forum or chat")
        assert f"[b]{HERO}[/b]" in dialog.get_by_label("BBCode", exact=True).input_value()
        self.see(ann)

        follow(gm, "Print")
        self.see(gm)
        on_paper = self._print(gm, "A4")
        assert HERO in on_paper
        assert plan.example in on_paper
        visit(gm, "Log")
        self.see(gm)
