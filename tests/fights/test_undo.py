"""Blows land on the real sheets, once, and the GM has the last word."""

from tests.campaigning import accepted, do, every_game, refusal
from tests.fighting import SURE, state
from tests.playing import act, undo
from tests.web import stored


def test_a_double_click_undoes_one_step(table, bout):
    for harm in (3, 4):
        bout.strike(bout.ogre, table.hero, harm=harm)
    last = bout.last_step
    for _ in range(2):
        bout.run("undo_call", last, key="once")
    assert state(table.hero).damage == 3


@every_game
def test_undo_restores_the_sheets_and_the_turn(table, bout):
    def everything():
        return bout.fight, [stored(each).character for each in (table.hero, bout.ogre)]

    before = everything()
    bout.strike(table.hero, bout.ogre, harm=2, ends_turn="on")
    assert everything() != before
    bout.undo()
    assert everything() == before
    assert "Hero hits Ogre" not in bout.read(table.ann)


def test_only_the_latest_step_can_be_undone_and_only_in_the_fight(table, bout):
    bout.strike(bout.ogre, table.hero, harm=3)
    first = bout.last_step
    assert "step of a fight" in refusal(undo(table.gm, table.hero, first))
    bout.strike(bout.ogre, table.hero, harm=4)
    assert "Only the latest" in refusal(bout.post(table.gm, "undo_call", first))
    assert state(table.hero).damage == 7


def test_undo_is_refused_once_the_wound_has_been_healed(table, bout):
    bout.strike(bout.ogre, table.hero, harm=3)
    accepted(act(table.gm, table.hero, "heal", amount=3))
    assert "Hero" in refusal(bout.post(table.gm, "undo_call", bout.last_step))
    assert state(table.hero).damage == 0


def test_undo_is_offered_only_while_it_would_work(table, bout):
    bout.strike(bout.ogre, table.hero, harm=3)
    assert 'id="undo"' in bout.get(table.gm).content.decode()
    accepted(act(table.gm, table.hero, "heal", amount=3))
    page = bout.get(table.gm).content.decode()
    assert ('id="undo"' in page, "Change the outcome" in page) == (False, False)


def test_undo_also_mends_one_who_is_in_the_bin(table, bout):
    bout.strike(table.hero, bout.ogre, harm=3)
    accepted(do(table.gm, "delete", bout.ogre))
    bout.undo()
    assert state(bout.ogre).damage == 0


def test_a_step_stands_once_someone_it_changed_has_left(table, bout):
    bout.strike(bout.ogre, table.hero, faces=SURE)
    accepted(do(table.ann, "withdraw", table.hero))
    assert "has left the campaign" in refusal(bout.post(table.gm, "undo_call", bout.last_step))
