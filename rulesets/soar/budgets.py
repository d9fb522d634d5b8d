"""Stat points, experience, Skill Points and Profession Points: what came in and what went out."""

from collections.abc import Callable

from rulesets.core.audit import Budget
from rulesets.soar.catalog import (
    STATS,
    exp_gained,
    main_profession_cost,
    skill_cost,
    sub_profession_cost,
)
from rulesets.soar.character import Build, Character
from rulesets.soar.rules import Rules


def _steps(cost: Callable[[int], int], first: int, last: int) -> int:
    """The sum of `cost` from level `first` to `last`. Every table rises evenly, so no loop."""
    return max(0, last - first + 1) * (cost(first) + cost(last)) // 2


def spent_on_stats(build: Build) -> int:
    """A step costs EXP equal to the new value (house)."""
    return sum(
        _steps(lambda value: value, build.at_creation(stat) + 1, build.stat(stat)) for stat in STATS
    )


def spent_on_skills(build: Build) -> int:
    levels = [each.level for each in build.skills] + [each.level for each in build.retrained]
    alone = [level for job in build.professions for each in job.skills for level in each.bought]
    return sum(_steps(skill_cost, 2, level) for level in levels) + sum(map(skill_cost, alone))


def spent_on_professions(build: Build) -> int:
    main = sum(_steps(main_profession_cost, 2, each.level) for each in build.professions[:1])
    return main + sum(_steps(sub_profession_cost, 1, each.level) for each in build.professions[1:])


def budgets(rules: Rules, character: Character) -> dict[str, Budget]:
    build, awards = character.build, character.awards
    on_stats = sum(build.stats.get(stat, 0) for stat in STATS)
    exp = _steps(exp_gained, 2, build.level) + awards.exp
    exp_spent = len(build.dice.sp) + len(build.dice.pp) + spent_on_stats(build)
    sp = sum(build.dice.sp) + sum(build.trainer_dice.sp) + awards.sp
    pp = sum(build.dice.pp) + sum(build.trainer_dice.pp) + awards.pp
    spent = {"sp": spent_on_skills(build), "pp": 0}
    spent[rules.switches.profession_pool] += spent_on_professions(build)
    points = rules.switches.stat_points
    found = [
        Budget("stats", "Stat points", "stat point", points, on_stats, True, only="creation"),
        Budget("exp", "Experience", "EXP", exp, exp_spent, only="advancement"),
        Budget("sp", "Skill Points", "SP", sp, spent["sp"], only="advancement"),
        Budget("pp", "Profession Points", "PP", pp, spent["pp"], only="advancement"),
    ]
    return {budget.key: budget for budget in found}
