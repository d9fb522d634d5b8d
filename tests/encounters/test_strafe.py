from tests.campaigning import accepted
from tests.factories import PartyMemberFactory
from tests.fighting import SURE, Bout


def test_the_form_asks_how_many_bolts_go_to_each_target(table):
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
    assert page.index("10 = 10") < page.index("4 bolts 40 = 40")
