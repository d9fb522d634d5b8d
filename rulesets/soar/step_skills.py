"""The builder's steps for professions and free-standing skills."""

from collections.abc import Callable
from functools import partial

from rulesets.core.audit import Audit, Budget
from rulesets.core.fields import Card, Field, Idea, Option, Pick, Rows, Stepper, Text, strays
from rulesets.core.shape import fresh
from rulesets.core.words import count, listed, title
from rulesets.soar import claims
from rulesets.soar.catalog import (
    SKILLS_IN_A_PROFESSION,
    STATS,
    TOP_SUB_PROFESSION_LEVEL,
    main_profession_cost,
    skill_cost,
    skills_due,
    sub_profession_cost,
)
from rulesets.soar.character import Character, Profession, ProfessionSkill, Skill, Talent
from rulesets.soar.rules import Rules


def _advancing(character: Character, level: int) -> bool:
    """A new character has nothing to spend on levels, so it is spared their controls."""
    return character.finished or character.npc or character.build.level > 1 or level != 1


def _level(path: str, name: str, level: int, pool: Budget, cost: Callable[[int], int]) -> Stepper:
    return Stepper(
        path,
        f"{name} level",
        level,
        price=pool.amount(cost(level + 1)),
        refund=pool.amount(cost(level)),
        barred_up=pool.short_of(cost(level + 1)),
        barred_down="cannot be below 1" if level <= 1 else "",
    )


def _talent(character: Character, path: str, skill: Talent) -> list[Field]:
    stats = [
        Option(key, f"{title(key)} {character.build.stat(key)}", taken=key in skill.stats)
        for key in STATS
    ]
    if (
        character.advancing
        and character.committed
        and any(each.id == skill.id and each.stats for each, _ in character.committed.every_skill)
    ):
        stats = [option for option in stats if option.taken]
    stats += strays((key for key in skill.stats if key not in STATS), stats)
    return [
        Text(f"{path}.name", "Skill", skill.name),
        Pick(f"{path}.stats", "Governed by", stats, many=True, look="chips"),
    ]


def skills(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    build, cards = character.build, []
    for skill in build.skills:
        path, name = f"build.skills.{skill.id}", skill.called("New skill")
        fields = _talent(character, path, skill)
        if _advancing(character, skill.level):
            fields.append(
                _level(f"{path}.level", name, skill.level, audit.budgets["sp"], skill_cost)
            )
        cards.append(Card(skill.id, name, fields))
    ideas = [
        Idea(key, idea.name, listed(map(title, idea.stats), "or"), partial(fresh, idea))
        for key, idea in rules.ideas.skills.items()
    ]
    waiting, next_level = claims.skills_waiting(build), 3 * skills_due(build.level) + 1
    return [
        Rows(
            "build.skills",
            "Free-standing skills",
            "skill",
            cards,
            Skill,
            f"{count(waiting, 'skill')} to choose, free at level 1." if waiting else "",
            ideas,
            barred="" if waiting else f"comes at level {next_level}",
        )
    ]


def _profession_skill(
    character: Character, audit: Audit, above: str, profession: Profession, skill: ProfessionSkill
) -> Card:
    path, name = f"{above}.{skill.id}", skill.called("New skill")
    fields = _talent(character, path, skill)
    level, sp = profession.level_of(skill), audit.budgets["sp"]

    def move(by: int) -> None:
        skill.bought = [*skill.bought, level + 1] if by > 0 else skill.bought[:-1]

    if _advancing(character, level):
        alone = _level(f"{path}.bought", name, level, sp, skill_cost)
        alone.help, alone.move = "Raised alone, it stays ahead of the profession.", move
        alone.refund = sp.amount(skill_cost(skill.bought[-1])) if skill.bought else ""
        alone.barred_down = "" if skill.bought else "is the profession's own"
        fields.append(alone)
    return Card(skill.id, name, fields)


def _profession(rules: Rules, character: Character, audit: Audit, profession: Profession) -> Card:
    build, pool = character.build, audit.budgets[rules.switches.profession_pool]
    path, name = f"build.professions.{profession.id}", profession.called("New profession")
    main = profession is build.professions[0]
    fields: list[Field] = [Text(f"{path}.name", "Profession", profession.name)]
    if _advancing(character, profession.level):
        cost = main_profession_cost if main else sub_profession_cost
        level = _level(f"{path}.level", name, profession.level, pool, cost)
        level.help = "Raises all three of its skills."
        if main and claims.started_a_sub_profession(build):
            level.barred_up = "waits for the next level-up: a sub-profession took this one's place"
        if not main and profession.level >= TOP_SUB_PROFESSION_LEVEL:
            level.barred_up, level.price = "stops at 5 for a sub-profession", ""
        fields.append(level)
    above = f"{path}.skills"
    cards = [_profession_skill(character, audit, above, profession, s) for s in profession.skills]
    complete = len(cards) == SKILLS_IN_A_PROFESSION
    too_many = "would be more than three" if len(cards) > SKILLS_IN_A_PROFESSION else ""
    fields.append(
        Rows(
            above,
            "Its three skills",
            "skill",
            cards,
            ProfessionSkill,
            barred=too_many,
            complete=complete,
        )
    )
    return Card(profession.id, name, fields, "Main profession" if main else "Sub-profession")


def begin_profession(idea: Profession | None, started_at: int | None) -> Profession:
    idea = idea or Profession(skills=[ProfessionSkill()] * SKILLS_IN_A_PROFESSION)
    return fresh(idea, skills=[fresh(skill) for skill in idea.skills], started_at=started_at)


def professions(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    build, pool = character.build, audit.budgets[rules.switches.profession_pool]
    begin = partial(begin_profession, started_at=build.level if build.professions else None)
    ideas = [
        Idea(key, idea.name, listed(each.name for each in idea.skills), partial(begin, idea))
        for key, idea in rules.ideas.professions.items()
    ]
    cards = [_profession(rules, character, audit, each) for each in build.professions]
    rows = Rows("build.professions", "Professions", "profession", cards, partial(begin, None))
    rows.ideas = ideas
    if build.professions:
        price = sub_profession_cost(1)
        rows.barred = claims.why_no_sub_profession(build) or pool.short_of(price)
        if build.level > 1:
            rows.price = pool.amount(price)
            rows.help = (
                "A sub-profession needs the GM's consent, and replaces raising the main one."
            )
    return [rows]
