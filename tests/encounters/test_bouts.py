"""Roma's yielding, mercy, records and standings."""

import pytest

from tests.campaigning import accepted, playing, refusal, view
from tests.fighting import Bout, state

pytestmark = playing("roma")


@pytest.fixture
def bout(table):
    return Bout(table, [table.hero], [table.rival]).start(table.hero, table.rival)


def record(character):
    return [(b.opponent, b.result, b.renown, b.purse) for b in state(character).record]


def test_a_bout_won_by_a_yield_is_written_to_both_records_and_the_standings(table, bout):
    accepted(bout.post(table.ann, "fight_move", table.hero, "give_in"))
    assert "spared or killed" in refusal(bout.post(table.gm, "end_encounter"))
    bout.run("fight_move", table.hero, "test.charisma")
    bout.run("fight_move", table.hero, "fate.spared")
    bout.run("end_encounter", renown=3, purse=50, losers_renown=-1, losers_purse=5)
    assert record(table.rival) == [("Hero", "won", 3, 50)]
    assert record(table.hero) == [("Rival", "lost", -1, 5)]
    assert (state(table.rival).money, state(table.hero).money) == (150, 105)
    assert "Rival 1–0–0 3 50 Hero 0–1–0 −1 5" in table.read(table.ann, "encounters")


def test_one_killed_when_unconscious_stays_readable(table, bout):
    bout.strike(table.hero, table.rival, harm=4)
    bout.run("fight_move", table.rival, "fate.killed")
    bout.run("end_encounter")
    assert state(table.rival).wounds == 5
    assert "Dead" in view(table.bob, "sheet", table.rival)
    assert "Rival Foes Killed" in bout.read(table.ann)


def test_one_still_fighting_has_no_fate_to_decide(table, bout):
    refusal(bout.post(table.gm, "fight_move", table.rival, "fate.killed"))
    assert state(table.rival).wounds == 0


def test_standings_add_up_over_bouts(table, bout):
    bout.run("end_encounter", winner="Party", renown=2, purse=10)
    Bout(table, [table.hero], [table.rival]).start().run("end_encounter", winner="=draw")
    assert "Hero 1–0–1 3 10 Rival 0–1–1 1 0" in table.read(table.bob, "encounters")


def test_undoing_the_end_takes_back_the_records_and_the_standings(table, bout):
    bout.run("end_encounter", winner="Party", purse=10)
    bout.undo()
    assert bout.fight.running
    assert (record(table.hero), state(table.hero).money) == ([], 100)
    assert "Standings" not in table.read(table.gm, "encounters")
