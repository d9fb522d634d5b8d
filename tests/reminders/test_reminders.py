"""The home page's list of what is waiting."""

import re

from django.urls import reverse

from tests.campaigning import accepted, do
from tests.factories import PartyMemberFactory
from tests.fighting import Bout


def waiting(client):
    page = client.get(reverse("home")).content.decode()
    return re.findall(r'aria-label="Open: ([^"]*)"', page)


def everyones(table):
    return [waiting(each) for each in (table.ann, table.bob, table.gm)]


def test_a_turn_waits_for_whoever_plays_the_fighter(table, bout):
    assert everyones(table) == [["It is Hero’s turn"], [], []]
    bout.run("end_turn", table.hero)
    bout.run("end_turn", table.rival)
    assert everyones(table) == [[], [], ["It is Ogre’s turn"]]
    bout.run("end_encounter")
    assert everyones(table) == [[], [], []]


def test_a_paused_attack_waits_for_one_person_alone(table, bout):
    bout.run("prefer_defense", table.rival, preference="ask")
    bout.strike(bout.ogre, table.rival)
    assert everyones(table) == [[], ["Rival must defend"], []]
    accepted(bout.answer(table.bob, table.rival, defense="block", faces="3"))
    assert everyones(table) == [[], ["Rival must roll"], []]


def test_an_attack_whose_attacker_is_deleted_waits_for_nobody(table, bout):
    bout.run("prefer_defense", table.rival, preference="ask")
    bout.strike(bout.ogre, table.rival)
    accepted(do(table.gm, "delete", bout.ogre))
    assert everyones(table) == [["It is Hero’s turn"], [], []]


def test_the_end_of_a_round_waits_for_the_gm(table):
    bout = Bout(table, [table.hero], [table.rival]).start(table.hero, table.rival)
    accepted(bout.post(table.ann, "end_turn", table.hero))
    accepted(bout.post(table.bob, "end_turn", table.rival))
    assert everyones(table) == [[], [], ["The round is over"]]


def test_each_running_fight_is_listed_with_its_address(table, bout):
    other = Bout(table, [table.hero], [bout.ogre]).start(table.hero)
    Bout(table, [table.hero], [bout.ogre])
    assert waiting(table.ann) == ["It is Hero’s turn"] * 2
    page = table.ann.get(reverse("home")).content.decode()
    assert f'href="{bout.url()}"' in page
    assert f'href="{other.url()}"' in page


def test_reviews_wait_for_the_gm_and_returned_characters_for_their_player(table):
    for approval in ("submitted", "submitted", "returned"):
        PartyMemberFactory(seat=table.anns_seat, approval=approval, name="Newt")
    assert everyones(table) == [["The GM has returned Newt"], [], ["2 characters to review"]]
