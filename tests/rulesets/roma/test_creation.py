import pytest

from rulesets.roma.steps import rank_name
from tests.rulesets.helpers import budget, codes, missing
from tests.rulesets.roma.builds import STATS, roma

RANKS = [
    (1, 5, "dabbling"), (2, 15, "amateur"), (3, 30, "journeyman"), (4, 50, "trained"),
    (5, 75, "professional"), (6, 105, "veteran"), (7, 140, "elite"), (8, 180, "world-class"),
]  # fmt: skip


def test_lowered_stats_give_stat_points():
    hero = roma(rules={}, strength=9, dexterity=8, perception=8, intelligence=5, charisma=4)
    assert (hero.audit.problems, budget(hero, "stats")) == ([], (4, 4))


def test_every_stat_point_must_be_spent():
    hero = roma(rules={}, strength=9)
    assert (hero.audit.status, missing(hero)) == ("unfinished", {"budgets.stats"})


def test_a_missing_stat_is_unfinished():
    hero = roma(build={"stats": dict.fromkeys(STATS[1:], 6)})
    assert (hero.audit.status, missing(hero)) == ("unfinished", {"build.stats.strength"})


@pytest.mark.parametrize(("strength", "status"), [(9, "legal"), (8, "unfinished")])
def test_points_that_cannot_be_spent_need_not_be(strength, status):
    stats = dict.fromkeys(STATS, 8) | {"strength": strength}
    assert roma(rules={"stat_points": 20}, **stats).audit.status == status


@pytest.mark.parametrize(
    ("choices", "code"),
    [
        ({"strength": 10}, "range"),
        ({"strength": 3, "dexterity": 9}, "range"),
        ({"strength": 9, "dexterity": 9}, "one_nine"),
        ({"strength": 9, "dexterity": 8, "rules": {}}, "overspent"),
        ({"strength": 9, "build": {"stat_raises": {"strength": 2}}}, "inhuman"),
        ({"build": {"stat_raises": {"strength": -1}}}, "negative"),
        ({"ranks": {"sword": 3, "dodge": 1}}, "overspent"),
        ({"ranks": {"lore": 3, "sneak": 1}}, "overspent"),
        ({"ranks": {"sword": 9}, "awards": {"combat": 500}}, "range"),
        ({"ranks": {"sword": -1}}, "range"),
        ({"ranks": {"languages": 0}}, "range"),
        ({"ranks": {"juggling": 1}}, "unknown"),
        ({"build": {"languages": ["Latin", "Greek"]}}, "too_many"),
    ],
)
def test_illegal_builds(choices, code):
    assert codes(roma(**choices)) == {code}


def test_raises_may_make_a_second_nine_and_a_ten():
    raises = {"strength": 1, "dexterity": 1}
    assert roma(strength=9, dexterity=8, build={"stat_raises": raises}).audit.problems == []


def test_a_non_human_may_pass_ten_with_a_warning():
    giant = roma(strength=9, build={"stat_raises": {"strength": 3}, "non_human": True})
    assert (giant.audit.status, codes(giant, "warning")) == ("legal", {"consent"})


@pytest.mark.parametrize(("rank", "cost", "name"), RANKS)
def test_ranks(rank, cost, name):
    assert budget(roma(ranks={"sword": rank}), "combat") == (cost, 30)
    assert rank_name("sword", rank) == name


def test_each_skill_draws_on_its_own_budget():
    combat = [
        "dagger",
        "sword",
        "hammer",
        "axe",
        "spear",
        "bow",
        "throwing",
        "unarmed",
        "dodge",
        "block",
    ]
    others = [
        "steal",
        "sneak",
        "etiquette",
        "persuasion",
        "threatening",
        "crafting",
        "lore",
        "trading",
    ]
    hero = roma(ranks=dict.fromkeys(combat, 1) | dict.fromkeys(others, 2))
    assert (budget(hero, "combat"), budget(hero, "noncombat")) == ((50, 30), (120, 30))


@pytest.mark.parametrize(("rank", "cost"), [(1, 0), (2, 5), (10, 45)])
def test_languages_cost_a_flat_five_and_have_no_cap(rank, cost):
    hero = roma(intelligence=7, ranks={"languages": rank})
    assert (hero.audit.status, budget(hero, "noncombat")) == ("legal", (cost, 45))


@pytest.mark.parametrize(
    ("bonus", "expected"),
    [("above_six", [30, 30, 60]), ("symmetric", [0, 30, 60]), ("every_point", [90, 120, 150])],
)
def test_the_intelligence_bonus_at_four_six_and_eight(bonus, expected):
    heroes = [roma(intelligence=n, rules={"intelligence_bonus": bonus}) for n in (4, 6, 8)]
    assert [budget(hero, "noncombat")[1] for hero in heroes] == expected


def test_a_raise_brings_its_points_and_wounds_take_none():
    hero = roma(build={"stat_raises": {"intelligence": 1}}, state={"wounds": 3})
    assert budget(hero, "noncombat") == (0, 45)


def test_switches_and_awards_set_the_skill_budgets():
    rules = {"combat_points": 50, "noncombat_points": 10}
    hero = roma(rules=rules, awards={"combat": 5, "noncombat": 7})
    assert (budget(hero, "combat"), budget(hero, "noncombat")) == ((0, 55), (0, 17))
