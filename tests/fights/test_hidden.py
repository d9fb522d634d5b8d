"""Whatever a hidden fighter does unseen, a player's pages stay as they were."""

import re

import pytest
from django.urls import reverse

from tests.campaigning import accepted, do, every_game, fresh, playing, refusal, view
from tests.factories import PartyMemberFactory
from tests.fighting import SURE, Bout
from tests.playing import IN_A_PAGE
from tests.web import address, words


@pytest.fixture
def bout(table):
    """Ghost, who is hidden, acts first, and Shade, who is too, acts last."""
    ogre, ghost, shade = table.npc(hidden=False), table.npc("Ghost"), table.npc("Shade")
    bout = Bout(table, [table.hero, table.rival], [ogre, ghost, shade])
    bout.ogre, bout.ghost, bout.shade = ogre, ghost, shade
    return bout.start(ghost, table.hero, table.rival, ogre, shade)


def all_that_ann_sees(table, bout):
    urls = [bout.url(), bout.url("attack", table.hero), bout.url("delay", table.hero)]
    urls += [table.url(name) for name in ("encounters", "log", "dashboard", "version")]
    urls += [address("history", table.hero), reverse("home")]
    pages = (table.ann.get(url, headers=IN_A_PAGE).content.decode() for url in urls)
    return [re.sub(r'(data-key|name="key" value)="[^"]*', "", each) for each in pages]


@every_game
def test_what_hidden_fighters_do_among_themselves_changes_nothing_for_a_player(table, bout):
    late = table.npc("Wisp")
    before = all_that_ann_sees(table, bout)
    bout.run("add_fighters", who=late.public_id, side="Spirits")
    bout.run("prefer_defense", bout.shade, preference="ask")
    bout.strike(bout.ghost, bout.shade, harm=1, narration="A scuffle")
    assert all_that_ann_sees(table, bout) == before
    bout.run("overrule", bout.last_step, outcome="miss")
    bout.undo()
    bout.run("arrange_fighter", late, remove="on")
    bout.run("delay", bout.ghost, after=table.rival.public_id)
    assert all_that_ann_sees(table, bout) == before


def test_the_turn_marker_passes_over_a_hidden_fighter(table, bout):
    assert bout.marked(table.gm) == [bout.ghost.public_id]
    assert bout.marked(table.ann) == [table.hero.public_id]
    assert "It is Hero’s turn" in words(table.ann.get(reverse("home")))
    accepted(bout.post(table.ann, "end_turn", table.hero))
    assert bout.marked(table.ann) == [table.rival.public_id]
    assert bout.marked(table.gm) == [bout.ghost.public_id]


def test_the_marker_does_not_rest_on_the_fallen_while_a_hidden_fighter_acts(table, bout):
    bout.strike(bout.ogre, table.rival, harm=125)
    accepted(bout.post(table.ann, "end_turn", table.hero))
    assert bout.marked(table.ann) == [bout.ogre.public_id]


def test_a_round_does_not_open_on_the_fallen_while_a_hidden_fighter_acts(table, bout):
    bout.strike(bout.ogre, table.hero, harm=125)
    bout.next_round()
    assert bout.marked(table.bob) == [table.rival.public_id]


def test_players_are_told_when_a_hidden_step_brings_their_turn(table, bout):
    bout.strike(bout.ghost, table.hero, harm=125)
    before = table.version(table.bob)
    bout.run("end_turn", bout.ghost)
    assert bout.marked(table.bob) == [table.rival.public_id]
    assert table.version(table.bob) != before


@playing("srpg")
def test_a_round_that_ends_with_a_hidden_fighter_ends_like_any_other(table, bout):
    for each in (bout.ghost, table.hero, table.rival, bout.ogre):
        bout.run("end_turn", each)
    before = all_that_ann_sees(table, bout)
    bout.run("end_turn", bout.shade)
    assert all_that_ann_sees(table, bout) == before
    bout.next_round()
    assert bout.read(table.ann).count("Hero initiative") == 2


def test_hiding_two_fighters_in_the_middle_of_an_attack_lets_it_finish(table, bout):
    accepted(do(table.gm, "reveal", bout.ghost))
    bout.strike(bout.ghost, bout.shade, faces="6")
    accepted(do(table.gm, "reveal", bout.ghost, hide="yes"))
    accepted(bout.answer(table.gm, bout.ghost, faces="6 6"))
    assert "Ghost attacks: 18" in bout.read(table.gm)
    assert "hits" not in bout.read(table.ann)


def test_an_unseen_attack_never_keeps_a_player_waiting(table, bout):
    said = refusal(bout.attack(table.gm, bout.ghost, bout.shade, faces="6"))
    assert "type 2 more faces" in said
    accepted(bout.attack(table.ann, table.hero, bout.ogre))


def test_a_blow_from_hiding_is_told_without_the_attacker_or_their_dice(table, bout):
    bout.strike(bout.ghost, table.hero, faces=SURE)
    pages = [bout.read(table.ann), table.read(table.ann, "log")]
    for page in (*pages, view(table.ann, "history", table.hero)):
        assert "Someone unseen hits Hero" in page
        assert not re.search(r"Ghost|\(Katana|attacks:|typed in", page)
    assert "Ghost attacks: 18" in bout.read(table.gm)


