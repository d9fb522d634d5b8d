"""Roma's yielding, mercy, records and standings. At Charisma 5, a win brings 4/5 of the stake."""

import re

import pytest

from tests.campaigning import accepted, playing, refusal, view
from tests.fighting import Bout, state
from tests.playing import IN_A_PAGE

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
    bout.run("end_encounter", renown=4, purse=50, losers_renown=-1, losers_purse=5)
    assert record(table.rival) == [("Hero", "won", 3, 50)]
    assert record(table.hero) == [("Rival", "lost", 0, 5)]
    assert (state(table.rival).money, state(table.hero).money) == (150, 105)
    assert "Rival W 1–0–0 3 50 Hero L 0–1–0 0 5" in table.read(table.ann, "encounters")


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
    assert "Hero W D 1–0–1 5 10 Rival L D 0–1–1 4 0" in table.read(table.bob, "encounters")


def test_undoing_the_end_takes_back_the_records_and_the_standings(table, bout):
    bout.run("end_encounter", winner="Party", purse=10)
    bout.undo()
    assert bout.fight.running
    assert (record(table.hero), state(table.hero).money) == ([], 100)
    assert "Standings" not in table.read(table.gm, "encounters")


def test_a_yield_ends_the_turn_and_waits_for_the_gm(table, bout):
    accepted(bout.post(table.ann, "fight_move", table.hero, "give_in"))
    assert bout.marked(table.ann) == [table.rival.public_id]
    assert "Hero awaits your decision" in table.read(table.gm, "dashboard")
    bout.run("fight_move", table.hero, "fate.spared")
    assert "awaits" not in table.read(table.gm, "dashboard")


def test_the_dead_are_not_offered_for_the_next_bout_and_win_nothing_in_it(table, bout):
    bout.strike(table.hero, table.rival, harm=5)
    bout.run("end_encounter", winner="=none")
    form = table.gm.get(table.url("prepare_encounter"), headers=IN_A_PAGE).content.decode()
    assert "Rival (dead)" in form
    assert re.findall(r'value="(\w+)"[^>]* checked', form) == [table.hero.public_id]
    again = Bout(table, [table.hero, table.rival], [table.npc(hidden=False)]).start()
    again.run("end_encounter", winner="Party", purse=50)
    assert (record(table.hero), record(table.rival)) == ([("Ogre", "won", 8, 50)], [])


def test_a_bout_with_one_side_left_in_it_is_not_recorded_unless_asked(table, bout):
    bout.run("arrange_fighter", table.rival, remove="on")
    bout.run("end_encounter")
    assert record(table.hero) == []
    bout.undo()
    bout.run("end_encounter", winner="Party")
    assert record(table.hero) == [("Nobody", "won", 8, 0)]


@pytest.mark.parametrize("steps", [4, 5])
def test_one_removed_once_beaten_still_gets_a_result(table, bout, steps):
    bout.strike(table.hero, table.rival, harm=steps)
    bout.run("arrange_fighter", table.rival, remove="on")
    bout.run("end_encounter")
    assert record(table.hero) == [("Rival", "won", 8, 0)]
    assert record(table.rival) == [("Hero", "lost", 0, 0)]
    assert "Rival L 0–1–0" in table.read(table.ann, "encounters")
    bout.undo()
    assert record(table.rival) == []


def test_one_who_is_removed_and_comes_back_gets_one_result(table, bout):
    bout.run("fight_move", table.rival, "give_in")
    bout.run("arrange_fighter", table.rival, remove="on")
    bout.run("add_fighters", who=table.rival.public_id)
    bout.run("end_encounter", winner="Party")
    assert record(table.rival) == [("Hero", "lost", 0, 0)]


def test_what_lasts_for_a_fight_ends_for_one_who_is_removed(table, bout):
    bout.run("fight_move", table.rival, "walk", metres=2)
    bout.run("arrange_fighter", table.rival, remove="on")
    assert state(table.rival).action_points_spent == 0
    bout.undo()
    assert state(table.rival).action_points_spent == 2


def test_each_fight_keeps_its_own_action_points(table, bout):
    """Hero has 7 a round."""

    def walks(fight, metres):
        return fight.post(table.gm, "fight_move", table.hero, "walk", metres=metres).status_code

    assert walks(bout, 5) == 200
    other = Bout(table, [table.hero], [table.npc(hidden=False)]).start()
    assert [walks(other, 7), walks(other, 1)] == [200, 422]
    other.next_round()
    assert [walks(bout, 3), walks(other, 6)] == [422, 200]
    assert state(table.hero).action_points_spent == 5
    bout.next_round()
    assert [walks(other, 2), walks(bout, 7)] == [422, 200]
    bout.run("end_encounter", winner="=none")
    other.next_round()
    assert (walks(other, 3), state(table.hero).action_points_spent) == (200, 3)
