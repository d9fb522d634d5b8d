"""The example game, dropped into a copy of the source as one folder, with no other change.

The expected numbers come from its rules page, which docs/example/newsroom/reference.py holds.
"""

import ast
import html
import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import fields
from fractions import Fraction
from importlib import import_module
from itertools import product
from uuid import uuid4

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from rulesets.core.ruleset import Ruleset
from tests.factories import PASSWORD
from tests.live.remote import Remote
from tests.printing.helpers import squeezed, words_in
from tests.server import environment, serving

SOURCE = ["rulesets", "tabletop", "templates", "static", "tests", "manage.py", "pyproject.toml"]
EXAMPLE = settings.ASSETS / "docs/example/newsroom"
GUIDE = settings.ASSETS / "docs/adding-a-game.md"


class User(Remote):
    def fetch(self, path):
        with self.open(path) as response:
            assert response.status == 200
            return response.read()

    def read(self, path):
        return words(self.fetch(path))

    def do(self, path, **data):
        return self.post(path, key=uuid4().hex, **data)

    def refused(self, path, **data):
        with self.open(path, data) as response:
            assert response.status == 422
            return words(response.read())

    def click(self, character, step, intent, **data):
        self.do(f"{character}build/{step}/choose/", do=intent, **data)

    def exported(self, character):
        return json.loads(self.fetch(f"{character}character.json"))

    def upload(self, what, content):
        """Previews, presses Import, and returns where that leads."""

        def send(headers=None, **data):
            file = {"file": SimpleUploadedFile("upload", content)}
            return self.open(f"/import/{what}/send/", data, file, headers)

        page = f"http://127.0.0.1:{self.port}/import/{what}/"
        with send({"HX-Request": "true", "HX-Current-URL": page}) as preview:
            confirm = re.search(r'name="confirm" value="(\w+)"', preview.read().decode())[1]
        with send(confirm=confirm) as response:
            return response.headers["Location"]

    def reporter(self, example, campaign=None):
        path = f"{campaign}build/" if campaign else "/games/newsroom/start/"
        character = self.do(path, start=example, whose="mine").partition("build/")[0]
        self.do(f"{character}finish/")
        return character

    def campaign(self):
        return self.do("/campaigns/new/", name="The Evening Star", game="newsroom")

    def argument(self):
        """Vera against Max, not yet begun."""
        campaign = self.campaign()
        vera, max_ = (self.reporter(each, campaign) for each in ("sleuth", "columnist"))
        fight = self.do(f"{campaign}fights/new/", name="Row", party=id_(vera), foes=id_(max_))
        return campaign, fight, vera, max_


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page.decode())).split())


def id_(address):
    return address.split("/")[2]


def dice(text):
    """By approach, as a page first shows each."""
    approaches = ("Charm", "Legwork", "Nerve", "Wits")
    return [int(re.search(rf"{each} d(\d+)", text)[1]) for each in approaches]


def stress_dealt(*presses, nerve):
    """Beat their face and they take 1 Stress. Double it and they take 2."""
    throws = list(product(*(range(1, sides + 1) for sides in (nerve, *presses))))
    dealt = Counter((max(mine) > theirs) + (max(mine) >= 2 * theirs) for theirs, *mine in throws)
    return {stress: Fraction(ways, len(throws)) for stress, ways in dealt.items()}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    for each in (settings.ASSETS / name for name in SOURCE):
        (shutil.copytree if each.is_dir() else shutil.copy)(each, folder / each.name)
    shutil.copytree(EXAMPLE, folder / "rulesets" / EXAMPLE.name)
    return folder


@pytest.fixture(scope="module")
def user(copy):
    with serving(copy / "data", command=[sys.executable, copy / "manage.py"]) as server:
        user = User(server)
        user.post("/account/sign-up/", username="gwen", password1=PASSWORD)
        yield user


@pytest.fixture(scope="module")
def python(copy):
    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=copy,
            env=environment(copy / "data"),
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_is_not_offered_to_users(db, client):
    assert "newsroom" not in client.get("/").text.lower()
    assert "newsroom" not in client.get("/character-file.schema.json").text.lower()
    assert client.get("/games/newsroom/").status_code == 404
    assert client.post("/games/newsroom/start/").status_code == 404


def test_the_copy_offers_it_with_its_rules_and_a_blank_sheet(user):
    assert "Newsroom" in user.read("/")
    assert "Vera Lindqvist Crime reporter" in user.read("/games/newsroom/")
    rules = user.read("/games/newsroom/rules/")
    assert "Beat their face and they take 1 Stress. Double it and they take 2." in rules
    assert "spend 6 steps" in rules
    assert "Rulings" not in rules
    assert squeezed("Burnt out") in words_in(user.fetch("/games/newsroom/blank.pdf"))


