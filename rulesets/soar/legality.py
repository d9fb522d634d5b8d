"""What a character of any level may have."""

from collections.abc import Iterator
from itertools import pairwise

from rulesets.core.audit import Audit, Problem, illegal, needs, unfinished, unknown_keys
from rulesets.core.shape import Named
from rulesets.core.words import count, title
from rulesets.soar import claims, equipment, own_dice
from rulesets.soar.budgets import budgets
from rulesets.soar.catalog import (
    LEAST_STAT,
    SKILLS_IN_A_PROFESSION,
    STATS,
    TOP_SUB_PROFESSION_LEVEL,
    ability_levels,
    skills_due,
)
from rulesets.soar.character import Ability, Build, Character, Profession, Talent
from rulesets.soar.rules import Rules


def audit(rules: Rules, character: Character) -> Audit:
    build, found = character.build, budgets(rules, character)
    problems = [
        *_stats(rules, build),
        *_professions(build),
        *_skills(build),
        *_abilities(character),
        *(problem for flaw in build.flaws for problem in _named("build.flaws", "flaw", flaw)),
        *_dice(rules, character),
        *_dates(build),
        *equipment.problems(rules, character),
    ]
    if build.level < 1:
        problems.append(illegal("range", "build.level", "Level cannot be below 1."))
    if found["stats"].left > 0 and not found["stats"].capacity:
        problems.append(found["stats"].unspent())
    return Audit(found, problems)


def _stats(rules: Rules, build: Build) -> Iterator[Problem]:
    yield from unknown_keys("build.stats", "stat", build.stats, STATS)
    yield from unknown_keys("build.stat_raises", "stat", build.stat_raises, STATS)
    most = rules.switches.stat_maximum
    for stat in STATS:
        field, start = f"build.stats.{stat}", build.at_creation(stat)
        if stat not in build.stats:
            yield unfinished("missing", field, f"Set {title(stat)}.")
        elif not LEAST_STAT <= start <= most:
            message = f"{title(stat)} must start between 1 and {most}, not at {start}."
            yield illegal("range", field, message)
        if build.stat_raises.get(stat, 0) < 0:
            yield illegal("negative", field, f"Raises to {title(stat)} cannot be below 0.")


def _named(path: str, noun: str, row: Named) -> Iterator[Problem]:
    if not row.name.strip():
        yield unfinished("missing", f"{path}.{row.id}.name", f"Name the {noun}.")


def _at_least_one(path: str, row: Named, level: int) -> Iterator[Problem]:
    if level < 1:
        message = f"{row.called('This')} cannot be below level 1."
        yield illegal("range", f"{path}.{row.id}.level", message)


def _talent(path: str, skill: Talent) -> Iterator[Problem]:
    field = f"{path}.{skill.id}.stats"
    yield from _named(path, "skill", skill)
    yield from unknown_keys(field, "stat", skill.stats, STATS)
    if not skill.stats:
        message = f"Choose a stat to govern {skill.called('the skill')}."
        yield unfinished("missing", field, message)


def _skills(build: Build) -> Iterator[Problem]:
    path, due = "build.skills", skills_due(build.level)
    if not build.skills:
        yield unfinished("missing", path, "Add one free-standing skill.")
    if len(build.skills) > due:
        message = f"Level {build.level} allows {count(due, 'free-standing skill')}."
        yield illegal(
            "too_many", path, f"{message} You have {len(build.skills)}.", len(build.skills) - due
        )
    for skill in build.skills:
        yield from _talent(path, skill)
        yield from _at_least_one(path, skill, skill.level)


def _professions(build: Build) -> Iterator[Problem]:
    path = "build.professions"
    if not build.professions:
        yield unfinished("missing", path, "Add a profession.")
    for profession in build.professions:
        yield from _named(path, "profession", profession)
        yield from _at_least_one(path, profession, profession.level)
        yield from _profession_skills(f"{path}.{profession.id}.skills", profession)
    for sub in build.professions[1:]:
        if sub.level > TOP_SUB_PROFESSION_LEVEL:
            message = f"{sub.called('This')} is a sub-profession, and cannot go past level 5."
            yield illegal("range", f"{path}.{sub.id}.level", message, sub.level)


