from random import Random

import pytest

from rulesets.core.boards.layout import Layout
from rulesets.core.boards.terrain import Terrain
from rulesets.core.errors import Refusal
from rulesets.core.fights import moves, turns, walking
from tests.rulesets.boards.standing import farthest, on_board, walk, where
from tests.rulesets.fighting import arena_of, barred, do, has, said, strike
from tests.rulesets.gaia.builds import armed, caster, d, gaia
from tests.rulesets.helpers import wearing
from tests.rulesets.roma.builds import roma
from tests.rulesets.soar.builds import soar
from tests.rulesets.srpg.builds import srpg

CORRIDOR = {"width": 12, "height": 2, "walls": [(0, 1, 12, 1)]}


@pytest.mark.parametrize(
    ("who", "beside", "in_all"),
    [
        (gaia(), 10, 20),
        (gaia(skills=["sprint"]), 15, 30),
        (soar(), 8, 16),
        (srpg(agility=3), 6, 12),
    ],
)
def test_how_far_a_turn_goes(who, beside, in_all):
    assert farthest(on_board(who, "A1")) == (beside, in_all)
    assert farthest(on_board(who, "A1", centimetres=200)) == (beside, in_all)


def test_steps_are_summed_over_the_turn_and_a_new_round_starts_again():
    arena = on_board(gaia(), "A1")
    assert [walk(arena, each) for each in ("B2", "C3", "D4")] == [
        "moves 1 m to B2",
        "moves 2 m to C3",
        "moves 1 m to D4",
    ]
    assert farthest(arena) == (6, 16)
    with pytest.raises(Refusal, match=r"a move of 17 m\. 16 m left"):
        walk(arena, "U4")
    turns.next_round(arena, Random(0))
    assert farthest(arena) == (10, 20)


def test_in_roma_a_metre_is_an_action_point():
    arena = on_board(roma(items=wearing("gladius")), "A1", roma(), "I1")
    points = has(arena, "Action points", "a")
    assert farthest(arena) == (points, points)
    still_striking = (e.metres for e in walking.ways(arena, arena["a"]).values() if e.strikes)
    assert max(still_striking) == points - 4
    walk(arena, "D4")
    assert has(arena, "Action points", "a") == points - 4
    assert farthest(arena) == (points - 4, points - 4)
    assert "walk" not in [each.action for each in arena.offers(arena["a"])]


def test_a_run_is_the_action_and_an_action_leaves_only_the_walk():
    arena = on_board(armed("katana"), "A1", armed(), "Q1")
    assert walk(arena, "P1") == "runs 15 m to P1"
    assert barred(arena) == "That run was this turn's action."
    arena = on_board(armed("katana"), "A1", armed(), "B1")
    strike(arena, d(3), d(10))
    assert farthest(arena) == (14, 14)
    assert barred(arena) == "This turn's action has been taken."


def test_friends_and_the_fallen_are_passed_but_not_standing_foes():
    fallen = armed(state={"damage": 120})
    arena = on_board(
        gaia(), "A1", gaia(), "B1", fallen, "C1", gaia(), "E1", sides="xxyy", **CORRIDOR
    )
    assert set(walking.ways(arena, arena["a"])) == {(2, 0), (3, 0)}
    for goal, why in (("B1", "someone who is standing"), ("F1", "no way"), ("A2", "no way")):
        with pytest.raises(Refusal, match=why):
            walk(arena, goal)


def test_a_hidden_fighter_leaves_no_gap_and_stops_whoever_walks_into_it():
    seen = gaia(), "A1", gaia(), "D1"
    arena = on_board(*seen, gaia(), "E1", sides="xxy", hidden="c", **CORRIDOR)
    alone = on_board(*seen, sides="xx", **CORRIDOR)
    assert walking.ways(arena, arena["a"]) == walking.ways(alone, alone["a"])
    assert walk(arena, "H1") == "moves 2 m to C1, and is stopped by something unseen"
    assert [(each.who, each.text) for each in arena.lines] == [("c", "is walked into at E1")]
    assert walk(arena, "E1") == "is stopped by something unseen at C1"
    assert arena["a"].fighter.moved == 4