def test_a_hidden_fighter_is_refused_as_a_target_just_as_nobody_is(table, bout):
    ghost = bout.ghost.public_id
    for route, key in (("attack", "target"), ("attack", "also"), ("delay", "after")):
        hidden, absent = (
            refusal(bout.post(table.ann, route, table.hero, **{key: each}))
            for each in (ghost, "nobody")
        )
        assert hidden.replace(ghost, "nobody") == absent


def test_showing_the_numbers_shows_no_hidden_fighter(table, bout):
    bout.run("configure_encounter", show_numbers="on")
    ghost = bout.ghost.public_id
    asked = [bout.get(table.ann, **{"as": ghost})]
    asked += [bout.get(table.ann, "attack", table.hero, target=ghost, also=ghost, redrawn="yes")]
    for response in asked:
        assert not re.search(f"Ghost|Shade|{ghost}", accepted(response).content.decode())


def test_a_revealed_fighter_takes_their_place_but_their_past_stays_secret(table, bout):
    bout.strike(bout.ghost, table.hero, faces=SURE)
    accepted(do(table.gm, "reveal", bout.ghost))
    bout.run("configure_encounter", show_numbers="on")
    assert bout.marked(table.ann) == [bout.ghost.public_id]
    assert "Ghost attacks" not in bout.read(table.ann)


def test_preparing_a_fight_changes_nothing_for_a_player(table, bout):
    before = all_that_ann_sees(table, bout)
    plan = Bout(table, [table.hero], [bout.ogre], "The trap")
    plan.run("add_fighters", who=table.rival.public_id, side="Turncoats")
    plan.run("prefer_defense", table.hero, preference="ask")
    plan.run("arrange_fighter", table.rival, remove="on")
    plan.undo()
    plan.run("configure_encounter", name="The snare")
    assert all_that_ann_sees(table, bout) == before
    plan.run("configure_encounter", delete="on")
    assert all_that_ann_sees(table, bout) == before


def test_starting_reveals_only_the_fighters_and_only_if_asked(table):
    foe, elsewhere = table.npc(), table.npc()
    Bout(table, [table.hero], [foe]).run("next_round", round=0)
    assert fresh(foe).hidden
    bout = Bout(table, [table.hero], [foe])
    bout.run("next_round", round=0, reveal="on")
    assert (fresh(foe).hidden, fresh(elsewhere).hidden) == (False, True)
    assert str(foe) in bout.read(table.ann)


def test_the_gm_is_told_that_players_do_not_wait_for_it(table, bout):
    assert "the players see it as Hero’s turn" in bout.read(table.gm)
    assert "the players see it" not in bout.read(table.ann)
    bout.run("end_turn", bout.ghost)
    assert "the players see it" not in bout.read(table.gm)


def test_undoing_the_start_hides_them_again(table):
    foe, seen = table.npc(), table.npc("Troll", hidden=False)
    bout = Bout(table, [table.hero], [foe, seen])
    bout.run("next_round", round=0, reveal="on")
    bout.undo()
    assert (fresh(foe).hidden, fresh(seen).hidden) == (True, False)


def test_one_caught_in_a_blast_with_others_leaves_no_trace(table):
    mage = PartyMemberFactory(seat=table.anns_seat, example="pyromancer", name="Mage")
    for build in ("build", "committed"):
        mage.document[build]["spells"] = ["bolt_aoe"]
    mage.save()
    ogre, ghost = table.npc(hidden=False), table.npc("Ghost")
    bout = Bout(table, [mage], [ogre, ghost]).start(mage)
    bout.run("prefer_defense", ghost, preference="ask")
    bout.strike(mage, ogre, weapon="spell_bolt_aoe", mana=4, also=ghost.public_id, faces=SURE)
    assert bout.fight.pending is None
    assert [bout.read(each).count("Mage damage:") for each in (table.gm, table.ann)] == [2, 1]
    assert bout.read(table.ann).count("Mage attacks:") == 1


@playing("soar")
@pytest.mark.parametrize("patient", ["hero", "ogre"])
def test_healing_from_hiding_is_pushed_to_players_and_so_is_its_undoing(table, bout, patient):
    ghost, who = fresh(bout.ghost), table.hero if patient == "hero" else bout.ogre
    for build in ("build", "committed"):
        ghost.document[build]["abilities"][0] |= {"id": "balm", "dice": "1d4", "heals": True}
    ghost.save()
    bout.strike(table.rival, who, harm=1)
    versions = [table.version(table.ann)]
    bout.run("fight_move", ghost, "tend.balm", who=who.public_id)
    versions.append(table.version(table.ann))
    bout.undo()
    assert len({*versions, table.version(table.ann)}) == 3


def test_players_hear_when_an_unseen_attacker_is_removed_in_mid_attack(table, bout):
    bout.run("prefer_defense", table.hero, preference="ask")
    bout.strike(bout.shade, table.hero)
    before = table.version(table.ann)
    bout.run("arrange_fighter", bout.shade, remove="on")
    assert table.version(table.ann) != before
