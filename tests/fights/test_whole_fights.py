from tests.campaigning import accepted, every_game, playing, refusal, view
from tests.fighting import Bout, state
from tests.playing import act
from tests.web import stored


@every_game
def test_a_fight_is_played_from_preparing_to_its_end(table):
    hero, ogre = table.hero, table.npc(hidden=False)
    bout = Bout(table, [hero], [ogre]).start(hero, ogre)
    accepted(bout.attack(table.ann, hero, ogre, ends_turn="on", narration="For Capua!"))
    assert bout.marked(table.ann) == [ogre.public_id]
    bout.strike(ogre, hero, harm=1, ends_turn="on")
    assert "The GM will begin the next round." in bout.read(table.ann)
    bout.next_round()
    assert bout.fight.round == 2
    bout.strike(hero, ogre, harm=1000)
    assert "Only one side is still fighting." in bout.read(table.gm)
    wounded = stored(hero).gauges[0]
    bout.run("end_encounter")
    page = bout.read(table.bob)
    assert "This fight is over." in page
    assert "For Capua!" in page
    assert stored(hero).gauges[0] == wounded != stored(table.rival).gauges[0]
    assert "Ogre hits Hero" in view(table.ann, "history", hero)
    assert "Ended Ambush" in table.read(table.bob, "encounters")


def test_nothing_more_happens_in_a_fight_that_has_ended(table, bout):
    bout.run("end_encounter")
    before, hero = bout.fight, table.hero
    for call in (["attack", hero], ["end_turn", hero], ["narrate"], ["end_encounter"]):
        refusal(bout.post(table.gm, *call, narration="More"))
    refusal(bout.post(table.gm, "next_round", round=1))
    refusal(bout.post(table.gm, "arrange_fighter", hero, remove="on"))
    refusal(bout.post(table.ann, "prefer_defense", hero, preference="ask"))
    assert bout.fight == before


@playing("roma")
def test_ending_clears_what_lasts_for_a_fight_and_keeps_the_rest(table, bout):
    accepted(act(table.gm, table.hero, "condition", name="Limping"))
    bout.strike(bout.ogre, table.hero, aim="grapple", faces="1")
    bout.strike(table.rival, table.hero, harm=1)
    bout.run("fight_move", table.hero, "walk", metres=2)
    assert [each.name for each in state(table.hero).conditions] == ["Limping", "Grappled"]
    bout.run("end_encounter", winner="=none")
    after = state(table.hero)
    assert [each.name for each in after.conditions] == ["Limping"]
    assert (after.wounds, after.action_points_spent, after.record) == (1, 0, [])


def test_two_fights_keep_their_own_turns_and_share_the_sheets(table, bout):
    troll = table.npc("Troll", hidden=False)
    other = Bout(table, [table.hero], [troll], "Bridge").start(troll, table.hero)
    other.strike(troll, table.hero, harm=5)
    bout.strike(bout.ogre, table.hero, harm=7)
    assert (bout.marked(table.ann), other.marked(table.ann)) == (
        [table.hero.public_id],
        [troll.public_id],
    )
    assert state(table.hero).damage == 12
    refusal(bout.post(table.gm, "undo_call", other.last_step))
    other.undo()
    assert state(table.hero).damage == 7
    other.run("end_encounter")
    assert bout.fight.running
