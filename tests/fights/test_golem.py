import pytest

from tests.campaigning import accepted, view
from tests.factories import PartyMemberFactory
from tests.fighting import SURE, Bout, state
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import download


@pytest.fixture
def bout(table):
    """Ann's mage has just cast Golem."""
    mage = PartyMemberFactory(seat=table.anns_seat, example="pyromancer", name="Mage")
    for build in ("build", "committed"):
        mage.document[build]["spells"].append("golem")
    mage.save()
    ogre = table.npc(hidden=False)
    bout = Bout(table, [mage], [ogre]).start(mage, ogre)
    bout.mage, bout.ogre, bout.golem = mage, ogre, f"{mage.public_id}-golem"
    accepted(bout.post(table.ann, "fight_move", mage, "cast.golem"))
    return bout


def test_the_golem_acts_after_its_summoner_for_the_same_player(table, bout):
    assert state(bout.mage).mana_spent == 7
    assert bout.marked(table.ann) == [bout.golem]
    assert bout.attack(table.bob, bout.golem, bout.ogre).status_code == 404
    accepted(bout.attack(table.ann, bout.golem, bout.ogre, faces=SURE))
    assert "Golem hits Ogre" in bout.read(table.ann)
    assert "= 36" in bout.read(table.ann)


def test_the_golem_keeps_its_own_wounds(table, bout):
    bout.run("attack", bout.ogre, target=bout.golem, harm=10)
    assert "Golem Party Hurt Health 150 /160" in bout.read(table.ann)
    assert state(bout.mage).damage == 0
    bout.undo()
    assert "Golem Party Unhurt Health 160 /160" in bout.read(table.ann)


def test_dismissing_the_golem_takes_it_out_and_returns_mana(table, bout):
    bout.next_round()
    accepted(bout.post(table.ann, "fight_move", bout.mage, "dismiss.golem"))
    assert bout.marked(table.ann) == [bout.mage.public_id]
    assert bout.fight.order == [[bout.mage.public_id], [bout.ogre.public_id]]
    assert state(bout.mage).mana_spent == 7 - 6


def test_undoing_the_spell_takes_the_golem_out(table, bout):
    bout.undo()
    assert "Golem Party" not in bout.read(table.gm)
    assert state(bout.mage).mana_spent == 0


def test_the_golem_leaves_with_its_summoner(table, bout):
    bout.run("arrange_fighter", bout.mage, remove="on")
    assert [each.id for each in bout.fight.fighters] == [bout.ogre.public_id]


def test_the_golem_and_its_wounds_travel_in_an_archive(table, bout):
    bout.run("attack", bout.ogre, target=bout.golem, harm=10)
    copy = import_campaign(table.bob, download(table.gm, "export_campaign", table.campaign))
    page = view(table.bob, "encounter", copy, copy.encounters.get().public_id)
    assert "Golem Party Hurt Health 150 /160" in page


def test_a_golem_at_no_health_is_gone_at_once_and_undo_brings_it_back(table, bout):
    bout.run("attack", bout.ogre, target=bout.golem, harm=160)
    assert bout.marked(table.ann) == [bout.ogre.public_id]
    assert bout.post(table.gm, "fight_move", bout.mage, "dismiss.golem").status_code == 422
    assert (state(bout.mage).effects.golem, state(bout.mage).mana_spent) == (None, 7)
    bout.undo()
    assert "Golem Party Unhurt Health 160 /160" in bout.read(table.ann)


def test_the_gm_can_hurt_and_heal_it_until_it_crumbles(table, bout):
    bout.run("fight_move", bout.golem, "hurt", amount=10)
    bout.run("fight_move", bout.golem, "heal", amount=4)
    assert state(bout.mage).golem_damage == 6
    bout.run("fight_move", bout.golem, "hurt", amount=999)
    assert bout.golem not in [each.id for each in bout.fight.fighters]
    bout.undo()
    assert state(bout.mage).golem_damage == 6
