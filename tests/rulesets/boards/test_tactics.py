from random import Random

import pytest

from rulesets.core.fights import tactics
from rulesets.core.fights.rehearsal import Tally, play_once
from tests.rulesets.boards.standing import on_board, where
from tests.rulesets.gaia.builds import armed, gaia
from tests.rulesets.helpers import every_game, examples, wearing
from tests.rulesets.roma.builds import roma
from tests.rulesets.srpg.builds import srpg


def rehearse(arena, times):
    documents = {key: each.character.document() for key, each in arena.everyone.items()}
    tally, random, terrain = Tally(), Random(1), tactics.with_doors_open(arena.board.layout)
    for _ in range(times):
        play_once(arena.game, arena.rules, arena.fight, documents, random, tally, terrain)
    return tally


def test_a_sword_closes_only_until_it_can_strike_or_else_runs():
    for start, ends, action in (("H1", "G1", ""), ("Z1", "U1", "ran")):
        arena = on_board(gaia(), "A1", gaia(), start)
        assert tactics.engage(arena, arena["a"], [arena["b"]]) is arena["b"]
        assert (where(arena), arena["a"].fighter.action) == (ends, action)


def test_a_bow_stands_to_shoot_and_then_backs_away_from_a_sword_but_not_from_a_bow():
    for foe, ends in ((armed("katana"), 14), (armed("dai_kyu"), 0)):
        arena = on_board(armed("dai_kyu"), "T1", foe, "P1", height=2, walls=[(0, 1, 60, 1)])
        tactics.engage(arena, arena["a"], [arena["b"]])
        assert where(arena) == "T1"
        tactics.keep_distance(arena, arena["a"], [arena["b"]])
        assert arena["a"].square == (19 + ends, 0)


@pytest.mark.parametrize(
    ("bow", "sword"),
    [
        (roma(items=wearing("bow"), strength=8), roma(items=wearing("gladius"), strength=8)),
        (srpg(items=wearing("bow"), agility=2), srpg(items=wearing("sword"), agility=2)),
    ],
)
def test_a_bow_wins_more_from_afar_than_shut_in_with_a_sword(bow, sword):
    afar = rehearse(on_board(bow, "AZ1", sword, "L1", width=120, height=3), 20)
    shut_in = rehearse(on_board(bow, "A1", sword, "B1", width=2, height=2), 20)
    assert afar.wins["a"] > shut_in.wins.get("a", 0)


def test_a_wall_between_the_sides_is_a_stalemate_and_a_door_is_not():
    apart = armed("katana"), "A1", armed(state={"damage": 110}), "F1"
    assert rehearse(on_board(*apart, walls=[(3, 0, 3, 12)]), 1).stalemates == 1
    assert rehearse(on_board(*apart, lines={"300 0 300 1200": "door"}), 1).wins == {"a": 1}


@every_game
def test_every_games_examples_find_each_other(game):
    a, b, c = (examples(game) * 3)[:3]
    arena = on_board(a, "A1", b, "A3", c, "T9", sides="xxy", walls=[(10, 0, 10, 10)])
    tally = rehearse(arena, 3)
    assert (tally.fights, tally.stalemates) == (3, 0)
