import html
import re

import pytest

from rulesets.core.fights import matching
from rulesets.core.fights.rehearsal import Tally
from tabletop.services.fights import batches, fair
from tests.access.routes import everything_stored
from tests.campaigning import accepted, refusal
from tests.fighting import ids
from tests.playing import IN_A_PAGE, act
from tests.preparing import add, npcs, rewrite
from tests.web import words


@pytest.fixture
def wanted(table):
    party = ids([table.hero, table.rival])
    return {"party": party, "foes": ["wolf", "street_thug"], "difficulty": "even"}


@pytest.fixture
def half_won(monkeypatch):
    def play(campaign, job, tallies, may_run, *, brief=False):
        search = matching.Search(len(job["foes"]), 2, matching.DIFFICULTIES["even"], tallies)
        tally = Tally(fights=200, wins={"Party": 100}, losses={"Party": 150}, lengths={4: 200})
        return batches.Batch(tallies | {each.key: tally for each in search.candidates})

    monkeypatch.setattr(batches, "play", play)


def matched(table, wanted, so_far="", run=True):
    may_run = (lambda: True) if run else None
    return fair.match(table.head.viewer, table.campaign.public_id, wanted, so_far, may_run)


def test_a_batch_is_played_on_copies_and_the_page_asks_for_the_next(table, wanted, monkeypatch):
    monkeypatch.setattr(batches, "LATER_SECONDS", 0)
    monkeypatch.setattr(batches, "GIVE_UP_SECONDS", 300)
    page = table.gm.get(table.url("fair_fight"), wanted, headers=IN_A_PAGE)
    before = everything_stored()
    onward = html.unescape(re.search(r'hx-get="([^"]*run=yes[^"]*)"', page.content.decode())[1])
    page = table.gm.get(onward, headers=IN_A_PAGE)
    assert "Playing: 1 fight" in words(page)
    assert everything_stored() == before
    stop = html.unescape(re.search(r'href="([^"]*stop=yes[^"]*)"', page.content.decode())[1])
    stopped = table.gm.get(stop, headers=IN_A_PAGE)
    assert "Stopped: 1 fight" in words(stopped)
    assert b"run=yes" not in stopped.content


def test_an_offer_is_prepared_once_with_its_foes_hidden(table, wanted, half_won):
    offer = matched(table, wanted).offers[0]
    assert (offer.win.chance, offer.loss.chance, offer.length["mean"]) == (0.5, 0.75, 4)
    assert offer.foes == "Wolf and Street thug"
    for _ in range(2):
        table.run("prepare_fair_fight", key="same", offer=offer.key, **wanted)
    made = [(str(each), each.hidden, each.group) for each in npcs(table)]
    names = ["Wolf", "Street thug"]
    assert made == [(name, True, "Fight 1") for name in names]
    assert len(table.campaign.encounters.get().fight.fighters) == 4


def test_it_ends_after_so_many_batches(table, wanted, half_won, monkeypatch):
    monkeypatch.setattr(batches, "MAX_BATCHES", 2)
    found = matched(table, wanted, matched(table, wanted).so_far)
    assert found.finished
    assert matched(table, wanted, found.so_far).batches == 2


def test_figures_are_dropped_when_the_party_changes(table, wanted, half_won):
    so_far = matched(table, wanted).so_far
    assert matched(table, wanted, so_far, run=False).offers
    accepted(act(table.gm, table.hero, "hurt", amount=50))
    assert not matched(table, wanted, so_far, run=False).offers


def test_an_offer_of_foes_who_have_changed_is_refused(table, wanted, half_won):
    wanted["foes"] = [f"npc-{(ogre := table.npc()).public_id}"]
    offer = matched(table, wanted).offers[0]
    accepted(rewrite(table, ogre, body=20))
    sent = table.post(table.gm, "prepare_fair_fight", offer=offer.key, **wanted)
    assert "have changed since" in refusal(sent)


@pytest.mark.parametrize("foes", [[], ["wolf", "ronin", "sniper", "cave_bear", "town_guard"]])
def test_it_takes_one_to_four_kinds(table, wanted, foes):
    add(table, "wolf")
    assert "from 1 to 4 kinds" in table.read(table.gm, "fair_fight", **wanted | {"foes": foes})