def _profession_skills(path: str, profession: Profession) -> Iterator[Problem]:
    taken = len(profession.skills)
    message = f"{profession.called('A profession')} needs exactly three skills, and has {taken}."
    if taken < SKILLS_IN_A_PROFESSION:
        yield unfinished("missing", path, message)
    if taken > SKILLS_IN_A_PROFESSION:
        yield illegal("too_many", path, message, taken)
    for skill in profession.skills:
        yield from _talent(path, skill)
        field, name = f"{path}.{skill.id}.bought", skill.called("This skill")
        if any(earlier >= later for earlier, later in pairwise([1, *skill.bought])):
            message = f"Each separate raise of {name} must reach a higher level, from 2 up."
            yield illegal("not_rising", field, message)
        elif skill.bought and skill.bought[-1] > profession.level_of(skill):
            message = (
                f"{name} was raised to level {skill.bought[-1]}, but its profession and its "
                f"raises only make {profession.level_of(skill)}."
            )
            yield illegal("skipped", field, message)


def _abilities(character: Character) -> Iterator[Problem]:
    build = character.build
    path, due = "build.abilities", len(ability_levels(build.level))
    if not build.abilities:
        yield unfinished("missing", path, "Add one ability.")
    if len(build.abilities) > due:
        allowed = count(due, "ability", "abilities")
        message = f"Level {build.level} allows {allowed}. You have {len(build.abilities)}."
        yield illegal("too_many", path, message, len(build.abilities) - due)
    for ability in build.abilities:
        yield from _named(path, "ability", ability)
        yield from _at_least_one(path, ability, ability.level)
        yield from _ability(f"{path}.{ability.id}", character, ability)


def _ability(path: str, character: Character, ability: Ability) -> Iterator[Problem]:
    build, floor = character.build, character.committed.abilities if character.committed else []
    name, stat = ability.called("This ability"), ability.required_stat
    if ability.level > max(1, build.level):
        message = f"{name} is of level {ability.level}, above your own {build.level}."
        yield illegal("above_level", f"{path}.level", message)
    if stat and stat not in STATS:
        yield from unknown_keys(f"{path}.required_stat", "stat", [stat], STATS)
    elif stat and (reason := needs(title(stat), ability.required_score, build.stat(stat))):
        yield illegal("requirement", f"{path}.required_score", f"{name} {reason}.")
    # Unfinished, not illegal: it is saved as it is typed, and "1d" is on the way to "1d8".
    stored = any((each.id, each.dice) == (ability.id, ability.dice) for each in floor)
    dice = own_dice.from_storage(ability.dice) if stored else ability.dice
    if dice.strip() and (reason := own_dice.fault(dice)):
        yield unfinished("dice", f"{path}.dice", f"{name}: {reason}")


def _dates(build: Build) -> Iterator[Problem]:
    """Only the app records when things happened, so this guards undo rather than files."""
    started = [each.started_at or 0 for each in build.professions]
    latest = max([*started, *(each.at for each in build.retrained), *build.exchanged_at], default=0)
    if latest > max(1, build.level):
        message = f"Training was done at level {latest}, above your own {build.level}."
        yield illegal("ahead", "build.level", message)
    if claims.started_a_sub_profession(build) and claims.raised_the_main_profession(build):
        message = "Starting a sub-profession replaces raising the main one at that level-up."
        yield illegal("both", "build.professions", message)


def _dice(rules: Rules, character: Character) -> Iterator[Problem]:
    build = character.build
    for key, pools in (("dice", build.dice), ("trainer_dice", build.trainer_dice)):
        for face in sorted({*pools.sp, *pools.pp} - set(range(1, 7))):
            yield illegal(f"face_{face}", f"build.{key}", f"A d6 cannot show {face}.")
    in_pp = len(build.dice.pp) + len(build.trainer_dice.pp) + abs(character.awards.pp)
    if in_pp and rules.switches.profession_pool == "sp":
        message = "Professions are paid in Skill Points here, so there are no PP dice or awards."
        yield illegal("no_pp", "build.dice.pp", message, in_pp)
