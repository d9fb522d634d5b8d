import pytest

from tests.rulesets.helpers import budget, codes, on_sheet
from tests.rulesets.playing import finished
from tests.rulesets.soar.builds import ability, profession, skill, soar

# From level 2 to 12, which is one past the printed tables.
EXP = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
SKILL = [6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26]
MAIN = [12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52]
# From level 1.
SUB = [12, 16, 20, 24, 28]


@pytest.mark.parametrize("level", range(1, 13))
def test_the_table_of_levels(level):
    hero = soar(level=level, skills=[skill(level=level)], professions=[profession(level)])
    assert budget(hero, "exp") == (0, sum(EXP[: level - 1]))
    assert budget(hero, "sp") == (sum(SKILL[: level - 1]), 0)
    assert budget(hero, "pp") == (sum(MAIN[: level - 1]), 0)


@pytest.mark.parametrize("level", range(1, 6))
def test_sub_professions(level):
    assert budget(soar(professions=[profession(), profession(level)]), "pp")[0] == sum(SUB[:level])


def test_a_die_costs_one_exp_unless_a_trainer_sold_it():
    dice, bought = {"sp": [6, 2], "pp": [3]}, {"sp": [1], "pp": [4]}
    hero = soar(level=2, dice=dice, trainer_dice=bought, awards={"exp": 1, "sp": 10, "pp": 20})
    assert [budget(hero, key) for key in ("exp", "sp", "pp")] == [(3, 7), (0, 19), (0, 27)]


def test_a_stat_step_costs_its_new_value():
    assert budget(soar(stat_raises={"power": 2}), "exp")[0] == 6 + 7


def test_a_skill_raised_alone_stays_on_top_of_its_profession():
    hero = soar(professions=[profession(3, [2, 4])], awards={"sp": 16, "pp": 28})
    assert (hero.audit.status, budget(hero, "sp")) == ("legal", (6 + 10, 16))
    assert (on_sheet(hero, "Track"), on_sheet(hero, "Craft 1")) == (5 + 5, 5 + 3)


def test_professions_can_be_paid_in_skill_points():
    hero = soar(professions=[profession(2)], rules={"profession_pool": "sp"})
    assert (budget(hero, "sp")[0], budget(hero, "pp")[0]) == (12, 0)


@pytest.mark.parametrize(
    ("level", "skills", "abilities"),
    [(1, 1, 1), (2, 1, 2), (3, 1, 2), (4, 2, 3), (7, 3, 4), (10, 4, 6)],
)
def test_skills_and_abilities_by_level(level, skills, abilities):
    assert soar(level=level).audit.problems == []
    full = soar(level=level, skills=[skill()] * skills, abilities=[ability()] * abilities)
    assert full.audit.problems == []
    assert codes(soar(level=level, skills=[skill()] * (skills + 1))) == {"too_many"}
    assert codes(soar(level=level, abilities=[ability()] * (abilities + 1))) == {"too_many"}


def test_stat_points_that_cannot_be_spent_are_not_waiting():
    # Nine stats of 5 leave 5 of 50.
    hero = finished(soar(rules={"stat_points": 50, "stat_maximum": 5}))
    assert (hero.audit.status, hero.claims) == ("legal", [])
