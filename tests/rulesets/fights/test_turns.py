import pytest

from rulesets.core.fights import turns
from rulesets.core.fights.state import Fighter
from tests.rulesets.fighting import Loaded, arena_of, do, state
from tests.rulesets.gaia.builds import armed, caster, d
from tests.rulesets.roma.builds import roma
from tests.rulesets.soar.builds import soar, stats
from tests.rulesets.srpg.builds import srpg


def order(arena, *faces):
    turns.next_round(arena, Loaded(*faces))
    return " ".join(map("".join, arena.fight.order))


def three(hidden=""):
    arena = arena_of(soar(), soar(), soar(), hidden=hidden)
    order(arena, 9, 6, 3)
    return arena


def test_gaia_and_soar_roll_once_a_fight():
    arena = arena_of(armed(), caster())
    assert order(arena, *d(12), *d(9)) == order(arena) == "b a"
    arena = arena_of(soar(), soar(stats=stats(agility=8, power=2)))
    assert order(arena, 7, 5) == order(arena) == "b a"


def test_roma_goes_by_current_dexterity_and_then_perception():
    arena = arena_of(roma(), roma(perception=7), roma(dexterity=7))
    assert order(arena) == "c b a"
    state(arena, "c").wounds = 2
    assert order(arena) == "b a c"


def test_srpg_rolls_each_round_and_a_flat_score_is_reflexes_and_3():
    arena = arena_of(srpg(), srpg(), srpg())
    arena["c"].fighter.flat = True
    assert order(arena, 3, 6) == "b ac"
    assert order(arena, 4, 2) == "a c b"


@pytest.mark.parametrize(("switch", "expected"), [("phase_zero", "b a"), ("skip", "b")])
def test_negative_initiative(switch, expected):
    arena = arena_of(srpg(rules={"negative_initiative": switch}), srpg())
    do(arena, "quicken", modifier=-9)
    assert order(arena, 1, 1) == expected


@pytest.mark.parametrize("hidden", ["", "d"])
def test_one_felled_in_a_phase_still_acts_in_it_but_not_later(hidden):
    arena = arena_of(srpg(), srpg(), srpg(), srpg(), hidden=hidden)
    order(arena, 5, 5, 2, 6 if hidden else 1)
    state(arena, "b").damage = state(arena, "c").damage = 8
    turns.end_turn(arena, "a")
    assert arena.fight.acting(arena.unseen) == ["b"]
    turns.end_turn(arena, "b")
    assert arena.fight.acting() == ["d"]
    assert order(arena, 2, 1) == "a d"


def test_delaying_passes_the_turn_over_the_fallen():
    arena = three()
    state(arena).damage = 12
    turns.move_after(arena, arena["a"], arena["c"])
    assert arena.fight.acting() == ["c"]
    turns.end_turn(arena, "c")
    assert turns.may_act(arena, "a")


def test_waiting_for_a_later_phase_joins_it():
    arena = arena_of(srpg(), srpg())
    order(arena, 6, 2)
    turns.set_initiative(arena, arena["a"], 6)
    assert arena.fight.acting() == ["b", "a"]


@pytest.mark.parametrize(("face", "acting"), [(10, ["b"]), (7, ["b"]), (5, ["b", "d"])])
def test_a_latecomer_whose_place_has_gone_by_waits_a_round(face, acting):
    arena, seen = three(), []
    turns.end_turn(arena, "a")
    late = arena.add(Fighter(id="d", side="d"), arena_of(soar())["a"].character, False)
    turns.join(arena, late, Loaded(face))
    while now := arena.fight.acting():
        seen += now
        turns.end_turn(arena, now[0])
    assert seen == [*acting, "c"]


def test_a_hidden_fighter_holds_nobody_up():
    arena = three(hidden="a")
    assert [turns.may_act(arena, key) for key in "abc"] == [True, True, False]


def test_the_turn_that_players_see_does_not_rest_on_the_fallen():
    arena = arena_of(soar(), soar(), soar(), hidden="a")
    state(arena).damage = 12
    order(arena, 9, 6, 3)
    assert arena.fight.acting(arena.unseen) == ["c"]
