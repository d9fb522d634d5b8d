"""Rounds that begin without the GM."""

from tests.campaigning import accepted, every_game
from tests.fighting import HOPELESS, Bout
from tests.web import stored


def duel(table, *unseen):
    bout = Bout(table, [table.hero], [table.rival, *unseen])
    bout.run("configure_encounter", name="Duel", rounds_follow="on")
    return bout.start(table.hero, table.rival, *unseen)


def play_a_round(table, bout):
    for _ in range(2):
        first = bout.marked(table.ann)[0]
        client, who = (
            (table.ann, table.hero) if first == table.hero.public_id else (table.bob, table.rival)
        )
        accepted(bout.post(client, "end_turn", who))


@every_game
def test_the_last_turn_begins_the_next_round(table):
    bout = duel(table)
    play_a_round(table, bout)
    assert (bout.fight.round, bout.fight.done) == (2, [])
    bout.undo()
    assert (bout.fight.round, bout.fight.acting()) == (1, [])


def test_it_is_off_unless_it_is_asked_for(table):
    bout = Bout(table, [table.hero], [table.rival]).start()
    play_a_round(table, bout)
    assert bout.fight.round == 1


def test_a_hidden_fighter_does_not_hold_it_up_and_only_the_gm_is_told(table):
    bout = duel(table, table.npc("Ghost"))
    play_a_round(table, bout)
    assert bout.fight.round == 2
    assert "Ghost had no turn" in bout.read(table.gm)
    assert "had no turn" not in bout.read(table.ann)


def test_it_stops_when_one_side_is_left_in_sight(table):
    bout = duel(table, table.npc("Ghost"))
    bout.strike(table.hero, table.rival, harm=9_999, ends_turn="on")
    assert bout.fight.round == 1


def test_a_retry_begins_no_second_round_and_the_attack_stays_on_top(table):
    bout = duel(table)
    accepted(bout.post(table.ann, "end_turn", table.hero))
    for _ in range(2):
        accepted(bout.attack(table.bob, table.rival, table.hero, faces=HOPELESS, key="once"))
    assert (bout.fight.round, bout.fight.done) == (2, [])
    assert "Rival misses Hero" in bout.read(table.ann).partition(" Order ")[0]


def test_the_outcome_of_a_rounds_last_attack_can_be_changed(table):
    bout, full = duel(table), stored(table.hero).gauges[0].current
    bout.run("end_turn", table.hero)
    bout.strike(table.rival, table.hero, harm=5, ends_turn="on")
    assert "Change the outcome" in bout.read(table.gm)
    attack = bout.encounter.calls.get(entry__event="attacked").entry
    bout.run("overrule", attack, harm=2)
    assert (bout.fight.round, stored(table.hero).gauges[0].current) == (2, full - 2)


def test_a_round_that_was_undone_waits_while_the_gm_puts_things_right(table):
    bout = duel(table)
    play_a_round(table, bout)
    bout.undo()
    bout.run("fight_move", table.hero, "hurt", amount=1)
    bout.strike(table.hero, table.rival, harm=1)
    assert bout.fight.round == 1


def test_it_follows_on_being_switched_on_and_on_the_last_awaited_leaving(table, bout):
    for each in (table.hero, table.rival, bout.ogre):
        bout.run("end_turn", each)
    bout.run("configure_encounter", name="Ambush", rounds_follow="on")
    assert bout.fight.round == 2
    bout.run("arrange_fighter", table.rival, side="Party", place=bout.ogre.public_id)
    for each in (table.hero, bout.ogre):
        bout.run("end_turn", each)
    bout.run("arrange_fighter", table.rival, side="Party", remove="on")
    assert bout.fight.round == 3
