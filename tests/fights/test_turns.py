"""What a player may do, and when."""

from tests.campaigning import accepted, playing, refusal
from tests.fighting import HOPELESS, SURE, state


def test_a_player_acts_only_on_their_own_turn(table, bout):
    for route in ("attack", "end_turn", "delay"):
        assert "It is not Rival's turn." in refusal(bout.post(table.bob, route, table.rival))
    accepted(bout.post(table.ann, "end_turn", table.hero))
    assert "It is not Hero's turn." in refusal(bout.attack(table.ann, table.hero, bout.ogre))
    accepted(bout.attack(table.bob, table.rival, bout.ogre))


def test_a_turn_can_hold_several_actions_and_narration(table, bout):
    table.run("save_house_rules", one_action_a_turn="")
    for _ in range(2):
        accepted(bout.attack(table.ann, table.hero, bout.ogre, faces=HOPELESS))
    accepted(bout.post(table.ann, "narrate", narration="She swears."))
    page = bout.read(table.bob)
    assert page.count("Hero misses Ogre") == 2
    assert "She swears." in page
    assert bout.marked(table.bob) == [table.hero.public_id]


def test_a_player_cannot_use_the_gms_options(table, bout):
    gms = {"outcome": "hit", "harm": 50, "defense_modifier": -9, "defense": "dodge"}
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces=HOPELESS, their_faces="1", **gms))
    page = bout.read(table.gm)
    assert "Hero misses Ogre" in page
    assert "Ogre blocks" in page
    assert "Modifier" not in page
    assert state(bout.ogre).damage == 0


@playing("roma")
def test_a_player_cannot_make_the_gms_moves(table, bout):
    assert "the GM's call" in refusal(bout.post(table.ann, "fight_move", table.hero, "injury"))
    accepted(bout.post(table.ann, "fight_move", table.hero, "give_in"))
    refusal(bout.post(table.ann, "fight_move", table.hero, "fate.spared"))
    assert bout.fight.fighters[0].out == "Yielded"


def test_only_the_gm_types_dice_where_the_campaign_forbids_it(table, bout):
    table.configure(typed_dice=False)
    refusal(bout.attack(table.ann, table.hero, bout.ogre, faces=SURE))
    bout.strike(table.hero, bout.ogre, faces=SURE)
    assert state(bout.ogre).damage == 25


def test_the_fallen_lose_their_turn(table, bout):
    bout.strike(bout.ogre, table.rival, harm=125)
    accepted(bout.post(table.ann, "end_turn", table.hero))
    assert bout.marked(table.bob) == [bout.ogre.public_id]


def test_when_a_player_ends_the_round_the_gm_begins_the_next_once(table, bout):
    bout.run("arrange_fighter", bout.ogre, done="on")
    accepted(bout.post(table.ann, "end_turn", table.hero))
    accepted(bout.post(table.bob, "end_turn", table.rival))
    assert "The GM will begin the next round." in bout.read(table.ann)
    bout.run("next_round", round=1)
    assert "moved on" in refusal(bout.post(table.gm, "next_round", round=1))
    assert bout.fight.round == 2


@playing("roma")
def test_action_points_are_spent_and_refresh_with_the_round(table, bout):
    accepted(bout.post(table.ann, "fight_move", table.hero, "walk", metres=2))
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces="100"))
    # A metre costs 1 and a gladius 4, of 7.
    assert state(table.hero).action_points_spent == 6
    refusal(bout.attack(table.ann, table.hero, bout.ogre))
    bout.next_round()
    assert state(table.hero).action_points_spent == 0
