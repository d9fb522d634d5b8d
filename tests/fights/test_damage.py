"""Blows land on the real sheets, once, and the GM has the last word."""

import re

import pytest

from tests.campaigning import accepted, every_game, playing, refusal, view
from tests.fighting import HOPELESS, SURE, state
from tests.playing import act, item_id


def test_a_blow_lands_on_the_sheet_with_its_working_and_its_history(table, bout):
    bout.strike(bout.ogre, table.hero, faces="6 6 5", their_faces="2 2 2")
    assert state(table.hero).damage == 25
    page = bout.read(table.gm)
    assert "Ogre attacks: 17 + Body 5 + Melee 4 = 26" in page
    assert "Hero blocks: 6 + Body 5 + Block 3 = 14" in page
    assert "Rough Leather is bypassed: the attack is above 25" in page
    assert "Ogre hits Hero (Katana) Health 125 → 100" in view(table.ann, "history", table.hero)


def test_a_blow_moves_everyones_version(table, bout):
    before = table.version(table.bob)
    bout.strike(bout.ogre, table.hero)
    assert table.version(table.bob) != before


def test_a_retry_counts_once_even_after_the_turn_has_passed(table, bout):
    for _ in range(2):
        accepted(
            bout.attack(table.ann, table.hero, bout.ogre, faces=SURE, ends_turn="on", key="once")
        )
    assert state(bout.ogre).damage == 25
    assert bout.marked(table.ann) == [table.rival.public_id]


@pytest.mark.parametrize(
    ("faces", "ruling", "damage"),
    [(SURE, {"outcome": "miss"}, 0), (SURE, {"harm": 7}, 7), (HOPELESS, {"harm": 7}, 7)],
)
def test_the_gm_changes_the_outcome_and_the_dice_stand(table, bout, faces, ruling, damage):
    bout.strike(bout.ogre, table.hero, faces=faces)
    blow = bout.last_step
    for _ in range(2):
        bout.run("overrule", blow, key="once", **ruling)
    assert state(table.hero).damage == damage
    page = bout.read(table.gm)
    assert page.count("Ogre attacks:") == 1
    assert f"{faces} typed in" in page
    assert "set the outcome by hand" in page


@playing("roma")
def test_a_miss_made_a_hit_rolls_its_damage_and_is_paid_for_once(table, bout):
    bout.strike(table.hero, bout.ogre, faces="100")
    bout.run("overrule", bout.last_step, outcome="hit")
    assert "Hero damage:" in bout.read(table.gm)
    assert state(table.hero).action_points_spent == 4


def test_the_outcome_of_an_attack_that_paused_can_be_changed(table, bout):
    bout.run("prefer_defense", table.hero, preference="ask")
    bout.strike(bout.ogre, table.hero, faces=SURE)
    accepted(bout.answer(table.ann, table.hero, defense="dodge"))
    bout.run("overrule", bout.last_step, harm=1)
    assert (state(table.hero).damage, bout.fight.pending) == (1, None)


def test_only_an_attack_has_an_outcome_to_change(table, bout):
    bout.run("end_turn", table.hero)
    assert "not an attack" in refusal(bout.post(table.gm, "overrule", bout.last_step, harm=1))
    assert bout.marked(table.gm) == [table.rival.public_id]


@playing("roma")
def test_the_form_says_what_an_attack_costs_or_that_it_cannot_be_paid_for(table, bout):
    assert "Spends 4 action points." in bout.read(table.ann, "attack", table.hero)
    bout.strike(table.hero, bout.ogre, faces="100")
    # Mail leaves 9, and the shield takes 2.
    assert "takes 4 action points, and you have 3" in bout.read(table.ann, "attack", table.hero)


@every_game
@pytest.mark.parametrize("ruling", [{"outcome": "miss"}, {"harm": 2}])
def test_an_overruled_call_no_longer_shows_the_damage_of_the_dice(table, bout, ruling):
    bout.strike(bout.ogre, table.hero, outcome="hit")
    rolled = re.compile(r"Ogre:? (damage:|[\w ]+ \dd\d+: )")
    assert rolled.search(bout.read(table.gm))
    bout.run("overrule", bout.last_step, **ruling)
    assert not rolled.search(bout.read(table.gm))


@playing("roma")
def test_a_player_regains_no_action_points_by_hand_in_a_fight(table, bout):
    pool = "pool.state.action_points_spent"
    accepted(act(table.ann, table.hero, pool, direction="down", amount=4))
    assert "fight is over" in refusal(act(table.ann, table.hero, pool, direction="up"))
    shield = item_id(table.hero, "Shield")
    assert "fight is over" in refusal(act(table.ann, table.hero, f"unequip.{shield}"))
    accepted(act(table.gm, table.hero, pool, direction="up"))
    assert state(table.hero).action_points_spent == 3
