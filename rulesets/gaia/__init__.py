"""Gaia 3d6."""

from rulesets.core.ruleset import Look, Ruleset
from rulesets.gaia import (
    actions,
    asking,
    combat,
    equipment,
    gauges,
    legality,
    library,
    reference,
    sheet,
    stat_block,
    steps,
    surprise,
    upkeep,
    values,
)
from rulesets.gaia.catalog import SPELLINGS
from rulesets.gaia.character import Character
from rulesets.gaia.examples import EXAMPLES
from rulesets.gaia.rules import DEFAULTS, Rules

RULESET: Ruleset[Rules, Character] = Ruleset(
    slug="gaia",
    name="Gaia 3d6",
    tagline="Fantasy with guns and elemental magic. Pick a class and spend your points.",
    credit="Gaia 3d6 was played by post in a Gaia Online guild. Its author is unnamed.",
    look=Look(
        "#0b6b57",
        "#5fd4b4",
        "M24 4 38 17 24 44 10 17ZM10 17H38M24 4 18 17 24 44 30 17ZM5 32H9M7 "
        "30V34M39 34H45M42 31V37",
    ),
    character=Character,
    defaults=DEFAULTS,
    examples=EXAMPLES,
    spellings=SPELLINGS,
    steps=steps.STEPS,
    audit=legality.audit,
    spending=legality.spending,
    values=values.values,
    headline=("health", "mana", "melee", "ranged", "block", "dodge"),
    summary=sheet.summary,
    sheet=sheet.sheet,
    reference=reference.reference,
    surprise=surprise.surprise,
    kit=upkeep.KIT,
    gauges=gauges.gauges,
    actions=actions.ACTIONS,
    advancement=actions.advancement,
    awards=actions.awards,
    combat=combat.COMBAT,
    tests=asking.TESTS,
    bestiary=stat_block.BESTIARY,
    glance=("block", "dodge"),
    afflictions=gauges.afflictions,
    library_kinds={"element": library.Element},
    stock=library.stock,
    outfit=equipment.outfit,
)
