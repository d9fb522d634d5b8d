import pytest

from tests.rulesets.helpers import (
    click,
    refusal,
    totals,
)
from tests.rulesets.playing import (
    after,
    finished,
    left,
    refused,
)
from tests.rulesets.roma.builds import STATS, roma


@pytest.mark.parametrize(("key", "expected"), [("combat", (50, 30)), ("noncombat", (30, 50))])
def test_the_budgets_never_mix(key, expected):
    awarded = after(finished(roma()), f"points.{key}", amount=20)
    assert (left(awarded, "combat"), left(awarded, "noncombat")) == expected


def test_an_award_buys_the_next_rank():
    veteran = finished(roma(ranks={"sword": 3}))
    assert "needs 20 points" in refusal(veteran, "raise", "build.ranks.sword")
    trained = click(after(veteran, "points.combat", amount=20), "raise", "build.ranks.sword")
    assert (trained.character.build.rank("sword"), left(trained, "combat")) == (4, 0)


def test_raised_intelligence_brings_its_fifteen():
    assert left(after(finished(roma()), "raise_stat", stat="intelligence"), "noncombat") == 45


def test_only_a_non_human_passes_ten():
    human, other = (
        after(finished(roma(strength=9, build={"non_human": each})), "raise_stat", stat="strength")
        for each in (False, True)
    )
    assert "above 10" in refused(human, "raise_stat", stat="strength")
    assert totals(after(other, "raise_stat", stat="strength"), "strength") == (11,)


def test_a_bout_brings_renown_and_gold():
    known = after(finished(roma()), "renown", amount=2)
    state = after(known, "bout", opponent="Varro", renown=3, purse=40).character.state
    assert (state.renown, state.money) == (5, 40)
    assert [(each.opponent, each.result) for each in state.record] == [("Varro", "won")]


def test_stat_points_that_cannot_be_spent_are_not_waiting():
    # One 9 and five 8s take 13 of 20.
    hero = finished(roma(rules={"stat_points": 20}, **dict.fromkeys(STATS, 8) | {"strength": 9}))
    assert hero.audit.status == "legal"
    assert [each.step for each in hero.claims] == ["combat", "noncombat"]