def test_the_builder_keeps_the_budget_and_leads_to_a_sheet_and_a_pdf(user):
    ada = user.do("/games/newsroom/start/").partition("build/")[0]
    review = user.read(f"{ada}build/review/")
    assert all(each in review for each in ("Choose a beat", "Spend the last 6 steps"))
    user.click(ada, "beat", "take build.beat sport")
    for approach in ["wits"] * 4 + ["nerve"] * 2:
        user.click(ada, "dice", f"raise build.steps.{approach}")
    choose = f"{ada}build/dice/choose/"
    assert "cannot go above d12" in user.refused(choose, do="raise build.steps.wits")
    assert "you have 0 left" in user.refused(choose, do="raise build.steps.charm")
    assert "Give your character a name" in user.refused(f"{ada}finish/")
    user.click(ada, "details", "write name", text="Ada Quill")
    user.do(f"{ada}finish/")

    assert "Sport reporter" in user.read(ada)
    assert dice(user.read(ada)) == [4, 4, 8, 12]
    printed = words_in(user.fetch(f"{ada}sheet.pdf"))
    wanted = ("Ada Quill", "Sport reporter", "d12", "Rattled", "Notebook")
    assert [each for each in wanted if squeezed(each) not in printed] == []


def test_surprise_follows_a_campaigns_switch(user):
    campaign = user.campaign()
    user.do(f"{campaign}rules/save/", starting_steps=16)
    assert dice(user.read(user.reporter("surprise", campaign))) == [12] * 4


def test_gear_is_bought_and_the_tool_in_hand_joins_a_check(user):
    vera = user.reporter("sleuth")
    user.do(f"{vera}act/buy.camera")
    assert "costs 90 dollars, and you have 5" in user.refused(f"{vera}act/buy.tape_recorder")
    _, camera = user.exported(vera)["items"]
    assert "this takes 1" in user.refused(f"{vera}act/check.legwork", faces="2 8")
    user.do(f"{vera}act/equip.{camera['id']}")
    assert [each["equipped"] for each in user.exported(vera)["items"]] == [False, True]
    assert re.search("Camera In hand.*d8 with Legwork", user.read(f"{vera}gear/"))

    user.do(f"{vera}act/check.legwork", faces="2 8")
    user.do(f"{vera}act/check.legwork", faces="3 1")
    user.do(f"{vera}act/check.legwork", faces="3 1 4", beat="on")
    results = [each["result"] for each in user.exported(vera)["history"][-3:]]
    assert results == ["8, Scoop", "3, Dead end", "4, Lead"]


def test_the_dashboard_shows_stress_and_a_gm_deals_it_and_takes_it_away(user):
    campaign = user.campaign()
    vera = user.reporter("sleuth", campaign)
    assert dice(user.read(campaign)) == [4, 6, 8, 10]
    user.do(f"{campaign}together/hurt", everyone="on", amount=2)
    assert "Composure Rattled" in user.read(campaign)
    assert dice(user.read(campaign)) == [4, 4, 6, 8]
    user.do(f"{campaign}together/hurt", everyone="on", amount=9)
    assert "Composure Burnt out" in user.read(campaign)
    user.do(f"{campaign}together/rest", everyone="on", restore="state.stress")
    assert user.exported(vera)["state"]["stress"] == 0


def test_two_bylines_buy_a_step(user):
    campaign = user.campaign()
    vera = user.reporter("sleuth", campaign)
    user.do(f"{campaign}together/bylines", everyone="on", amount=3)
    assert "Steps: 1 unspent" in user.read(campaign)
    user.click(vera, "dice", "raise build.steps.wits")
    choose = f"{vera}build/dice/choose/"
    assert "you have 0 left" in user.refused(choose, do="raise build.steps.charm")
    assert "is committed" in user.refused(choose, do="lower build.steps.nerve")
    assert dice(user.read(vera)) == [4, 6, 8, 12]


def test_an_argument_has_exact_odds_and_is_fought_to_the_end(user):
    _, fight, vera, max_ = user.argument()
    user.do(f"{fight}round/", round=0)
    attack = f"{fight}fighters/{id_(vera)}/attack/"

    def press(faces, nerve, **more):
        user.do(attack, target=id_(max_), weapon="wits", faces=faces, their_faces=nerve, **more)
        return user.exported(max_)["state"]["stress"]

    assert f"exactly {1 - stress_dealt(10, 4, nerve=6)[0]}." in user.read(attack)
    assert press("3 1", "3") == 0
    assert press("1 4", "3") == 1
    assert press("1 1", "6", outcome="hit") == 2
    rattled = stress_dealt(10, 4, nerve=4)
    assert f"exactly {1 - rattled[0]}." in user.read(attack)
    drops = re.search(r"([\d.]+)% to drop them", user.read(attack))[1]
    assert abs(Fraction(drops) - 100 * rattled[2]) <= Fraction(1, 20)
    assert "Only one side" not in user.read(fight)
    assert press("6 1", "3") == 4
    assert "Composure: Rattled → Burnt out" in user.read(fight)
    assert "Only one side is still fighting" in user.read(fight)


