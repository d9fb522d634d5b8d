"""SRPG: the Simple Roleplaying Game."""

from rulesets.core.ruleset import Look, Ruleset
from rulesets.srpg import (
    actions,
    asking,
    combat,
    equipment,
    legality,
    library,
    reference,
    sheet,
    stat_block,
    steps,
    surprise,
    values,
)
from rulesets.srpg.catalog import DERIVED
from rulesets.srpg.character import Character
from rulesets.srpg.examples import EXAMPLES
from rulesets.srpg.rules import DEFAULTS, Rules

RULESET: Ruleset[Rules, Character] = Ruleset(
    slug="srpg",
    name="SRPG",
    tagline="Light dice pools for freeform play. Be any creature, in any setting.",
    credit="The Simple Roleplaying Game was posted by Odysseas in a Gaia Online guild (2007).",
    look=Look(
        "#6b3fa0",
        "#c9a9f5",
        "M24 4 42 14V34L24 44 6 34V14ZM6 14 24 24 42 14M24 24V44M23 14H25M12 "
        "24V25M18 33V34M30 28V29"
        "M36 30V31",
    ),
    character=Character,
    defaults=DEFAULTS,
    examples=EXAMPLES,
    steps=steps.STEPS,
    audit=legality.audit,
    values=values.values,
    headline=("total", "health", *DERIVED),
    overridable=("health",),
    summary=sheet.summary,
    sheet=sheet.sheet,
    reference=reference.reference,
    begin=surprise.begin,
    surprise=surprise.surprise,
    kit=equipment.KIT,
    gauges=sheet.gauges,
    actions=actions.ACTIONS,
    advancement=actions.advancement,
    awards=actions.awards,
    combat=combat.COMBAT,
    tests=asking.TESTS,
    bestiary=stat_block.BESTIARY,
    glance=("melee_defense", "ranged_defense", "reflexes"),
    library_kinds={"ability": library.AbilityEntry},
    stock=library.stock,
)
