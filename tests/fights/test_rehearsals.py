import html
import re
import subprocess
import sys
from threading import BoundedSemaphore

import pytest

from rulesets.core.fights.rehearsal import Tally
from tabletop.services.fights import batches, rehearsals
from tests.access.routes import everything_stored
from tests.campaigning import accepted, every_game, playing
from tests.fighting import Bout
from tests.playing import IN_A_PAGE
from tests.web import words


@pytest.fixture(autouse=True)
def one_fight_a_batch(monkeypatch):
    for name, value in {"FIRST_SECONDS": 0, "LATER_SECONDS": 0, "GIVE_UP_SECONDS": 300}.items():
        monkeypatch.setattr(batches, name, value)


@pytest.fixture
def plan(table):
    return Bout(table, [table.hero], [table.npc()])


def link(response, start):
    found = re.search(rf'"([^"]*\?{start}[^"]*)"', response.content.decode())
    return found and html.unescape(found[1])


def follow(table, response, start):
    return accepted(table.gm.get(link(response, start), headers=IN_A_PAGE))


@every_game
def test_a_rehearsal_gives_figures_with_margins_and_changes_nothing(table, plan):
    before = everything_stored()
    page = words(follow(table, plan.get(table.gm, "rehearse"), "run"))
    assert "Playing: 1 fight" in page
    for label in ("A win for Party", "A win for Foes", "Hero", "Ogre"):
        assert re.search(rf"{label} (0|100)% ± 80", page)
    assert table.campaign.game.combat.tactic_in_words in page
    assert everything_stored() == before


def test_a_rehearsal_can_be_stopped_and_goes_on_to_its_bound(table, plan, monkeypatch):
    monkeypatch.setattr(batches, "MAX_BATCHES", 2)
    stopped = follow(table, plan.get(table.gm, "rehearse", run="yes"), "stop")
    assert "Stopped: 1 fight" in words(stopped)
    assert not link(stopped, "run")
    finished = follow(table, follow(table, stopped, "so_far"), "run")
    assert "Finished: 2 fights" in words(finished)
    assert not link(finished, "run")


@playing("roma")
def test_a_stalemate_ends_and_is_reported(table):
    for each in (table.hero, table.rival):
        # Bare hands cannot get through mail.
        each.document["items"] = [i for i in each.document["items"] if i["key"] == "mail"]
        each.save()
    page = Bout(table, [table.hero], [table.rival]).read(table.gm, "rehearse", run="yes")
    assert "Stalemate 100%" in page
    assert "How long it takes" not in page


def test_one_side_alone_cannot_rehearse(table):
    response = Bout(table, [table.hero], []).get(table.gm, "rehearse", run="yes")
    assert "needs standing fighters on two sides" in words(response)
    assert not link(response, "run")


def test_a_busy_server_plays_nothing_and_is_asked_again(table, plan, monkeypatch):
    monkeypatch.setattr(batches, "_running", BoundedSemaphore(0))
    response = plan.get(table.gm, "rehearse", run="yes")
    assert "Playing: 0 fights" in words(response)
    assert link(response, "run")


def test_a_batch_that_takes_too_long_is_given_up(table, plan, monkeypatch):
    monkeypatch.setattr(batches, "GIVE_UP_SECONDS", 0)
    response = plan.get(table.gm, "rehearse", run="yes")
    assert "too large to play out in time" in words(response)
    assert not link(response, "run")


def test_a_damaged_tally_starts_again(table, plan):
    assert "Playing: 0 fights" in plan.read(table.gm, "rehearse", so_far="junk:junk")


@pytest.mark.parametrize(("times", "margin"), [(50, 0.0962), (0, 0.0370), (100, 0.0370)])
def test_the_margin_is_wilsons(times, margin):
    assert rehearsals.estimate("", times, 100).margin == pytest.approx(margin, abs=0.0001)


def test_the_length_is_a_mean_with_a_margin_and_a_usual_range():
    # The sample's variance is 100/99.
    expected = {"mean": 3, "margin": 1.96 / 99**0.5, "low": 2, "high": 4}
    assert rehearsals.length(Tally(lengths={2: 50, 4: 50})) == pytest.approx(expected)


def test_the_worker_imports_no_django():
    code = "import sys, tabletop.services.fights.worker as w; w.games()"
    code += "; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
