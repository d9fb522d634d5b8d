import re

from tabletop.encounters.viewpoint import FightId
from tabletop.services.boards import looking
from tabletop.services.fights import rehearsals
from tests.api.calling import Program
from tests.campaigning import accepted, do, every_game, playing, refusal
from tests.fighting import HOPELESS, Bout, state
from tests.storytelling import Story


def here(bout):
    return FightId(bout.table.campaign.public_id, bout.encounter.public_id)


@every_game
def test_a_move_is_live_logged_counted_once_and_undone(bout, table):
    version = table.version(table.bob)
    for _ in range(2):
        accepted(bout.post(table.ann, "walk", table.hero, to="e2", key="once"))
    assert table.read(table.bob, "log").count("Hero moves 3 m to E2") == 1
    assert table.version(table.bob) != version
    assert "not Rival's turn" in refusal(bout.post(table.bob, "walk", table.rival, to="B6"))
    bout.undo()
    assert (bout.where(table.hero), bout.fight.fighters[0].moved) == ("B2", 0)


@playing("roma")
def test_action_points_are_spent_on_the_sheet_and_come_back_with_an_undo(bout, table):
    assert "Move here: 3 m, spends 3 action points" in bout.read(table.ann, "board_view", at="E2")
    accepted(bout.post(table.ann, "walk", table.hero, to="E2"))
    assert state(table.hero).action_points_spent == 3
    assert refusal(bout.post(table.ann, "fight_move", table.hero, "walk", metres=1))
    bout.undo()
    assert state(table.hero).action_points_spent == 0


def test_a_move_from_an_old_tab_is_refused(bout, table):
    seen = looking.look(table.anns_seat.viewer, here(bout), at="D2").selected.seen
    accepted(bout.post(table.ann, "walk", table.hero, to="A9"))
    assert "moved on" in refusal(bout.post(table.ann, "walk", table.hero, to="D2", seen=seen))


def test_what_is_not_allowed_says_why_and_only_the_gm_can_allow_it(bout, table):
    why = "Ogre is 4 m (12 ft) away, and this reaches the next square."
    assert why in bout.read(table.ann, "attack", table.hero, target=bout.ogre.public_id)
    assert why in refusal(bout.attack(table.ann, table.hero, bout.ogre, allowed="on"))
    assert why in refusal(bout.attack(table.gm, table.hero, bout.ogre))
    bout.strike(table.hero, bout.ogre, allowed="on", harm=3)
    bout.run("overrule", bout.last_step, harm=5)
    assert state(bout.ogre).damage == 5


def test_a_gaia_turn_can_go_on_after_its_one_action(bout, table):
    bout.put(C2=bout.ogre)
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces=HOPELESS))
    assert "action has been taken" in refusal(bout.attack(table.ann, table.hero, bout.ogre))
    assert "10 m left to move after" in refusal(bout.post(table.ann, "walk", table.hero, to="B14"))
    accepted(bout.post(table.ann, "walk", table.hero, to="A2"))


def test_odds_are_shown_only_to_whoever_may_know_them(bout, table):
    bout.put(C2=bout.ogre)
    chance = re.compile(r"Ogre [\d.]+%")
    assert chance.search(bout.read(table.gm))
    assert not chance.search(bout.read(table.ann))
    bout.run("configure_encounter", show_numbers="on")
    assert chance.search(bout.read(table.ann))


def test_a_fighter_opens_only_a_door_beside_it_and_on_its_turn(bout, table):
    bout.run("draw_line", kind="door", x1=400, y1=100, x2=400, y2=200)
    door = {"door": "400 100 400 200", "opening": "yes", "fighter": table.hero.public_id}
    assert "must stand beside" in refusal(bout.post(table.ann, "use_door", **door))
    assert bout.post(table.bob, "use_door", **door).status_code == 404
    bout.put(D2=table.hero)
    accepted(bout.post(table.ann, "use_door", **door))
    assert "Hero opens a door" in bout.read(table.bob)
    assert "open already" in refusal(bout.post(table.ann, "use_door", **door))


def test_the_board_goes_into_the_thread_each_round_as_it_then_was(table):
    story, ogre = Story(table), table.npc(hidden=False)
    bout = Bout(table, [table.hero], [ogre]).on_board(B2=table.hero, F2=ogre)
    bout.run("configure_encounter", thread=story.thread.public_id)
    bout.next_round()
    bout.put(G9=ogre).run("draw_line", x1=0, y1=0, x2=100, y2=100)
    bout.next_round()
    bout.run("remove_board")

    def shown():
        rounds = (each.board for each in story.open(table.bobs_seat).posts if each.board)
        return [(len(laid.terrain.layout.lines), [e.square for e in all_]) for laid, all_ in rounds]

    assert shown() == [(0, [(1, 1), (5, 1)]), (1, [(1, 1), (6, 8)])]
    assert (
        "Hero on B2, Ogre on G9" in table.bob.get(table.url("thread", story.thread.public_id)).text
    )
    table.campaign.characters.filter(pk=ogre.pk).update(hidden=True)
    assert shown() == [(0, [(1, 1)]), (1, [(1, 1)])]
    accepted(do(table.gm, "delete", ogre))
    bout.run("configure_encounter", show_numbers="on", thread=story.thread.public_id)
    assert shown() == [(0, [(1, 1)]), (1, [(1, 1)])]
    assert "Ogre initiative" not in story.page(table.bob)


def test_a_rehearsal_uses_the_board(bout, table, monkeypatch):
    monkeypatch.setattr(rehearsals, "FIGHTS", 2)
    bout.run("draw_line", x1=400, y1=0, x2=400, y2=1400)
    assert (
        rehearsals.rehearse(table.head.viewer, here(bout), "", lambda: True).tally.stalemates == 2
    )
    assert "goes for the nearest foe" in bout.read(table.gm, "rehearse")


@playing("soar")
def test_a_program_can_play_on_it(bout, table):
    ann, fight = Program(table.anns_seat.user), "campaigns/{}/fights/{}".format(*here(bout))
    hero = f"{fight}/fighters/{table.hero.public_id}"
    assert ann.get(f"{hero}/ways")["moves"]["E2"] == 3
    assert ann.post(f"{hero}/walk", {"to": "E2"})["text"] == "Hero moves 3 m to E2"
    assert all(
        each == [bout.ogre.public_id] for each in ann.get(f"{hero}/ways")["reaches"].values()
    )
    assert [each["square"] for each in ann.get(fight)["fighters"]] == ["E2", "B5", "F2"]


@playing("srpg")
def test_a_rider_cannot_steer_another_players_character(bout, table):
    bout.put(B3=table.rival)
    accepted(bout.post(table.ann, "fight_move", table.hero, "ride", mount=table.rival.public_id))
    assert "its player moves" in refusal(bout.post(table.ann, "walk", table.hero, to="C3"))


def test_the_metres_moved_outlast_a_change_of_size(bout, table):
    accepted(bout.post(table.ann, "walk", table.hero, to="B8"))
    bout.run("configure_board", metres=3, width=20, height=5)
    assert "Up to 4 m, and act" in bout.read(table.ann)
