from tests.campaigning import accepted
from tests.factories import PartyMemberFactory
from tests.fighting import SURE, Bout, state


def test_bolts_are_shared_out_and_the_gm_rules_on_each_target(table):
    mage = PartyMemberFactory(seat=table.anns_seat, example="pyromancer", name="Mage")
    for build in ("build", "committed"):
        mage.document[build]["spells"] = ["bolt_strafe"]
    mage.save()
    ogre, troll = (table.npc(name, hidden=False) for name in ("Ogre", "Troll"))
    bout = Bout(table, [mage], [ogre, troll]).start(mage, ogre, troll)
    how = {"weapon": "spell_bolt_strafe", "mana": 4, "also": troll.public_id}
    assert "Bolts at Troll" in bout.read(table.ann, "attack", mage, target=ogre.public_id, **how)
    how[f"bolts_{troll.public_id}"] = 4
    accepted(bout.attack(table.ann, mage, ogre, faces=f"{SURE} {SURE}", **how))
    page = bout.read(table.ann)
    assert page.index("1 bolt 10") < page.index("4 bolts 40")

    before = state(ogre).damage, state(troll).damage
    bout.run("overrule", bout.last_step, whom=troll.public_id, harm=7)
    assert (state(ogre).damage, state(troll).damage) == (before[0], 7)
    bout.run("overrule", bout.last_step, whom=ogre.public_id, outcome="miss")
    assert (state(ogre).damage, state(troll).damage) == (0, 7)
    bout.run("overrule", bout.last_step)
    assert (state(ogre).damage, state(troll).damage) == before
