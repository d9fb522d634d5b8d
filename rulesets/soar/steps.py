"""The builder's steps."""

from rulesets.core.audit import Audit
from rulesets.core.describe import texts
from rulesets.core.fields import Card, Field, Group, Rows, Step, Text
from rulesets.soar import step_abilities, step_skills, step_stats
from rulesets.soar.character import Character, Extra
from rulesets.soar.rules import Rules


def _background(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    cards = [
        Card(
            extra.id,
            extra.called("New field"),
            [
                Text(f"extras.{extra.id}.name", "Field", extra.name),
                Text(f"extras.{extra.id}.value", "Value", extra.value),
            ],
        )
        for extra in character.extras
    ]
    help_ = "Anything else that your sheet should say: a title, a home world, a god."
    return [
        Group("Questions", list(texts("background", character.background))),
        Rows("extras", "Extra fields", "field", cards, Extra, help_),
    ]


STEPS: list[Step[Rules, Character]] = [
    Step(
        "stats",
        "Stats",
        "Spend all your stat points. Body, Mind and Spirit each have a stat for force, one for "
        "control and one for stamina. The higher a stat, the likelier a roll that uses it.",
        step_stats.fields,
        mends=("build.stat", "budgets.stats"),
    ),
    Step(
        "profession",
        "Profession",
        "A profession is a name for three skills that rise together. Take a ready-made idea "
        "(house), or invent one and say which stats govern each skill: those that it is "
        "rolled with.",
        step_skills.professions,
        mends=("build.professions", "budgets.pp"),
    ),
    Step(
        "skills",
        "Skill",
        "One more skill, learned outside your profession: a free-standing one. Anyone may try a "
        "common skill untrained.",
        step_skills.skills,
        mends=("build.skills", "budgets.sp"),
    ),
    Step(
        "abilities",
        "Ability and flaws",
        "An ability is a power or a special move, agreed with your Narrator (the GM). Flaws are "
        "optional.",
        step_abilities.fields,
        mends=("build.abilities", "build.flaws"),
    ),
    Step(
        "background",
        "Background",
        "Answer any that spark something. All are optional, and can be changed at any time.",
        _background,
    ),
]
