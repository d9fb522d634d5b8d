"""An attack waits for a defender's choice, or for more typed dice."""

import re

import pytest

from tests.campaigning import accepted, playing, refusal
from tests.fighting import SURE, Bout, state


@pytest.fixture
def asked(table, bout):
    """Ogre has rolled 12 + 9 at Hero, who blocks at +8 and dodges at +1."""
    accepted(bout.post(table.ann, "prefer_defense", table.hero, preference="ask"))
    bout.strike(bout.ogre, table.hero, faces="4 4 4")
    return bout


def test_a_standing_preference_is_used_without_asking(table, bout):
    accepted(bout.post(table.ann, "prefer_defense", table.hero, preference="dodge"))
    bout.strike(bout.ogre, table.hero)
    assert "Hero dodges:" in bout.read(table.ann)


def test_a_preference_carries_over_to_the_next_fight(table, bout):
    accepted(bout.post(table.ann, "prefer_defense", table.hero, preference="dodge"))
    assert Bout(table, [table.hero], []).fight.fighters[0].preference == "dodge"


@pytest.mark.parametrize("who", ["ann", "gm"])
@pytest.mark.parametrize(("defense", "verdict"), [("block", "misses"), ("dodge", "hits")])
def test_the_defender_or_the_gm_answers_the_prompt(table, asked, who, defense, verdict):
    client = getattr(table, who)
    assert re.search(
        r"Waiting for Hero. Choose a defense.* Block \+8 Dodge \+1", asked.read(client)
    )
    accepted(asked.answer(client, table.hero, defense=defense, faces="5 5 5"))
    assert f"Ogre {verdict} Hero" in asked.read(table.bob)
    assert asked.fight.pending is None


def test_nobody_else_answers_and_nothing_goes_on_meanwhile(table, asked):
    before = asked.fight
    assert "Block +8" not in asked.read(table.bob)
    refusal(asked.answer(table.bob, table.rival, defense="dodge"))
    refusal(asked.attack(table.ann, table.hero, asked.ogre))
    refusal(asked.post(table.ann, "end_turn", table.hero))
    refusal(asked.post(table.gm, "next_round", round=1))
    assert asked.fight == before


def test_the_second_of_two_answers_is_refused(table, asked):
    accepted(asked.answer(table.ann, table.hero, defense="block"))
    late = asked.post(table.gm, "answer_attack", table.hero, defense="dodge")
    assert "already been answered" in refusal(late)


def test_the_gm_can_call_the_attack_off(table, asked):
    asked.run("call_off")
    accepted(asked.attack(table.ann, table.hero, asked.ogre))
    assert "Ogre hits" not in asked.read(table.gm)


def test_too_few_faces_pause_until_the_rest_are_typed(table, bout):
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces="6", ends_turn="on"))
    assert "type 2 more faces" in bout.read(table.ann)
    assert "A d6 cannot show 7." in refusal(bout.answer(table.ann, table.hero, faces="6 7"))
    accepted(bout.answer(table.ann, table.hero, faces="6"))
    assert state(bout.ogre).damage == 0
    accepted(bout.answer(table.ann, table.hero, faces="6"))
    assert state(bout.ogre).damage == 25
    assert bout.marked(table.ann) == [table.rival.public_id]


def test_spare_faces_are_pointed_out_and_buy_no_second_roll(table, bout):
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces=f"{SURE} 6"))
    assert "Hero typed 1 face too many" in bout.read(table.gm)
    assert state(bout.ogre).damage == 25


@playing("roma")
def test_damage_dice_are_asked_for_after_a_hit_and_the_attack_is_paid_for_once(table, bout):
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces="68"))
    assert state(table.hero).action_points_spent == 0
    accepted(bout.answer(table.ann, table.hero, faces="2 2 2 2"))
    # 8 and 1 for Strength is 2 over Defense 7.
    assert (state(bout.ogre).wounds, state(table.hero).action_points_spent) == (1, 4)


@playing("soar")
def test_the_server_can_roll_the_rest(table, bout):
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces="10"))
    accepted(bout.answer(table.ann, table.hero, server="yes", faces="junk"))
    assert 1 <= state(bout.ogre).damage <= 6
