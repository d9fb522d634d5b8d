from tests.campaigning import accepted, do, every_game, fresh, refusal
from tests.playing import act
from tests.web import choose, stored


def names(table):
    return [str(each) for each in table.campaign.characters.filter(role="npc").order_by("pk")]


@every_game
def test_npcs_come_from_every_example_and_at_random_ready_to_play(table):
    starts = ["surprise", *(each.key for each in table.campaign.game.examples)]
    for start in starts:
        table.run("add_npcs", start=start, hidden="on")
        accepted(act(table.gm, table.newest, "hurt", amount=1))
    assert len(set(names(table))) == len(starts)
    assert "NPCs and creatures" not in table.read(table.ann, "dashboard")


def test_five_of_these_are_numbered_and_a_double_click_adds_no_more(table):
    for _ in range(2):
        table.run("add_npcs", key="same", start="duelist", name="Guard", how_many=5)
    assert names(table) == [f"Guard {n}" for n in range(1, 6)]
    accepted(do(table.gm, "copy_npc", table.newest, how_many=2))
    assert names(table)[5:] == ["Guard 6", "Guard 7"]


def test_an_npc_built_by_hand_is_free_of_budgets(table):
    assert "by hand first" in refusal(table.post(table.gm, "add_npcs", start="", how_many=2))
    table.run("add_npcs", start="", name="Titan")
    titan = table.newest
    accepted(choose(table.gm, titan, "class", "take build.class fighter"))
    for _ in range(4):
        accepted(choose(table.gm, titan, "levels", "raise build.bought.body"))
    for weapon in ("katana", "club"):
        accepted(choose(table.gm, titan, "weapons", f"take build.affinities {weapon}"))
    table.run("save_house_rules", starting_points=0)
    accepted(do(table.gm, "finish", titan))
    assert fresh(titan).approved
    assert stored(titan).audit.status == "legal"


def test_revealing_shows_players_only_a_name(table):
    ogre = table.npc("Ogre")
    accepted(act(table.gm, ogre, "hurt", amount=8))
    accepted(do(table.gm, "reveal", ogre))
    anns = table.read(table.ann, "dashboard")
    assert "Ogre appears" in anns
    assert "117" not in anns
    assert "117" in table.read(table.gm, "dashboard")
    accepted(do(table.gm, "reveal", ogre, hide="yes"))
    assert "NPCs and creatures" not in table.read(table.ann, "dashboard")


def test_players_pages_follow_a_revealed_npcs_name_and_portrait(table):
    ogre = table.npc("Ogre", hidden=False)
    versions = [table.version(table.ann)]
    for old, new in (("Ogre", "Ogre k"), ("Ogre k", "Ogre king")):
        accepted(choose(table.gm, ogre, "details", "write name", text=new, previous=old))
        versions.append(table.version(table.ann))
    accepted(do(table.gm, "set_portrait", ogre, clear="yes"))
    assert len({*versions, table.version(table.ann)}) == 4


def test_a_deleted_npc_can_be_brought_back(table):
    ogre = table.npc("Ogre")
    accepted(do(table.gm, "delete", ogre))
    assert "Bring back Ogre" in table.read(table.gm, "dashboard")
    accepted(do(table.gm, "restore", ogre))
    assert (fresh(ogre).deleted, fresh(ogre).hidden) == (None, True)
