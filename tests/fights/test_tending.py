"""The GM's Damage, Heal and Condition, and conditions that end by themselves."""

import pytest

from tests.campaigning import accepted, do, every_game, refusal
from tests.fighting import state
from tests.playing import undo
from tests.web import stored


def conditions(character):
    return [each.name for each in state(character).conditions]


def afflict(bout, character, **answers):
    bout.run("fight_move", character, "condition", **{"name": "Dazed"} | answers)


@every_game
def test_damage_and_healing_are_steps_that_are_undone_in_order(table, bout):
    full = stored(bout.ogre).gauges[0].current
    bout.run("fight_move", bout.ogre, "hurt", amount=2)
    bout.run("fight_move", bout.ogre, "heal", amount=1)
    readings = [stored(bout.ogre).gauges[0].current]
    for _ in range(2):
        bout.undo()
        readings.append(stored(bout.ogre).gauges[0].current)
    assert readings == [full - 1, full - 2, full]
    assert bout.marked(table.ann) == [table.hero.public_id]


@pytest.mark.parametrize("key", ["heal", "condition"])
def test_they_are_the_gms_alone(table, bout, key):
    assert "the GM's call" in refusal(bout.post(table.ann, "fight_move", table.hero, key, amount=1))


def test_rounds_count_from_the_fighters_next_turn(table, bout):
    bout.run("end_turn", table.hero)
    for each in (table.hero, table.rival):
        afflict(bout, each, rounds=2)
    assert "Dazed, through round 3" in bout.read(table.ann)
    seen = []
    for _ in range(3):
        bout.next_round()
        seen.append((conditions(table.hero), conditions(table.rival)))
    assert seen == [(["Dazed"], ["Dazed"]), (["Dazed"], []), ([], [])]
    bout.undo()
    assert conditions(table.hero) == ["Dazed"]
    bout.next_round()
    assert conditions(table.hero) == []


@pytest.mark.parametrize("removed", [False, True])
def test_the_end_of_their_fight_ends_all_but_what_is_ended_by_hand(table, bout, removed):
    afflict(bout, table.hero)
    afflict(bout, table.hero, name="Slowed", rounds=9)
    afflict(bout, table.hero, name="Cursed", outlasts="on")
    bout.next_round()
    assert conditions(table.hero) == ["Dazed", "Slowed", "Cursed"]
    if removed:
        bout.run("arrange_fighter", table.hero, side="Party", remove="on")
    else:
        bout.run("end_encounter")
    assert conditions(table.hero) == ["Cursed"]


def test_one_that_is_ended_by_hand_and_brought_back_still_ends(table, bout):
    afflict(bout, table.hero, rounds=1)
    accepted(do(table.ann, "act", table.hero, f"clear.{state(table.hero).conditions[0].id}"))
    cleared = table.last_entry
    bout.next_round()
    accepted(undo(table.gm, table.hero, cleared))
    assert conditions(table.hero) == ["Dazed"]
    bout.next_round()
    assert conditions(table.hero) == []


def test_players_learn_nothing_of_an_npcs_conditions(table, bout):
    afflict(bout, bout.ogre, rounds=1)
    afflict(bout, bout.ogre)
    bout.run("fight_move", bout.ogre, f"clear.{state(bout.ogre).conditions[1].id}")
    pages = bout.read(table.ann)
    bout.next_round()
    assert "Dazed" not in pages + bout.read(table.ann) + table.read(table.ann, "log")
    assert conditions(bout.ogre) == []
