import pytest

from rulesets.srpg.catalog import grade
from tests.rulesets.helpers import codes, missing, totals
from tests.rulesets.playing import finished
from tests.rulesets.srpg.builds import CHARACTERISTICS, srpg


@pytest.mark.parametrize("score", [0, 10])
def test_there_is_no_point_budget(score):
    hero = srpg(**dict.fromkeys(CHARACTERISTICS, score))
    assert (hero.audit.problems, hero.audit.budgets) == ([], {})
    assert (hero.values["total"].total, hero.values["total"].note) == (9 * score, "average 36")


def test_the_names_of_the_scores():
    assert [srpg(luck=n).values["luck"].note for n in range(11)] == [
        "Abyssal", "Useless", "Substandard", "Below Average", "Average", "Above Average",
        "Talented", "Legendary", "Superhuman", "Demigodly", "Godly",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("low", "name"), [(1, "Minor"), (3, "Medium"), (5, "Major"), (7, "Great"), (9, "Superhuman")]
)
def test_the_grades_of_abilities(low, name):
    assert {grade(low), grade(low + 1), grade(-low), grade(-low - 1)} == {name}


def test_derived_values_round_down():
    hero = srpg(strength=10, dexterity=7, agility=2, constitution=5, intelligence=6, perception=8)
    assert totals(hero, "reflexes", "melee_attack", "melee_defense") == (5, 6, 4)
    assert totals(hero, "ranged_attack", "ranged_defense", "health") == (7, 5, 10)


@pytest.mark.parametrize(("constitution", "each", "health"), [(0, 2, 1), (4, 5, 20)])
def test_health(constitution, each, health):
    hero = srpg(constitution=constitution, rules={"health_per_constitution": each})
    assert totals(hero, "health") == (health,)


@pytest.mark.parametrize(
    ("choices", "code"),
    [
        ({"luck": 11}, "range"),
        ({"luck": -1}, "range"),
        ({"luck": 10, "awards": {"luck": 1}}, "range"),
        ({"beauty": 4}, "unknown"),
        ({"rules": {"point_limit": 35}}, "point_limit"),
        *(({"abilities": [{"name": "Odd", "level": n}]}, "range") for n in (-11, 0, 11)),
    ],
)
def test_illegal_builds(choices, code):
    assert codes(srpg(**choices)) == {code}


def test_unfinished_builds():
    hero = srpg(luck=None, abilities=[{"level": -10}])
    assert hero.audit.status == "unfinished"
    assert missing(hero) == {"build.characteristics.luck", "build.abilities.1.name"}


def test_awards_are_outside_the_point_limit():
    hero = srpg(rules={"point_limit": 36}, awards={"constitution": 2})
    assert (hero.audit.status, totals(hero, "constitution", "health")) == ("legal", (6, 12))


def test_the_total_stays_beside_36_under_a_limit_that_awards_may_pass():
    hero = srpg(rules={"point_limit": 37}, awards={"constitution": 2})
    assert hero.values["total"].note == "average 36, limit 37"
    total = finished(hero).values["total"]
    assert (total.total, total.note) == (38, "average 36")
