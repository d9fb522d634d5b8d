"""What the rules allow in a turn, and only between fights."""

from tests.campaigning import accepted, fresh, playing, refusal
from tests.factories import PartyMemberFactory
from tests.fighting import HOPELESS, Bout, brawl, state
from tests.playing import act


def test_aiming_takes_the_turn_so_it_adds_2_a_round(table):
    for build in ("build", "committed"):
        table.hero.document[build]["skills"] = ["aim"]
    table.hero.save()
    bout = brawl(table)
    accepted(bout.post(table.ann, "fight_move", table.hero, "aim"))
    assert bout.marked(table.ann) == [table.rival.public_id]
    assert "turn" in refusal(bout.post(table.ann, "fight_move", table.hero, "aim"))
    assert "turn" in refusal(bout.attack(table.ann, table.hero, bout.ogre))
    bout.next_round()
    accepted(bout.attack(table.ann, table.hero, bout.ogre))
    assert "+ Aim 2" in bout.read(table.ann)


def test_repair_and_rest_wait_until_the_fight_is_over(table):
    armor = next(each for each in table.hero.document["items"] if each["id"] == "armor")
    armor["wear"], table.hero.document["state"]["damage"] = 15, 10
    table.hero.save()
    bout = brawl(table)
    assert "fight is over" in refusal(act(table.ann, table.hero, "repair.armor"))
    assert "fight is over" in refusal(act(table.ann, table.hero, "rest", hours=1))
    bout.run("end_encounter")
    gold = fresh(table.hero).document["state"]["money"]
    accepted(act(table.ann, table.hero, "repair.armor"))
    accepted(act(table.ann, table.hero, "rest", hours=1))
    assert (gold - state(table.hero).money, state(table.hero).damage) == (15 - 5, 10 - 3)


def test_a_players_attack_ends_the_turn_whatever_is_sent(table, bout):
    assert "Then end the turn" not in bout.read(table.ann, "attack", table.hero)
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces=HOPELESS, ends_turn=""))
    assert "not Hero's turn" in refusal(bout.attack(table.ann, table.hero, bout.ogre))


def test_the_gm_can_still_give_a_fighter_a_second_attack(table, bout):
    bout.strike(table.hero, bout.ogre, faces=HOPELESS)
    assert bout.marked(table.ann) == [table.hero.public_id]


def magi_in_a_fight(table):
    magi = PartyMemberFactory(seat=table.anns_seat, name="Magi")
    build = {
        "class": "magi",
        "spells": ["force_armor"],
        "elements": ["fire"],
        "affinities": ["wooden_staff"],
    }
    shotgun = {"id": "gun", "key": "shotgun", "fired": 6}
    magi.document |= {"build": build, "committed": build, "items": [shotgun]}
    magi.save()
    ogre = table.npc(hidden=False)
    return magi, Bout(table, [magi], [ogre]).start(magi, ogre)


def test_the_sheet_gives_no_free_action_in_a_fight(table):
    magi, bout = magi_in_a_fight(table)
    for action in ("cast.force_armor", "reload.gun"):
        assert "on the fight's page" in refusal(act(table.ann, magi, action))
    accepted(bout.post(table.ann, "fight_move", magi, "cast.force_armor", mana=1))
    assert state(magi).effects.force_armor == 1
    assert bout.marked(table.ann) != [magi.public_id]
    bout.run("end_encounter")
    for action in ("cast.force_armor", "reload.gun"):
        accepted(act(table.ann, magi, action))


def test_the_gm_can_let_turns_run_on_and_spells_outlast_the_fight(table):
    table.run("save_house_rules", one_action_a_turn="", spells_end_with_the_fight="")
    magi, bout = magi_in_a_fight(table)
    accepted(bout.post(table.ann, "fight_move", magi, "cast.force_armor", mana=1))
    assert bout.marked(table.ann) == [magi.public_id]
    bout.run("end_encounter")
    assert state(magi).effects.force_armor == 1


@playing("roma")
def test_action_points_are_not_refreshed_from_the_sheet_during_a_bout(table, bout):
    accepted(bout.post(table.ann, "fight_move", table.hero, "walk", metres=2))
    assert "on the fight's page" in refusal(act(table.ann, table.hero, "new_round"))
    assert state(table.hero).action_points_spent == 2
