"""A bad step of a fight is refused in words, and changes nothing."""

import pytest

from tests.campaigning import refusal
from tests.fighting import Bout


@pytest.mark.parametrize(
    "answer",
    [
        {"weapon": "axe"},
        {"modifier": "x"},
        {"faces": "six"},
        {"their_faces": "0 0 0"},
        {"harm": -1},
    ],
)
def test_a_bad_attack_is_refused_and_changes_nothing(table, bout, answer):
    before = bout.last_step
    refusal(bout.attack(table.gm, table.hero, bout.ogre, **answer))
    assert bout.last_step == before


def test_a_step_that_names_nothing_is_refused(table, bout):
    hero, before = table.hero, bout.last_step
    calls = [["fight_move", hero, "junk"], ["undo_call", "junk"], ["overrule", "junk"]]
    for call in (*calls, ["answer_attack", hero], ["call_off"], ["next_round"], ["narrate"]):
        refusal(bout.post(table.gm, *call))
    refusal(bout.attack(table.gm, hero, hero))
    assert bout.last_step == before


def test_an_empty_fight_can_be_opened_but_not_fought(table):
    bout = Bout(table, [], [])
    assert "Nobody yet." in bout.read(table.gm, page="junk")
    refusal(bout.post(table.gm, "next_round", round=0))
