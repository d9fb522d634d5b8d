"""A hidden fighter is in nothing that a player is sent."""

import re

import pytest
from django.test import Client

from tests.api.calling import Program
from tests.campaigning import accepted, fresh, refusal
from tests.factories import PartyMemberFactory
from tests.fighting import Bout, state
from tests.web import words

BLAST = {"weapon": "spell_bolt_aoe", "mana": 2}


@pytest.fixture
def ambush(table):
    """Ann's mage is about to act. The Lurker is beside the Ogre."""
    mage = PartyMemberFactory(seat=table.anns_seat, name="Mage", example="pyromancer")
    ogre, lurker = table.npc(hidden=False), table.npc("Lurker")
    bout = Bout(table, [mage], [ogre, lurker]).on_board(B2=mage, G2=ogre, G3=lurker)
    bout.mage, bout.ogre, bout.lurker = mage, ogre, lurker
    return bout.start(mage)


def all_that_ann_is_sent(bout):
    table, mage, ann = bout.table, bout.mage, Program(bout.table.anns_seat.user)
    fight = f"campaigns/{table.campaign.public_id}/fights/{bout.encounter.public_id}"
    answers = [
        bout.get(table.ann),
        *(bout.get(table.ann, "board_view", at=each) for each in ("C2", "G2", "G3", "J9")),
        *(bout.get(table.ann, "attack", mage, centre=each, **BLAST) for each in ("G3", "C7")),
        *(bout.get(table.ann, each) for each in ("copy_board", "board_picture")),
        Client().get(f"/screen/{fresh(table.campaign).screen_link}/"),
        *(ann.call("GET", f"{fight}{each}") for each in ("", f"/fighters/{mage.public_id}/ways")),
    ]
    keys = rb'(data-key="|data-csrf="|name="key" value="|board.png\?)[^"]*'
    return table.version(table.ann), [re.sub(keys, b"", accepted(e).content) for e in answers]


def test_it_makes_no_difference_where_it_stands_or_that_it_is_there(ambush, table):
    table.run("set_screen_link")
    before = all_that_ann_is_sent(ambush)
    ambush.run("walk", ambush.lurker, to="C2")
    assert all_that_ann_is_sent(ambush) == before
    ambush.put(C7=ambush.lurker)
    assert all_that_ann_is_sent(ambush) == before
    ambush.run("arrange_fighter", ambush.lurker, remove="on")
    assert all_that_ann_is_sent(ambush) == before


def test_walking_into_it_stops_the_move_and_tells_only_the_gm_who(ambush, table):
    said = words(
        accepted(ambush.put(D2=ambush.lurker).post(table.ann, "walk", ambush.mage, to="F2"))
    )
    assert "Mage moves 1 m to C2, and is stopped by something unseen" in said
    assert "Lurker" not in said + table.read(table.ann, "log")
    assert "Lurker is walked into at D2" in ambush.read(table.gm)


def test_a_players_blast_hurts_it_without_a_sign(ambush, table):
    cast = ambush.post(table.ann, "attack", ambush.mage, centre="G3", faces="6 6 6", **BLAST)
    assert "Mage hits Ogre (Bolt AoE)" in (said := words(accepted(cast)))
    assert not re.search("Lurker|unseen", said)
    assert state(ambush.lurker).damage == 6


def test_a_blast_cannot_be_used_to_search(ambush, table):
    ambush.put(C7=ambush.lurker)
    for centre in ("C7", "E5"):
        cast = ambush.post(table.ann, "attack", ambush.mage, centre=centre, **BLAST)
        assert "would catch nobody in sight" in refusal(cast)
    ambush.run("attack", ambush.mage, centre="C7", faces="6 6 6", **BLAST)
    assert state(ambush.lurker).damage == 6


def test_a_blast_asks_again_if_it_would_now_catch_someone_else(ambush, table):
    form = ambush.get(table.ann, "attack", ambush.mage, centre="F2", **BLAST).text
    seen = re.search(r'name="seen" value="(\w+)"', form)[1]
    ambush.put(E2=ambush.mage)
    cast = ambush.post(table.ann, "attack", ambush.mage, centre="F2", seen=seen, **BLAST)
    assert re.search("catches Mage and Ogre.*has changed", refusal(cast))


def test_a_door_that_it_opens_opens_by_itself(ambush, table):
    ambush.run("draw_line", kind="door", x1=700, y1=200, x2=700, y2=300)
    ambush.run("use_door", door="700 200 700 300", opening="yes", fighter=ambush.lurker.public_id)
    assert "A door opens" in (said := ambush.read(table.ann))
    assert "Lurker" not in said