def test_a_rehearsal_favours_the_cool_over_the_frayed_and_hurts_nobody(user):
    _, fight, _, max_ = user.argument()
    user.do(f"{max_}act/track.state.stress", stage=3)
    page, played = user.fetch(f"{fight}rehearse/"), 0
    while played < 30:
        page = user.fetch(html.unescape(re.search(r'hx-get="(\S+run=yes\S+)"', page.decode())[1]))
        played = int(re.search(r"([\d,]+) fights?", words(page))[1].replace(",", ""))
    # Vera needs one hit, at 13 in 16 a turn. Max needs at least two before she has it.
    assert int(re.search(r"A win for Party (\d+)%", words(page))[1]) > 65
    assert user.exported(max_)["state"]["stress"] == 3


def test_its_downtime_passes_and_its_examples_are_its_bestiary(user):
    campaign, _, vera, _ = user.argument()
    user.do(f"{vera}act/track.state.stress", stage=2)
    user.do(f"{campaign}downtime/pass/", periods=3, who=id_(vera))
    rested = user.exported(vera)
    assert (rested["state"]["stress"], rested["awards"]["bylines"]) == (0, 1)
    assert "Off the clock Weekend 4" in user.read(f"{campaign}downtime/")
    user.do(f"{campaign}bestiary/columnist/add/", group="Rivals")
    assert "Rivals" in user.read(f"{campaign}bestiary/") + user.read(f"{campaign}npcs/all/")


def test_a_character_and_a_campaign_come_back_from_their_exports(user):
    campaign, fight, vera, _ = user.argument()
    user.do(f"{campaign}rules/save/", starting_steps=7)
    user.do(f"{vera}act/custom.tool", name="Police scanner", helps="legwork", die=12)
    user.do(f"{vera}act/track.state.stress", stage=2)
    user.do(f"{fight}round/", round=0)
    before = user.exported(vera) | {"history": None}
    assert before["rules"] == {"starting_steps": 7}
    assert before["items"][1]["custom"]["die"] == 12

    twin = user.upload("character", user.fetch(f"{vera}character.json"))
    assert twin != vera
    assert user.exported(twin) | {"history": None} == before

    moved = user.upload("campaign", user.fetch(f"{campaign}campaign.zip"))
    moved = moved.removesuffix("hand-back/")
    assert moved != campaign
    twin = user.find(moved, r'href="(/characters/\w+/)"[^>]*>Vera')
    assert user.exported(twin) | {"history": None} == before
    assert "Round 1" in user.read(user.find(f"{moved}fights/", rf'href="({moved}fights/\w+/)"'))


def test_the_commands_read_its_files(user, python, tmp_path):
    vera, max_ = tmp_path / "vera.json", tmp_path / "max.json"
    for file, example in ((vera, "sleuth"), (max_, "columnist")):
        file.write_bytes(user.fetch(f"{user.reporter(example)}character.json"))
    sheet = json.loads(python("manage.py", "sheet", vera, "--as", "json"))
    assert (sheet["status"], sheet["budgets"]) == ("legal", {"steps": {"total": 6, "spent": 6}})
    assert sheet["values"] == {"charm": 4, "legwork": 6, "nerve": 8, "wits": 10}
    odds = json.loads(python("manage.py", "odds", max_, vera, "--as", "json"))
    harm = {int(stress): Fraction(chance) for stress, chance in odds["harm"].items()}
    assert harm == stress_dealt(12, nerve=8)


def test_it_passes_the_tests_that_every_games_rules_must(python):
    folders = ["tests/rulesets/contract", "tests/rulesets/fights"]
    report = python("-m", "pytest", "-v", *folders, "-k", "newsroom")
    assert all(re.search(rf"{each}/\S+newsroom\S* PASSED", report) for each in folders)


def public_names():
    rows = re.findall(r"^\| `([a-z.]+)` \| (.*) \|$", section("What a game may import"), re.M)
    return {
        (f"rulesets.core.{module}", name)
        for module, names in rows
        for name in re.findall(r"`(\w+)`", names)
    }


def section(heading):
    return GUIDE.read_text().partition(f"## {heading}\n")[2].partition("\n## ")[0]


def test_the_example_imports_only_what_the_guide_makes_public():
    imported = {
        (node.module, each.name)
        for file in EXAMPLE.glob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("rulesets")
        for each in node.names
    }
    public = public_names()
    modules = {tuple(module.rsplit(".", 1)) for module, _ in public}
    assert imported
    assert imported - public - modules == set()
    assert [each for each in public if not hasattr(import_module(each[0]), each[1])] == []


def test_the_guide_has_every_file_of_the_example_and_every_field_of_a_ruleset():
    linked = set(re.findall(r"\(example/newsroom/(\w+\.py)\)", section("The files")))
    assert linked == {each.name for each in EXAMPLE.glob("*.py")}
    cells = " ".join(re.findall(r"^\| (.*?) \|", section("The Ruleset"), re.M))
    assert set(re.findall(r"`(\w+)`", cells)) == {each.name for each in fields(Ruleset)}
