"""Stat points, experience, Skill Points and Profession Points: what came in and what went out."""

from collections.abc import Callable
from functools import partial

from rulesets.core.audit import Budget
from rulesets.core.values import Part, total
from rulesets.core.words import title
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


def stat_cost(rules: Rules, value: int) -> int:
    """The EXP for the one step that reaches `value` (house)."""
    return rules.switches.stat_price * value


def spent_on_stats(rules: Rules, build: Build) -> list[Part]:
    return [
        Part(
            f"{title(stat)} to {build.stat(stat)}",
            _steps(partial(stat_cost, rules), build.at_creation(stat) + 1, build.stat(stat)),
        )
        for stat in STATS
        if build.stat_raises.get(stat)
    ]


def spent_on_skills(build: Build) -> list[Part]:
    return [
        *(
            Part(f"{each.name} {each.level}", _steps(skill_cost, 2, each.level))
            for each in build.skills
        ),
        *(
            Part(f"{each.name}, retrained", _steps(skill_cost, 2, each.level))
            for each in build.retrained
        ),
        *(
            Part(f"{each.name}, raised alone", sum(map(skill_cost, each.bought)))
            for job in build.professions
            for each in job.skills
        ),
    ]


def spent_on_professions(build: Build) -> list[Part]:
    return [
        Part(
            f"{job.name} {job.level}",
            _steps(sub_profession_cost, 1, job.level)
            if n
            else _steps(main_profession_cost, 2, job.level),
        )
        for n, job in enumerate(build.professions)
    ]


def spending(rules: Rules, character: Character) -> dict[str, list[Part]]:
    build = character.build
    dice = [Part("Dice for SP", len(build.dice.sp)), Part("Dice for PP", len(build.dice.pp))]
    spent = {
        "stats": [Part(title(stat), build.stats.get(stat, 0)) for stat in STATS],
        "exp": dice + spent_on_stats(rules, build),
        "sp": spent_on_skills(build),
        "pp": [],
    }
    spent[rules.switches.profession_pool] += spent_on_professions(build)
    return spent


def budgets(rules: Rules, character: Character) -> dict[str, Budget]:
    build, awards = character.build, character.awards
    exp = _steps(exp_gained, 2, build.level) + awards.exp
    sp = sum(build.dice.sp) + sum(build.trainer_dice.sp) + awards.sp
    pp = sum(build.dice.pp) + sum(build.trainer_dice.pp) + awards.pp
    spent = {key: int(total(parts)) for key, parts in spending(rules, character).items()}
    points = rules.switches.stat_points
    # With every stat at its highest, what is left over is not waiting to be spent.
    full = spent["stats"] >= len(STATS) * rules.switches.stat_maximum
    found = [
        Budget(
            "stats", "Stat points", "stat point", points, spent["stats"], True, "creation", full
        ),
        Budget("exp", "Experience", "EXP", exp, spent["exp"], only="advancement"),
        Budget("sp", "Skill Points", "SP", sp, spent["sp"], only="advancement"),
        Budget("pp", "Profession Points", "PP", pp, spent["pp"], only="advancement"),
    ]
    return {budget.key: budget for budget in found}
