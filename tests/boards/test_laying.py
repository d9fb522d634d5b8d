import json

from django.test import Client

from tabletop.encounters import boards
from tabletop.encounters.models import Call
from tests.boards.test_files import layout_of
from tests.campaigning import accepted, fresh, playing, refusal
from tests.fighting import Bout
from tests.web import send

WALL = {"kind": "wall", "x1": 300, "y1": 0, "x2": 300, "y2": 1400}


def test_every_change_to_a_board_is_undone_in_turn(bout, table):
    steps = [
        ("draw_line", WALL),
        ("draw_line", WALL | {"kind": "door", "y1": 100, "y2": 200}),
        ("use_door", {"door": "300 100 300 200", "opening": "yes"}),
        ("mark_cover", {"square": "c3", "level": 2}),
        ("erase_from_board", {"x": 300, "y": 900}),
        ("configure_board", {"metres": 2, "width": 3, "height": 3}),
        ("add_board", {"source": "street"}),
        ("remove_board", {}),
    ]

    def now():
        laid = boards.laid(fresh(bout.encounter))
        return laid and laid.terrain.layout, bout.where(bout.ogre)

    past = []
    for route, answers in steps:
        past.append(now())
        bout.run(route, **answers)
        assert now() != past[-1]
    assert now() == (None, None)
    while past:
        bout.undo()
        assert now() == past.pop()
    assert table.campaign.boards.count() == 1


def test_a_step_on_a_board_of_many_walls_stores_only_what_it_changed(bout, table):
    bout.on_board("clearing", B9=table.hero)
    bout.run("draw_line", **WALL)
    bout.run("walk", table.hero, to="A9")
    for call in Call.objects.order_by("-pk")[:2]:
        assert len(json.dumps([call.way_back, call.board_back])) < 150


def test_a_board_from_an_old_tab_does_not_replace_one_that_has_been_drawn_on(bout, table):
    seen = fresh(bout.encounter).board_stamp
    bout.run("draw_line", **WALL)
    for route in ("add_board", "remove_board"):
        assert "has changed" in refusal(send(table.gm, f"{bout.url(route)}?seen={seen}"))
    assert layout_of(bout).lines


def test_nothing_moves_while_an_attack_waits_or_once_the_fight_is_over(bout, table):
    bout.put(C2=bout.ogre).run("prefer_defense", table.hero, preference="ask")
    bout.strike(bout.ogre, table.hero)
    for why in ("An attack is waiting", "The fight is over"):
        assert why in refusal(bout.post(table.gm, "draw_line", **WALL))
        assert why in refusal(bout.post(table.gm, "put_fighter", bout.ogre, to="A9"))
        bout.post(table.gm, "end_encounter")
    assert "The board" in bout.read(table.ann)


@playing("srpg")
def test_a_kept_board_is_a_copy_without_its_weather_and_has_a_bin(bout, table):
    bout.run("draw_line", **WALL)
    bout.run("configure_board", light=2)
    for _ in range(2):
        accepted(bout.post(table.gm, "keep_board", name="Hall", key="twice"))
    kept, later = table.campaign.boards.get(encounter=None), Bout(table, [table.hero], [bout.ogre])
    bout.run("erase_from_board", x=300, y=0)
    later.on_board(kept.public_id)
    assert (list(layout_of(later).lines), layout_of(later).conditions) == (["300 0 300 1400"], {})
    table.run("delete_board", kept.public_id)
    assert "not one of the choices" in refusal(
        later.post(table.gm, "add_board", source=kept.public_id)
    )
    table.run("restore_board", kept.public_id)
    later.on_board(kept.public_id)


def test_the_board_of_a_deleted_fight_goes_to_the_bin(table):
    prepared = Bout(table, [table.hero], [table.rival]).on_board("arena")
    prepared.run("configure_encounter", delete="on")
    board = table.campaign.boards.get()
    assert (board.name, bool(board.deleted), board.layout["width"]) == ("Ambush", True, 20)


def test_a_newcomer_gets_a_square_by_its_side(bout, table):
    troll = table.npc("Troll", hidden=False)
    bout.run("add_fighters", who=troll.public_id, side="Foes")
    assert bout.where(troll) in ("E2", "G2", "F1", "F3")


def test_the_screens_link_stays_until_it_is_revoked(bout, table):
    table.run("set_screen_link")
    address = f"/screen/{fresh(table.campaign).screen_link}/"
    table.run("set_screen_link")
    assert "Hero’s turn" in accepted(Client().get(address)).content.decode()
    table.run("set_screen_link", revoke="yes")
    table.run("set_screen_link")
    assert {Client().get(address + each).status_code for each in ("", "version")} == {404}
