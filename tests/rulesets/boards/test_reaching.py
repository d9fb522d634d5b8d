from random import Random

import pytest

from rulesets.core.boards.squares import column_name, square_named
from rulesets.core.errors import Refusal
from rulesets.core.fights import attacking
from rulesets.core.fights.odds import odds_of
from tests.rulesets.boards.standing import caught, on_board, where
from tests.rulesets.fighting import arena_of, attack, barred, lost, said, strike
from tests.rulesets.gaia.builds import armed, caster, d, gaia
from tests.rulesets.helpers import wearing
from tests.rulesets.roma.builds import roma
from tests.rulesets.soar.builds import soar
from tests.rulesets.srpg.builds import srpg


def sling(metres):
    gear = {"name": "Sling", "kind": "weapon", "range": metres}
    return soar(items=[{"equipped": True, "custom": gear}])


@pytest.mark.parametrize(
    ("who", "how", "metres"),
    [
        (armed("katana"), {}, 1),
        (armed("naginata"), {}, 2),
        (armed("yari"), {"throw": True}, 16),
        (armed("light_pistol"), {}, 16),
        (armed("dai_kyu"), {}, 150),
        (caster("bolt"), {"weapon": "spell_bolt", "mana": 1}, 6),
        (caster("bolt"), {"weapon": "spell_bolt", "mana": 4}, 15),
        (roma(items=wearing("gladius")), {}, 1),
        (roma(items=wearing("spear")), {}, 2),
        (roma(items=wearing("javelin")), {}, 20),
        (roma(items=wearing("bow")), {}, 50),
        (sling(0), {}, 1),
        (sling(12), {}, 12),
        (srpg(items=wearing("spear")), {}, 1),
        (srpg(items=wearing("javelin")), {}, 30),
    ],
)
def test_how_far_each_reaches(who, how, metres):
    near, far = (on_board(who, "A1", who, f"{column_name(metres + n)}1", width=200) for n in (0, 1))
    assert attacking.resolve(near, attack(near, **how), Random(0))
    assert f"Fighter B is {metres + 1} m" in barred(far, **how)
    allowed = attack(far, **how).model_copy(update={"allowed": True})
    assert attacking.resolve(far, allowed, Random(0))


def test_melee_reaches_the_neighbours_whatever_their_size_and_no_farther():
    assert strike(on_board(gaia(), "A1", gaia(), "B2", centimetres=500), d(3), d(9))
    assert "next square" in barred(on_board(gaia(), "A1", gaia(), "C1", centimetres=25))


def test_a_wall_stops_a_blow_and_an_open_door_does_not():
    arena = on_board(gaia(), "A1", gaia(), "B1", lines={"100 0 100 100": "door"})
    assert barred(arena) == "A wall or a closed door is in the way."
    assert strike(on_board(gaia(), "A1", gaia(), "B1", lines={"100 0 100 100": "open"}), d(3), d(9))


def test_in_srpg_distance_cover_light_and_fog_give_the_difficulty():
    archer = srpg(items=wearing("bow"))
    arena = on_board(archer, "A1", srpg(), "G1", cover={"G1": 2}, conditions={"light": 1})
    strike(arena, [1] * 4, [1] * 4)
    assert "attack: 4d6 at 6+" in said(arena)
    bare = arena_of(archer, srpg())
    by_hand = attack(bare, distance=6, cover=2, light=1)
    arena = on_board(archer, "A1", srpg(), "G1", cover={"G1": 2}, conditions={"light": 1})
    assert odds_of(arena, attack(arena, distance=1)) == odds_of(bare, by_hand)
    foggy = on_board(archer, "A1", srpg(), "G1", cover={"G1": 1}, conditions={"fog": 3})
    assert "Difficulty 7 cannot hit" in barred(foggy)


def test_a_blast_catches_friends_and_its_thrower_but_nobody_behind_a_wall():
    crowd = gaia(), "H5", gaia(), "M5", gaia(), "N5", gaia(), "H8"
    arena = on_board(armed("grenade"), "C5", *crowd, sides="xxyyy", walls=[(5, 6, 10, 6)])
    assert caught(arena, "H5", "1") == "bac"
    made = attack(arena, at="bac").model_copy(update={"centre": square_named("H5")})
    attacking.resolve(arena, made, Random(1))
    assert all(lost(arena, key) for key in "abc")


def test_a_blast_around_the_caster_spares_them():
    arena = on_board(caster("self_centered_aoe"), "C3", gaia(), "D4", gaia(), "E3", gaia(), "F3")
    assert caught(arena, "C3", "spell_self_centered_aoe", mana=1) == "b"
    assert caught(arena, "C3", "spell_self_centered_aoe", mana=2) == "bc"


def test_spreadings_extra_target_stands_next_to_the_first():
    arena = on_board(armed("shotgun"), "A1", gaia(), "F1", gaia(), "G2", gaia(), "H1")
    assert barred(arena, at="bd") == "Fighter D does not stand next to Fighter B."
    assert strike(arena, d(3), d(9), d(9), at="bc")


@pytest.mark.parametrize(
    ("start", "more", "walls", "ends"),
    [
        ("C3", (), [], "D4"),
        ("C3", (gaia(), "D4"), [], "C3"),
        ("C3", (), [(3, 0, 3, 9)], "C3"),
        ("D2", (), [], "D2"),
        ("B1", (), [], "B1"),
    ],
)
def test_reach_drives_a_neighbour_straight_back_if_that_is_free(start, more, walls, ends):
    arena = on_board(armed("naginata"), "B2", gaia(), start, *more, walls=walls)
    strike(arena, d(4), d(17), defense="block")
    assert where(arena, "b") == ends
    assert "5 ft" not in said(arena)


def test_nobody_attacks_themselves_but_by_a_blast():
    arena = on_board(gaia(), "A1", gaia(), "B1")
    with pytest.raises(Refusal, match="someone else"):
        attacking.strikes_of(arena, attack(arena, at="a"))
