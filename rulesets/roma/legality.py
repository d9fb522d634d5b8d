"""The creation rules: stat points, the two skill budgets, and what can be held."""

from collections.abc import Iterator

from rulesets.core.audit import (
    Audit,
    Budget,
    Problem,
    illegal,
    needs,
    unfinished,
    unknown_keys,
    warning,
)
from rulesets.core.gear import carried, equipped, one_at_a_time, two_hands, wrong_slot
from rulesets.core.values import Part
from rulesets.core.words import count, listed, title
from rulesets.roma.catalog import (
    AVERAGE,
    BUDGET_NAMES,
    LANGUAGES,
    LEAST_AT_CREATION,
    MAX_AT_CREATION,
    MAX_FOR_A_HUMAN,
    POINTS_PER_INTELLIGENCE,
    POINTS_PER_RANK,
    RANKS,
    STATS,
)
from rulesets.roma.character import Build, Character
from rulesets.roma.gear import Armor, Equipment, Shield
from rulesets.roma.rules import Rules

# One stat at 9, and the other five at 8. Points beyond that are not waiting to be spent.
MAX_SPENDABLE = len(STATS) * (MAX_AT_CREATION - 1 - AVERAGE) + 1


def rank_cost(skill: str, rank: int) -> int:
    """Points to reach `rank` from nothing: each rank costs five more than the last."""
    if skill == LANGUAGES:
        return POINTS_PER_RANK * max(0, rank - 1)
    return sum(POINTS_PER_RANK * step for step in range(1, rank + 1))


def intelligence_bonus(rules: Rules, intelligence: int) -> int:
    counted = {
        "above_six": max(0, intelligence - AVERAGE),
        "symmetric": intelligence - AVERAGE,
        "every_point": intelligence,
    }
    return POINTS_PER_INTELLIGENCE * counted[rules.switches.intelligence_bonus]


def budgets(rules: Rules, character: Character) -> dict[str, Budget]:
    build, switches, awards = character.build, rules.switches, character.awards
    on_stats = sum(build.at_creation(stat) - AVERAGE for stat in STATS)
    bonus = intelligence_bonus(rules, build.stat("intelligence"))
    totals = {
        "combat": switches.combat_points + awards.combat,
        "noncombat": switches.noncombat_points + bonus + awards.noncombat,
    }
    stats = Budget(
        "stats",
        "Stat points",
        "stat point",
        switches.stat_points,
        on_stats,
        only="creation",
        capacity=on_stats >= MAX_SPENDABLE,
    )
    found = {"stats": stats}
    for key, name in BUDGET_NAMES.items():
        spent = sum(rank_cost(skill, build.rank(skill)) for skill in rules.skills[key])
        found[key] = Budget(key, f"{name} points", "point", totals[key], spent)
    return found


def nines(build: Build) -> list[str]:
    return [title(stat) for stat in STATS if build.at_creation(stat) == MAX_AT_CREATION]


def audit(rules: Rules, character: Character) -> Audit:
    found = budgets(rules, character)
    problems = [
        *_stats(character.build),
        *_ranks(rules, character.build),
        *_equipment(rules, character),
    ]
    if found["stats"].left > 0 and not found["stats"].capacity:
        problems.append(found["stats"].unspent())
    return Audit(found, problems)


def _stats(build: Build) -> Iterator[Problem]:
    yield from unknown_keys("build.stats", "stat", build.stats, STATS)
    yield from unknown_keys("build.stat_raises", "stat", build.stat_raises, STATS)
    for stat in STATS:
        field, name, start = f"build.stats.{stat}", title(stat), build.at_creation(stat)
        if stat not in build.stats:
            yield unfinished("missing", field, f"Set {name}.")
        if not LEAST_AT_CREATION <= start <= MAX_AT_CREATION:
            yield illegal("range", field, f"{name} must start between 4 and 9, not at {start}.")
        elif build.stat(stat) > MAX_FOR_A_HUMAN and not build.non_human:
            message = f"{name} is {build.stat(stat)}, but no human can go above 10."
            yield illegal("inhuman", field, message, build.stat(stat))
        if build.stat_raises.get(stat, 0) < 0:
            yield illegal("negative", field, f"Raises to {name} cannot be below 0.")
    if len(found := nines(build)) > 1:
        message = f"Only one stat may start at 9, but {listed(found)} do."
        yield illegal("one_nine", "build.stats", message, len(found))
    if build.non_human:
        yield warning("consent", "build.non_human", "A non-human needs the GM's consent.")


def _ranks(rules: Rules, build: Build) -> Iterator[Problem]:
    yield from unknown_keys("build.ranks", "skill", build.ranks, rules.every_skill)
    for skill, rank in build.ranks.items():
        field, least = f"build.ranks.{skill}", int(skill == LANGUAGES)
        if rank < least:
            yield illegal("range", field, f"{title(skill)} cannot be below rank {least}.")
        if rank > len(RANKS) and skill != LANGUAGES:
            yield illegal("range", field, f"{title(skill)} is at {rank}; 8 is the top rank.", rank)
    named, rank = len(build.spoken), max(1, build.rank(LANGUAGES))
    if named > rank:
        message = f"{count(named, 'language')} are named, but Languages is at rank {rank}."
        yield illegal("too_many", "build.languages", message, named - rank)


def _equipment(rules: Rules, character: Character) -> Iterator[Problem]:
    load = carried(rules.gear, character.owned)
    yield from one_at_a_time(equipped(load, Armor), "armor")
    yield from one_at_a_time(equipped(load, Shield), "shield")
    yield from two_hands((each.name, each.gear.hands) for each in equipped(load, Equipment))
    for each in equipped(load, Equipment):
        yield from wrong_slot(each, ())
        if reason := needs("Strength", each.gear.strength, character.build.stat("strength")):
            yield warning("too_heavy", each.path, f"{each.name} {reason}.")
    injured = (injury.stat for injury in character.state.injuries if injury.stat)
    yield from unknown_keys("state.injuries", "stat", injured, STATS)


def consents(rules: Rules, character: Character) -> dict[str, str]:
    return {"non_human": "Being a non-human"} if character.build.non_human else {}


def spending(rules: Rules, character: Character) -> dict[str, list[Part]]:
    build = character.build
    stats = [
        Part(f"{title(key)} {build.at_creation(key)}", build.at_creation(key) - AVERAGE)
        for key in STATS
    ]
    return {"stats": stats} | {
        budget: [
            Part(f"{title(key)} {build.rank(key)}", rank_cost(key, build.rank(key)))
            for key in skills
        ]
        for budget, skills in rules.skills.items()
    }
