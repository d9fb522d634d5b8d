"""Roma Eternal."""

from rulesets.core.ruleset import Look, Ruleset
from rulesets.roma import (
    actions,
    asking,
    combat,
    gauges,
    kit,
    legality,
    reference,
    sheet,
    stat_block,
    steps,
    surprise,
    values,
    weeks,
)
from rulesets.roma.character import Character
from rulesets.roma.examples import EXAMPLES
from rulesets.roma.rules import DEFAULTS, Rules

RULESET: Ruleset[Rules, Character] = Ruleset(
    slug="roma",
    name="Roma Eternal",
    tagline="Gritty gladiator combat in an almost historical Rome. Death is quick.",
    credit="Roma Eternal was played by post on a forum. Its author is unnamed.",
    look=Look(
        "#a02620",
        "#ff9c8f",
        "M6 17 24 6 42 17ZM8 21H40M12 21V37M20 21V37M28 21V37M36 21V37M8 37H40M5 42H43",
    ),
    character=Character,
    defaults=DEFAULTS,
    examples=EXAMPLES,
    steps=steps.STEPS,
    audit=legality.audit,
    spending=legality.spending,
    values=values.values,
    headline=("action_points", "defense", "damage_shift", "to_be_hit"),
    summary=sheet.summary,
    sheet=sheet.sheet,
    reference=reference.reference,
    begin=surprise.begin,
    surprise=surprise.surprise,
    kit=kit.KIT,
    gauges=gauges.gauges,
    actions=actions.ACTIONS,
    advancement=actions.advancement,
    awards=actions.awards,
    combat=combat.COMBAT,
    tests=asking.TESTS,
    bestiary=stat_block.BESTIARY,
    downtime=weeks.DOWNTIME,
    glance=("defense", "to_be_hit", "renown"),
    afflictions=gauges.afflictions,
    consents=legality.consents,
)
