import pytest

from rulesets.core.errors import Refusal
from rulesets.core.fights.combat import UNSEEN
from tests.rulesets.fighting import arena_of, do, end, state
from tests.rulesets.roma.builds import roma


def record(arena, key):
    [bout] = state(arena, key).record
    return bout.opponent, bout.result, state(arena, key).renown, state(arena, key).money


@pytest.mark.parametrize(("fate", "condition"), [("spared", "Healthy"), ("killed", "Dead")])
def test_one_who_yields_may_plead_and_meets_a_fate_before_the_verdict(fate, condition):
    arena = arena_of(roma(), roma(charisma=7, state={"renown": 4}))
    do(arena, "give_in", by="b")
    assert not arena["b"].fighting
    with pytest.raises(Refusal, match="spared or killed"):
        end(arena)
    assert do(arena, "test.charisma", by="b", faces=[74]).result == "74, succeeds"
    do(arena, f"fate.{fate}", by="b")
    end(arena, renown=3, purse=50, losers_renown=-1, losers_purse=5)
    assert arena["b"].condition == condition
    assert record(arena, "a") == ("Fighter B", "won", 3, 50)
    assert record(arena, "b") == ("Fighter A", "lost", 3, 5)
    assert [(each.result, each.purse) for each in arena.fight.results.values()] == [
        ("won", 50),
        ("lost", 5),
    ]


@pytest.mark.parametrize(("wounds", "asked"), [(3, False), (4, True), (5, False)])
def test_of_those_who_do_not_yield_only_the_unconscious_await_a_fate(wounds, asked):
    arena = arena_of(roma(state={"wounds": wounds}))
    assert ("fate.spared" in [each.action for each in arena.combat.offers(arena["a"])]) is asked


def test_with_both_standing_it_is_a_draw_for_half_the_stake_and_wounds_stay():
    arena = arena_of(roma(), roma(state={"wounds": 2}))
    end(arena, renown=5, purse=10)
    assert record(arena, "b") == ("Fighter A", "drawn", 2, 10)
    assert state(arena).wounds == 2


def test_the_verdict_does_not_name_a_hidden_winner():
    arena = arena_of(roma(), roma(state={"wounds": 5}), hidden="a")
    assert end(arena).text == f"The bout goes to {UNSEEN}"
    assert record(arena, "b")[0] == UNSEEN


@pytest.mark.parametrize(("winner", "result", "gain"), [("x", "won", 3), ("=draw", "drawn", 1)])
def test_one_who_yields_has_lost_and_one_who_falls_shares_the_sides_result(winner, result, gain):
    arena = arena_of(roma(), roma(), roma(state={"wounds": 4}), roma(), sides="xxxy")
    do(arena, "give_in", by="b")
    for key in "bc":
        do(arena, "fate.spared", by=key)
    told = end(arena, winner=winner, renown=3, purse=50, losers_renown=-1)
    assert record(arena, "a") == record(arena, "c") == ("Fighter D", result, gain, 50)
    # Renown stops at 0.
    assert record(arena, "b") == ("Fighter D", "lost", 0, 0)
    assert "Fighter B" not in told.text


def test_the_gm_may_give_the_bout_to_a_side_that_all_yielded():
    arena = arena_of(roma(), roma())
    do(arena, "give_in")
    do(arena, "fate.spared")
    end(arena, winner="a")
    assert record(arena, "a")[1] == "won"
