"""Newsroom: reporters, step dice and stress. The worked example of docs/adding-a-game.md."""

from rulesets.core.ruleset import Look, Ruleset

from . import actions, combat, creation, gear, reference, sheet, weekends
from .character import Character
from .examples import EXAMPLES
from .rules import APPROACHES, Rules, Switches

RULESET: Ruleset[Rules, Character] = Ruleset(
    slug="newsroom",
    name="Newsroom",
    tagline="Reporters on a city paper. Get the story before your nerves give out.",
    credit="Newsroom was made up by the Tabletop project as an example.",
    look=Look("#0f6674", "#7fd3e0", "M8 8H40V40H8ZM14 15H34M14 22H22V33H14ZM28 22H34M28 33H34"),
    character=Character,
    defaults=Rules(Switches(), gear.GEAR),
    examples=EXAMPLES,
    steps=creation.STEPS,
    audit=creation.audit,
    spending=creation.spending,
    surprise=creation.surprise,
    outfit=creation.outfit,
    values=sheet.values,
    headline=list(APPROACHES),
    glance=list(APPROACHES),
    summary=sheet.summary,
    sheet=sheet.sheet,
    gauges=sheet.gauges,
    kit=gear.KIT,
    actions=actions.ACTIONS,
    advancement=actions.advancement,
    awards=actions.awards,
    combat=combat.COMBAT,
    downtime=weekends.DOWNTIME,
    reference=reference.reference,
)
