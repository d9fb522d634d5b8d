"""Bad answers are refused in words, and never break a page."""

import re

import pytest
from django.db import transaction

from tests.campaigning import every_game, refusal
from tests.fighting import Bout
from tests.playing import IN_A_PAGE
from tests.web import send

JUNK = ("", "junk\0", "-1", "9" * 30)


def dialogs(table, bout):
    page = bout.get(table.gm).content.decode()
    urls = set(re.findall(r'hx-get="([^"?]+)', page))
    others = (table.rival.public_id, bout.ogre.public_id, "/skill.", "/copy/")
    return sorted(url for url in urls if not any(each in url for each in others))


@every_game
def test_no_answer_to_any_dialog_is_a_server_error(table, bout):
    table.npc("Troll")
    bout.strike(bout.ogre, table.hero, outcome="miss")
    statuses = set()
    for url in dialogs(table, bout):
        form = table.gm.get(url, headers=IN_A_PAGE).content.decode()
        for name in set(re.findall(r'<(?:input|select|textarea)[^>]* name="(\w+)"', form)):
            for junk in JUNK:
                with transaction.atomic():
                    statuses.add(send(table.gm, url, "/nowhere", **{name: junk}).status_code)
                    transaction.set_rollback(True)
    assert statuses == {200, 422}


@every_game
def test_the_attack_form_is_redrawn_whatever_has_been_typed(table, bout):
    form = bout.get(table.gm, "attack", table.hero).content.decode()
    names = set(re.findall(r' name="(\w+)"', form))
    for junk in JUNK:
        answers = dict.fromkeys(names, junk)
        assert bout.get(table.gm, "attack", table.hero, **answers).status_code == 200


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
