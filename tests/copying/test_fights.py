import re

import pytest
from django.urls import reverse

from rulesets.core.dice import RandomDice
from tests.campaigning import accepted, playing
from tests.fighting import HOPELESS, SURE, Bout, brawl
from tests.web import words


@pytest.fixture(autouse=True)
def twos(monkeypatch):
    """Initiative is shown too, and must not match by chance the faces that a test looks for."""
    monkeypatch.setattr(RandomDice, "_faces", lambda self, number, sides, label: (2,) * number)


def begin(table, *foes):
    party = [table.hero.public_id]
    table.run("prepare_encounter", name="Bout", party=party, foes=[each.public_id for each in foes])
    fight = table.campaign.encounters.get()
    table.run("next_round", fight.public_id, round=0)
    return fight


def post(table, client, fight, span):
    latest = fight.calls.exclude(entry__audience="secret").latest("pk").entry.public_id
    return table.read(client, "copy_fight", fight.public_id, latest, span)


@playing("gaia")
def test_a_turn_and_a_round_are_posted_without_the_gms_secrets(table):
    ogre, ghost = table.npc("Ogre", hidden=False), table.npc("Ghost")
    fight = begin(table, ogre, ghost)
    table.run("narrate", fight.public_id, narration="The gate [b]falls")
    first = table.campaign.encounters.get().fight.acting()[0]
    table.run("end_turn", fight.public_id, first)
    dice = {"faces": "5 5 5", "their_faces": "1 1 2"}
    table.run("attack", fight.public_id, table.hero.public_id, target=ogre.public_id, **dice)

    turn, whole = (post(table, table.gm, fight, span) for span in ("turn", "round"))
    assert "[b]Hero hits Ogre (Katana)[/b]" in turn
    assert "Hero attacks: 15 + Body 5 + Melee 4 = 24 (3d6: 5 5 5, typed in)" in turn
    assert ("The gate" in turn, "[i]The gate (b)falls[/i]" in whole) == (False, True)
    assert "Ogre tries to block" in whole
    assert not [each for each in ("Ghost", "Ogre blocks:", "Rough Leather 25") if each in whole]


@playing("roma")
def test_the_standings_are_posted(table):
    fight = begin(table, table.rival)
    accepted(table.post(table.gm, "end_encounter", fight.public_id, winner="Party", renown=4))
    standings = table.read(table.bob, "copy_standings")
    assert "[b]1. Hero:[/b] won 1, lost 0, drawn 0 · renown 3 · form W" in standings
    assert "[b]2. Rival:[/b] won 0, lost 1, drawn 0 · renown 0" in standings


def linked(client, bout):
    return words(accepted(client.get(reverse("shared_roll", args=[bout.last_step.public_id]))))


@playing("gaia")
def test_an_attack_has_a_link_with_the_partys_dice_but_not_the_opponents(table, client):
    bout = brawl(table)
    bout.strike(table.hero, bout.ogre, faces="6 5 4", their_faces="1 2 1")
    page = linked(client, bout)
    assert "Hero hits Ogre (Katana) Hero · 3d6 6 5 4 typed in" in page
    assert not [each for each in ("1 2 1", "Rough Leather", "Health") if each in page]
    assert f"/rolls/{bout.last_step.public_id}/" in post(table, table.ann, bout.encounter, "turn")

    bout.run("configure_encounter", name="Ambush", show_numbers="on")
    bout.strike(table.rival, bout.ogre, their_faces="1 2 1")
    assert "Ogre · 3d6 1 2 1 typed in" in linked(client, bout)


@playing("gaia")
def test_an_attack_that_was_taken_back_shows_before_the_next(table, client):
    bout = brawl(table)
    bout.strike(table.hero, bout.ogre, faces=HOPELESS)
    bout.undo()
    bout.strike(table.hero, bout.ogre, faces=SURE)
    assert re.search(r"Hero misses Ogre .{,80} Taken back by the GM", linked(client, bout))


@playing("gaia")
def test_a_hidden_fighters_dice_have_no_link(table, client):
    ghost = table.npc("Ghost")
    bout = Bout(table, [table.hero], [ghost]).start(ghost)
    bout.run("configure_encounter", name="Ambush", show_numbers="on")
    bout.strike(ghost, table.hero, faces="6 5 4", their_faces="1 2 1")
    page = linked(client, bout)
    assert ("1 2 1" in page, "6 5 4" in page, "Ghost" in page) == (True, False, False)
