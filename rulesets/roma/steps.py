"""The builder's steps."""

from functools import partial
from itertools import zip_longest

from rulesets.core.audit import Audit, Budget
from rulesets.core.fields import Field, Group, Option, Pick, Step, Stepper, Text
from rulesets.core.words import title
from rulesets.roma.catalog import (
    BUDGET_NAMES,
    LANGUAGES,
    LEAST_AT_CREATION,
    MAX_AT_CREATION,
    RANKS,
    SKILLS,
    STAT_NAMES,
    STATS,
)
from rulesets.roma.character import Build, Character
from rulesets.roma.legality import nines, rank_cost
from rulesets.roma.rules import Rules

MAX_LANGUAGES_NAMED = 30


def why_not_higher(build: Build, stat: str, points: Budget) -> str:
    value = build.at_creation(stat)
    if value >= MAX_AT_CREATION:
        return "cannot start above 9"
    if value + 1 == MAX_AT_CREATION and (taken := nines(build)):
        return f"cannot be 9: only one stat may be, and {taken[0]} is"
    return "needs a stat point; lower another stat" if points.left < 1 else ""


def _stat(character: Character, stat: str, audit: Audit) -> Stepper:
    build, points = character.build, audit.budgets["stats"]

    def move(by: int) -> None:
        build.stats[stat] = build.at_creation(stat) + by

    value = build.stat(stat)
    stepper = Stepper(f"build.stats.{stat}", title(stat), value, STATS[stat], move=move)
    stepper.note = STAT_NAMES.get(value, "")
    if character.advancing and not audit.faulty("build.stats", "budgets.stats"):
        stepper.barred_up = stepper.barred_down = "changes only by the GM's award (house)"
        return stepper
    stepper.price = stepper.refund = points.amount(1)
    stepper.barred_up = why_not_higher(build, stat, points)
    stepper.barred_down = (
        "cannot start below 4" if build.at_creation(stat) <= LEAST_AT_CREATION else ""
    )
    return stepper


def _stats(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    build = character.build

    def choose(key: str) -> None:
        build.non_human = key == "non_human"

    nature = [
        Option("human", "Human", "Nearly everyone is. No stat can ever pass 10."),
        Option(
            "non_human",
            "Mythical creature, or a spark of magic",
            "Later raises may take stats past 10. Untrained magic is usually fatal.",
            caution="Needs the GM's consent.",
        ),
    ]
    nature[build.non_human].taken = 1
    return [
        Group("Stats", [_stat(character, stat, audit) for stat in STATS]),
        Pick("build.non_human", "Nature", nature, choose=choose),
    ]


def rank_name(skill: str, rank: int) -> str:
    return RANKS[rank - 1] if 0 < rank <= len(RANKS) and skill != LANGUAGES else ""


def _skill(build: Build, skill: str, effect: str, points: Budget) -> Stepper:
    rank = build.rank(skill)

    def move(by: int) -> None:
        build.ranks[skill] = rank + by

    price = rank_cost(skill, rank + 1) - rank_cost(skill, rank)
    top = "is at the highest rank" if rank >= len(RANKS) and skill != LANGUAGES else ""
    least = int(skill == LANGUAGES)
    return Stepper(
        f"build.ranks.{skill}",
        title(skill),
        rank,
        effect,
        note=rank_name(skill, rank),
        price="" if top else points.amount(price),
        refund=points.amount(rank_cost(skill, rank) - rank_cost(skill, rank - 1)),
        barred_up=top or points.short_of(price),
        barred_down=f"cannot go below {least}" if rank <= least else "",
        move=move,
    )


def _skills(budget: str, rules: Rules, character: Character, audit: Audit) -> list[Field]:
    build, points = character.build, audit.budgets[budget]
    steppers: list[Field] = [
        _skill(build, *skill, points) for skill in rules.skills[budget].items()
    ]
    fields: list[Field] = [Group(f"{BUDGET_NAMES[budget]} skills", steppers)]
    if LANGUAGES in rules.skills[budget]:
        room = range(min(build.rank(LANGUAGES), MAX_LANGUAGES_NAMED))
        names: list[Field] = [
            Text(f"build.languages.{index}", f"Language {index + 1}", name or "")
            for index, (due, name) in enumerate(zip_longest(room, build.languages))
            if due is not None or name
        ]
        fields.append(Group("Languages spoken", names, "Latin, Greek, Gaulish, Punic… Optional."))
    return fields


def _mends(budget: str) -> tuple[str, ...]:
    return (f"budgets.{budget}", *(f"build.ranks.{skill}" for skill in SKILLS[budget]))


STEPS: list[Step[Rules, Character]] = [
    Step(
        "stats",
        "Stats",
        "6 is an average adult. Spend all your stat points, and lower a stat to 5 or 4 to gain "
        "more. Only one stat may start at 9.",
        _stats,
        mends=("build.stat", "budgets.stats", "build.non_human"),
    ),
    Step(
        "combat",
        "Combat",
        "Chances are out of 100, and a rank is one step of skill. Take ranks in the weapon that "
        "you mean to carry: gear comes after you finish. Each rank costs 5 more than the last: 5, "
        "10, 15. Unspent points are kept.",
        partial(_skills, "combat"),
        mends=_mends("combat"),
    ),
    Step(
        "noncombat",
        "Non-combat",
        "Skills for outside the arena, with points of their own that grow with Intelligence. "
        "Unspent points are kept.",
        partial(_skills, "noncombat"),
        mends=(*_mends("noncombat"), "build.languages"),
    ),
]
