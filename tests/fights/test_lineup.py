from tests.campaigning import accepted, do, playing, refusal
from tests.factories import PartyMemberFactory
from tests.fighting import Bout, ids, state


def order(bout):
    return [each for group in bout.fight.order for each in group]


def sides(bout):
    return {each.id: each.side for each in bout.fight.fighters}


def test_fighters_can_be_on_any_number_of_sides(table):
    hero, rival, ogre = table.hero, table.rival, table.npc()
    bout = Bout(table, [hero, rival], [rival])
    bout.run("add_fighters", who=ogre.public_id, side="Beasts")
    bout.run("arrange_fighter", hero, side="Loners")
    assert [sides(bout)[each] for each in ids([hero, rival, ogre])] == ["Loners", "Foes", "Beasts"]


def test_a_fight_needs_two_sides_to_start(table):
    bout = Bout(table, [table.hero, table.rival], [])
    assert "two sides" in refusal(bout.post(table.gm, "next_round", round=0))


def test_only_the_campaigns_approved_characters_can_fight(table):
    draft = PartyMemberFactory(seat=table.anns_seat, approval="submitted")
    for each in (draft, table.stash, PartyMemberFactory()):
        refusal(table.post(table.gm, "prepare_encounter", foes=each.public_id))
    assert not table.campaign.encounters.exists()


def test_a_double_click_prepares_one_fight(table):
    for _ in range(2):
        table.run("prepare_encounter", key="once", name="Ambush", party=table.hero.public_id)
    assert table.campaign.encounters.count() == 1


def test_only_a_prepared_fight_can_be_deleted(table, bout):
    plan = Bout(table, [table.hero], [bout.ogre])
    for each in (bout, plan):
        each.run("configure_encounter", delete="on")
    assert list(table.campaign.encounters.all()) == [bout.encounter]


def test_a_latecomer_gets_a_place_in_the_order(table, bout):
    troll = table.npc("Troll", hidden=False)
    bout.run("add_fighters", who=troll.public_id)
    assert troll.public_id in order(bout)
    assert "Joining the fight: Troll" in bout.read(table.ann)


def test_removing_whoever_is_acting_passes_the_turn_on(table, bout):
    bout.run("arrange_fighter", table.hero, remove="on")
    assert order(bout) == ids([table.rival, bout.ogre])
    assert bout.marked(table.bob) == [table.rival.public_id]


def test_a_deleted_character_leaves_the_fight_and_its_pending_attack(table, bout):
    bout.strike(bout.ogre, table.hero, faces="6")
    accepted(do(table.gm, "delete", bout.ogre))
    assert "Waiting for" not in bout.read(table.gm)
    accepted(bout.post(table.ann, "end_turn", table.hero))
    assert order(bout) == ids([table.hero, table.rival])


def test_a_player_can_wait_until_after_someone_later(table, bout):
    accepted(bout.post(table.ann, "delay", table.hero, after=bout.ogre.public_id))
    assert order(bout) == ids([table.rival, bout.ogre, table.hero])
    assert "Nobody acts later" in refusal(bout.post(table.gm, "delay", table.hero))


def test_the_gm_reorders_by_place_or_by_initiative(table, bout):
    bout.run("arrange_fighter", table.hero, place=table.rival.public_id)
    assert order(bout) == ids([table.rival, table.hero, bout.ogre])
    bout.run("arrange_fighter", bout.ogre, initiative=99)
    assert order(bout) == ids([bout.ogre, table.rival, table.hero])


def test_the_gm_can_give_a_turn_back(table, bout):
    bout.run("end_turn", table.hero)
    bout.run("arrange_fighter", table.hero)
    assert bout.marked(table.ann) == [table.hero.public_id]


@playing("srpg")
def test_tied_fighters_act_together_even_one_felled_in_that_phase(table, bout):
    for each in (table.hero, bout.ogre):
        bout.run("arrange_fighter", each, initiative=20)
    assert set(bout.marked(table.ann)) == set(ids([table.hero, bout.ogre]))
    bout.strike(bout.ogre, table.hero, harm=12, ends_turn="on")
    bout.run("arrange_fighter", bout.ogre, remove="on")
    accepted(bout.attack(table.ann, table.hero, table.rival, faces="1 1 1 1", ends_turn="on"))
    assert bout.marked(table.ann) == [table.rival.public_id]


@playing("srpg")
def test_a_new_round_rolls_again_unless_an_npc_takes_the_flat_score(table, bout):
    bout.run("arrange_fighter", bout.ogre, flat="on", initiative=20)
    bout.run("arrange_fighter", table.hero, initiative=30)
    bout.next_round()
    hero, _, ogre = (each.initiative for each in bout.fight.fighters)
    # Both have Reflexes 3.
    assert ogre == 3 + 3
    assert 3 + 1 <= hero <= 3 + 6


def test_deleting_whoever_is_acting_passes_over_the_fallen(table, bout):
    bout.strike(table.hero, table.rival, harm=125)
    bout.run("arrange_fighter", bout.ogre, place="first")
    bout.run("arrange_fighter", table.rival, place=bout.ogre.public_id)
    accepted(do(table.gm, "delete", bout.ogre))
    assert bout.marked(table.ann) == [table.hero.public_id]


@playing("roma")
def test_ending_one_fight_clears_nothing_from_someone_in_another(table, bout):
    assert "Hero (fighting)" in table.read(table.gm, "prepare_encounter")
    other = Bout(table, [table.hero], [table.npc()]).start()
    bout.run("fight_move", table.hero, "walk", metres=3)
    other.run("end_encounter", winner="=none")
    assert state(table.hero).action_points_spent == 3
    bout.run("end_encounter", winner="=none")
    assert state(table.hero).action_points_spent == 0


def test_undo_goes_back_past_a_step_that_changed_someone_since_deleted(table, bout):
    bout.strike(bout.ogre, table.hero, harm=9)
    bout.strike(table.hero, bout.ogre, harm=5)
    accepted(do(table.gm, "delete", bout.ogre))
    for _ in range(2):
        bout.undo()
    assert (state(table.hero).damage, state(bout.ogre).damage) == (0, 0)
    assert bout.marked(table.ann) == [table.hero.public_id]
