"""No button or dialog of a fight acts on a state that it did not show."""

import html
import re

import pytest

from tests.campaigning import accepted, playing, refusal
from tests.fighting import SURE, Bout, state
from tests.web import send, words


def button(bout, client, path):
    page = html.unescape(bout.get(client).content.decode())
    return re.search(f'hx-post="([^"]*{path}[^"]*)"', page)[1]


def seen(response):
    return re.search(r'name="seen" value="([^"]*)"', response.content.decode())[1]


def test_arrange_gives_back_no_turn_that_was_taken_since_it_opened(table, bout):
    shown = seen(bout.get(table.gm, "arrange_fighter", table.hero))
    accepted(bout.post(table.ann, "end_turn", table.hero))
    again = bout.post(table.gm, "arrange_fighter", table.hero, seen=shown, side="Turncoats")
    assert "changed since" in refusal(again)
    assert re.search(r'name="done"[^>]* checked', again.content.decode())
    assert 'value="Turncoats"' in again.content.decode()
    assert bout.marked(table.ann) == [table.rival.public_id]


@playing("roma")
@pytest.mark.parametrize("path", ["end-turn", "guard.dodge"])
def test_a_button_of_one_round_does_nothing_in_the_next(table, bout, path):
    late = button(bout, table.ann, path)
    bout.start(table.hero)
    assert "moved on" in refusal(send(table.ann, late))
    accepted(send(table.ann, button(bout, table.ann, path)))


@pytest.mark.parametrize("route", ["attack", "delay", "arrange_fighter"])
def test_a_dialog_of_one_round_asks_again_in_the_next(table, bout, route):
    shown = seen(bout.get(table.gm, route, table.hero))
    bout.next_round()
    assert "changed since" in refusal(bout.post(table.gm, route, table.hero, seen=shown))


@pytest.mark.parametrize("path", ["answer", "call-off"])
def test_an_answer_to_one_attack_is_not_taken_for_another(table, bout, path):
    bout.run("prefer_defense", table.hero, preference="ask")
    bout.strike(bout.ogre, table.hero, faces=SURE)
    late = button(bout, table.gm, path)
    bout.run("call_off")
    bout.strike(bout.ogre, table.hero, faces=SURE)
    assert "moved on" in refusal(send(table.gm, late, defense="dodge"))
    accepted(send(table.gm, button(bout, table.gm, path), defense="dodge"))


@playing("roma")
def test_an_attack_charges_only_the_price_that_it_showed(table, bout):
    form = bout.get(table.ann, "attack", table.hero)
    assert "Spends 4 action points." in words(form)
    chosen = {"weapon": "unarmed", "narration": "A swing", "faces": "100"}
    again = bout.attack(table.ann, table.hero, bout.ogre, seen=seen(form), **chosen)
    assert re.search("Spends 3 action points.* A swing.* changed since", refusal(again))
    assert state(table.hero).action_points_spent == 0
    accepted(bout.attack(table.ann, table.hero, bout.ogre, seen=seen(again), **chosen))
    assert state(table.hero).action_points_spent == 3


def test_starting_reveals_nobody_who_was_added_since(table):
    bout = Bout(table, [table.hero], [table.npc()])
    late = button(bout, table.gm, "round")
    bout.run("add_fighters", who=table.npc("Ghost").public_id)
    assert "moved on" in refusal(send(table.gm, late, round=0, reveal="on"))


def test_next_round_skips_no_turn_that_was_given_back(table, bout):
    for each in (table.hero, table.rival, bout.ogre):
        bout.run("end_turn", each)
    late = button(bout, table.gm, "round")
    bout.undo()
    assert "moved on" in refusal(send(table.gm, late, round=1))


def test_ending_drops_no_attack_that_was_made_since(table, bout):
    shown = seen(bout.get(table.gm, "end_encounter"))
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces="6"))
    assert "changed since" in refusal(bout.post(table.gm, "end_encounter", seen=shown))
