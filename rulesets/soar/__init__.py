"""SOAR: Simple Old-fashioned Adventurous Roleplaying."""

from rulesets.core.ruleset import Look, Ruleset, Story
from rulesets.soar import (
    actions,
    asking,
    budgets,
    claims,
    combat,
    equipment,
    gauges,
    legality,
    library,
    reference,
    sheet,
    steps,
    surprise,
    values,
)
from rulesets.soar.character import Character
from rulesets.soar.examples import EXAMPLES
from rulesets.soar.rules import DEFAULTS, Rules

RULESET: Ruleset[Rules, Character] = Ruleset(
    slug="soar",
    name="SOAR",
    tagline="Adventure in any setting. You invent your own profession, skills and powers.",
    credit="Simple Old-fashioned Adventurous Roleplaying is by C. M. Perry (2009).",
    look=Look(
        "#1c5aa6",
        "#8fbfff",
        "M42 6C24 6 12 16 12 36 30 36 40 26 42 6ZM6 42 32 16M18 30H30M24 24H36M18 30V21",
    ),
    character=Character,
    defaults=DEFAULTS,
    examples=EXAMPLES,
    steps=steps.STEPS,
    audit=legality.audit,
    spending=budgets.spending,
    values=values.values,
    headline=("hit_points", "wounds", "initiative"),
    summary=sheet.summary,
    sheet=sheet.sheet,
    reference=reference.reference,
    begin=surprise.begin,
    surprise=surprise.surprise,
    kit=equipment.KIT,
    gauges=gauges.gauges,
    actions=actions.ACTIONS,
    advancement=actions.advancement,
    awards=actions.awards,
    combat=combat.COMBAT,
    tests=asking.TESTS,
    glance=("agility", "reduction", "initiative"),
    consents=claims.consents,
    story=Story(("Part", "Chapter", "Scene"), rewarded="Chapter", action="level_up"),
    library_kinds=library.KINDS,
    stock=library.stock,
    claims=actions.waiting,
    overridable=(
        "hit_points",
        "wounds",
        "physical_energy",
        "mental_energy",
        "spiritual_energy",
        "initiative",
    ),
)