def test_a_hidden_friend_is_passed_but_not_stood_on():
    arena = on_board(gaia(), "A1", gaia(), "C1", sides="xx", hidden="b", **CORRIDOR)
    assert walk(arena, "D1") == "moves 3 m to D1"
    walk(arena, "C1")
    assert where(arena) == "D1"


def test_a_static_weapon_and_moving_bar_each_other():
    arena = on_board(armed("rocket_launcher", skills=["aim"]), "A1", armed(), "Z1")
    do(arena, "prepare.1")
    walk(arena, "B1")
    assert "static" in barred(arena)
    with pytest.raises(Refusal, match="static"):
        do(arena, "aim")
    turns.next_round(arena, Random(0))
    strike(arena, d(3), d(10))
    assert farthest(arena) == (0, 0)


def test_a_shot_after_moving_is_on_the_move_and_has_lost_its_aim():
    arena = on_board(armed("dai_kyu", skills=["aim"]), "A1", armed(), "Z1")
    do(arena, "aim")
    turns.next_round(arena, Random(0))
    walk(arena, "B1")
    strike(arena, d(10), d(10))
    assert "attacks: 10 + Mind 3 − On the move 4 = 9" in said(arena)


def test_a_rider_goes_with_the_mount_at_its_pace():
    bowman, horse = srpg(agility=1, items=wearing("bow")), srpg(agility=6)
    arena = on_board(bowman, "A1", horse, "B1", srpg(), "P1", horse, "H9", sides="xxyx")
    mounts = moves.move(arena, arena["a"], "ride", sees_all=False).inputs[0].options
    assert list(mounts) == ["", "b"]
    do(arena, "ride", mount="b")
    assert (where(arena), farthest(arena)) == ("B1", (12, 24))
    walk(arena, "L1")
    assert (where(arena, "b"), farthest(arena, "b")) == ("L1", (2, 14))
    strike(arena, [], [1] * 4, at="c", weapon="1")
    assert "Moving mount 4" in said(arena)
    do(arena, "ride", mount="")
    assert where(arena) in ("K1", "M1", "L2")


def test_sides_gather_apart_and_the_hidden_leave_no_gap():
    def squares(*who, **how):
        arena = arena_of(*who, **how)
        arena.terrain = Terrain(Layout(width=20, height=10))
        arena.keep_up()
        return [where(arena, key) for key in arena.everyone]

    party, more, foe = squares(gaia(), gaia(), gaia(), sides="xxy")
    assert (party, foe) == ("E6", "P6")
    hidden, *rest = squares(gaia(), gaia(), gaia(), gaia(), sides="yxxy", hidden="a")
    assert rest == [party, more, foe]
    assert hidden not in rest


def test_a_golem_appears_beside_its_summoner():
    arena = on_board(caster("golem"), "F6", gaia(), "A1")
    do(arena, "cast.golem")
    assert where(arena, "a-golem") in ("E6", "G6", "F5", "F7")


def test_whoever_dismounts_lands_where_they_would_if_nobody_were_hidden():
    def landing(lurker):
        arena = on_board(srpg(), "F6", srpg(), "F5", srpg(), lurker, sides="xxy", hidden="c")
        do(arena, "ride", mount="b")
        do(arena, "ride", mount="")
        assert len({where(arena, key) for key in "abc"}) == 3
        return where(arena)

    assert landing(landing("A1")) == landing("A1")


def test_a_mount_that_leaves_the_fight_does_not_take_its_rider_along_when_it_is_back():
    arena = on_board(srpg(), "F6", srpg(), "F5", sides="xx")
    do(arena, "ride", mount="b")
    horse = arena["b"]
    arena.remove("b")
    arena.add(horse.fighter.model_copy(update={"at": (0, 0)}), horse.character, False)
    arena.keep_up()
    assert where(arena) == "F5"
