import pytest

from tests.rulesets.helpers import budget, codes, missing, on_sheet, totals
from tests.rulesets.soar.builds import STATS, ability, profession, skill, soar, stats

RICH = {"sp": 1000, "pp": 1000}


def test_a_new_character_with_any_number_of_flaws():
    hero = soar(flaws=[{"name": "Vain"}] * 7)
    assert (hero.audit.problems, budget(hero, "stats")) == ([], (45, 45))


@pytest.mark.parametrize(
    ("build", "code"),
    [
        ({"stats": stats(strength=6)}, "overspent"),
        ({"stats": stats(strength=0, agility=10)}, "range"),
        ({"stats": stats(strength=11, agility=1, power=3)}, "range"),
        ({"stats": stats(luck=1)}, "unknown"),
        ({"stat_raises": {"power": -1}}, "negative"),
        ({"level": 0}, "range"),
        ({"skills": [skill(level=2)]}, "overspent"),
        ({"skills": [skill(level=0)]}, "range"),
        ({"skills": [skill(stats=["luck"])]}, "unknown"),
        ({"professions": [profession(skills=4)]}, "too_many"),
        ({"professions": [profession(), profession(6)], "awards": RICH}, "range"),
        ({"professions": [profession(3, [3, 3])], "awards": RICH}, "not_rising"),
        ({"professions": [profession(1, [3])], "awards": RICH}, "skipped"),
        ({"abilities": [ability(level=2)]}, "above_level"),
        ({"abilities": [ability(required_stat="power", required_score=6)]}, "requirement"),
        ({"dice": {"sp": [3]}}, "overspent"),
        ({"trainer_dice": {"sp": [7]}}, "face_7"),
        ({"trainer_dice": {"pp": [3]}, "rules": {"profession_pool": "sp"}}, "no_pp"),
        ({"awards": {"pp": 3}, "rules": {"profession_pool": "sp"}}, "no_pp"),
    ],
)
def test_illegal_builds(build, code):
    assert codes(soar(**build)) == {code}


@pytest.mark.parametrize(
    ("build", "field"),
    [
        ({"stats": stats(strength=4)}, "budgets.stats"),
        ({"professions": []}, "build.professions"),
        ({"professions": [profession(skills=2)]}, "build.professions.1.skills"),
        ({"skills": []}, "build.skills"),
        ({"skills": [skill(stats=[])]}, "build.skills.1.stats"),
        ({"skills": [skill(name=" ")]}, "build.skills.1.name"),
        ({"abilities": []}, "build.abilities"),
        ({"abilities": [ability(dice="1d")]}, "build.abilities.1.dice"),
    ],
)
def test_unfinished_builds(build, field):
    hero = soar(**build)
    assert (hero.audit.status, missing(hero)) == ("unfinished", {field})


def test_the_stat_switches():
    rules = {"stat_points": 52, "stat_maximum": 12}
    assert soar(stats=stats(strength=12), rules=rules).audit.problems == []


def test_points_that_cannot_be_spent_need_not_be():
    assert soar(stats=dict.fromkeys(STATS, 4), rules={"stat_maximum": 4}).audit.problems == []


def test_derived_values():
    hero = soar(level=3, stats=stats(endurance=7, willpower=4, essence=3, agility=6))
    assert totals(hero, "hit_points", "wounds", "initiative") == (20, 4, 6)
    assert totals(hero, "physical_energy", "mental_energy", "spiritual_energy") == (10, 7, 6)


def test_a_derived_value_can_be_overridden():
    hero = soar(overrides={"hit_points": {"value": 30, "reason": "Troll"}})
    assert (hero.audit.status, totals(hero, "hit_points")) == ("legal", (30,))
    assert hero.values["hit_points"].parts[-1] == ("Set by hand: Troll", 18)


@pytest.mark.parametrize(
    ("switch", "expected"), [("stat_plus_skill", [7, 12]), ("stat", [5, 5]), ("higher", [5, 7])]
)
def test_what_a_check_uses_at_skill_levels_two_and_seven(switch, expected):
    heroes = [soar(skills=[skill(level=n)], rules={"check_level": switch}) for n in (2, 7)]
    assert [on_sheet(hero, "Climb") for hero in heroes] == expected
