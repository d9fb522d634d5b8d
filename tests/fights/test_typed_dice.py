"""Typed dice are used for the roll that they were typed for, and only they are called typed."""

import re

from django.urls import reverse

from tests.campaigning import accepted, playing, refusal
from tests.fighting import SURE, Bout, state
from tests.web import words


def test_only_the_typed_faces_of_a_roll_are_called_typed(table, bout, client):
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces="6"))
    accepted(bout.answer(table.ann, table.hero, server="yes"))
    link = words(client.get(reverse("shared_roll", args=[bout.last_step.public_id])))
    assert re.search(r"3d6 6 typed in Hero · 3d6 \d \d rolled by the server", link)
    assert re.search(
        r" 6 typed in Hero has the server roll the rest \d \d (?!typed)", bout.read(table.ann)
    )
    post = words(table.ann.get(reverse("copy_roll", args=[bout.last_step.public_id])))
    assert re.search(r"1d6: 6, typed in; 2d6: \d \d, rolled by the server", post)


@playing("roma")
def test_damage_that_the_server_rolls_after_a_typed_hit_is_not_called_typed(table, bout):
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces="1"))
    accepted(bout.answer(table.ann, table.hero, server="yes"))
    assert bout.read(table.ann).count("typed in") == 1


@playing("roma", "soar")
def test_a_defender_who_rolls_nothing_is_not_asked_for_dice_and_any_are_refused(table, bout):
    assert "defender's real dice" not in bout.read(table.gm, "attack", bout.ogre)
    assert "no dice" in refusal(bout.attack(table.gm, bout.ogre, table.hero, their_faces="3"))
    bout.run("prefer_defense", table.hero, preference="ask")
    bout.strike(bout.ogre, table.hero)
    assert "real dice" not in bout.read(table.ann)
    way = {"roma": "stand", "soar": "agility"}[table.campaign.system]
    assert "no dice" in refusal(bout.answer(table.ann, table.hero, defense=way, faces="3"))


@playing("srpg")
def test_a_defender_is_told_the_pool_and_may_type_no_more(table, bout):
    """Melee Defense 5, with a sword and a shield."""
    bout.run("prefer_defense", table.hero, preference="ask")
    bout.strike(bout.ogre, table.hero)
    assert "I am rolling real dice 5d6 at" in bout.read(table.ann)
    assert "You typed 12 faces" in refusal(
        bout.answer(table.ann, table.hero, defense="plain", faces="1 " * 12)
    )
    accepted(bout.answer(table.ann, table.hero, defense="plain", typing="on"))
    assert "type 5 more faces" in bout.read(table.ann)
    assert "this takes 5" in refusal(bout.answer(table.ann, table.hero, faces="1 " * 6))
    accepted(bout.answer(table.ann, table.hero, faces="1 " * 5))


@playing("srpg")
def test_an_attacker_is_told_the_pool_and_may_type_no_more(table, bout):
    """Melee Attack 4."""
    assert "The attack rolls 4d6 at 4+" in bout.read(table.ann, "attack", table.hero)
    said = refusal(bout.attack(table.ann, table.hero, bout.ogre, faces="6 " * 12))
    assert "the attack takes 4d6 at 4+" in said


def test_asking_to_type_is_refused_where_the_server_rolls(table, bout):
    table.configure(typed_dice=False)
    bout.run("prefer_defense", table.hero, preference="ask")
    bout.strike(bout.ogre, table.hero, faces=SURE)
    assert "server rolls" in refusal(
        bout.answer(table.ann, table.hero, defense="dodge", typing="on")
    )
    assert state(table.hero).damage == 0


@playing("srpg")
def test_between_hidden_fighters_no_surplus_face_is_used_either(table):
    """Melee Attack 4, against Melee Defense 5 and a shield's 2. The server rolls the damage."""
    one, other = table.npc("Ghost"), table.npc("Ghoul")
    bout = Bout(table, [table.hero], [one, other])
    bout.start()
    said = refusal(bout.attack(table.gm, one, other, faces="6 " * 12))
    assert "the attack takes 4d6 at 4+" in said
    assert "type 1 more face" in refusal(bout.attack(table.gm, one, other, faces="6 6 6"))
    bout.strike(one, other, faces="6 6 6 6", their_faces="1 " * 7)
    assert (bout.fight.pending, bout.read(table.gm).count("typed in")) == (None, 3)
    assert "hits" in bout.last_step.text
