import json

from tests.campaigning import accepted, do, fresh, playing, refusal
from tests.fighting import Bout, ids
from tests.playing import act
from tests.preparing import add, npcs
from tests.printing.helpers import words_in
from tests.transfer.helpers import download
from tests.web import send, stored


def listed(table, **query):
    page = table.read(table.gm, "npcs", **query)
    return [str(each) for each in npcs(table) if f" {each} " in page]


def test_npcs_are_found_by_words_group_and_state(table):
    wolf = add(table, "wolf", group="Forest", hidden="on")
    ronin = add(table, "ronin", group="Town")
    accepted(do(table.gm, "gm_notes", ronin, do="write gm_notes", text="Traitor"))
    accepted(act(table.gm, wolf, "hurt", amount=999))
    assert listed(table) == ["Wolf", "Ronin"]
    assert listed(table, q="GREY") == listed(table, only="down") == ["Wolf"]
    assert listed(table, q="traitor") == listed(table, **{"in": "Town"}) == ["Ronin"]
    assert listed(table, only="revealed") == ["Ronin"]


def test_those_put_away_leave_the_dashboard_and_come_back_whole(table):
    table.run("add_creature", "wolf", how_many=2)
    table.run("arrange_npcs", who=ids(npcs(table)), do="away")
    assert (listed(table), listed(table, only="away")) == ([], ["Wolf 1", "Wolf 2"])
    assert "Lean, grey" not in table.read(table.gm, "dashboard")
    back = f"{table.url('arrange_npcs')}?only=away"
    accepted(send(table.gm, back, who=ids(npcs(table)[:1]), do="back"))
    assert listed(table) == ["Wolf 1"]


def test_a_whole_group_takes_the_field_but_for_its_fallen(table):
    table.run("add_creature", "wolf", how_many=3)
    *standing, fallen = npcs(table)
    table.run("arrange_npcs", who=ids(npcs(table)), do="group", group="Pack")
    accepted(act(table.gm, fallen, "hurt", amount=999))
    table.run("prepare_encounter", party=ids([table.hero]), groups="Pack")
    fighters = table.campaign.encounters.get().fight.fighters
    assert [each.id for each in fighters if each.side == "Foes"] == ids(standing)


def test_npcs_that_are_alike_share_a_card(table):
    table.run("add_creature", "wolf", how_many=3)
    add(table, "wolf", tougher=2)
    assert words_in(table.gm.get(table.url("npc_cards")).content).count("wolf") == 2


def import_npc(table, content):
    page, address = table.url("import_npc"), table.url("receive_npc")
    preview = send(table.gm, address, page, pasted=content).content.decode()
    confirm = preview.partition('name="confirm" value="')[2].partition('"')[0]
    return send(table.gm, address, page, pasted=content, confirm=confirm)


@playing("srpg")
def test_a_dragon_from_a_file_is_an_npc_and_does_not_join_the_party(table):
    dragon = add(table, "dragon")
    accepted(import_npc(table, download(table.gm, "export_character", dragon).decode()))
    again = table.newest
    assert (str(again), again.role, again.hidden, again.approved) == ("Dragon 1", "npc", True, True)
    assert stored(again).values == stored(dragon).values
    other = json.dumps({"format": 1, "system": "gaia"})
    assert "is for Gaia 3d6, and this campaign is of SRPG" in refusal(import_npc(table, other))
    accepted(import_npc(table, json.dumps({"format": 1, "system": "srpg"})))
    assert not fresh(table.newest).approved


def test_a_deleted_npc_is_in_no_list_and_no_fight(table):
    wolf = add(table, "wolf")
    Bout(table, [table.hero], [wolf])
    accepted(do(table.gm, "delete", wolf))
    assert listed(table) == listed(table, only="away") == []
