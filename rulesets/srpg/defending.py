"""The abilities that a defender brings to the defense roll and to the armor roll."""

from dataclasses import replace

from rulesets.core.fights.combat import Combatant, Strike
from rulesets.core.inputs import Input
from rulesets.srpg import rolls

TICKED, PLAIN = "ticked", "plain"
ROLLS = {
    "defense_abilities": "Abilities for the defense",
    "armor_abilities": "Abilities for the armor roll",
}


def ways(me: Combatant, weapon: str | None) -> dict[str, str]:
    ticked = {TICKED: "With chosen abilities"} if me.character.build.abilities else {}
    return ticked | {PLAIN: "With no ability"}


def options(me: Combatant) -> list[Input]:
    return [
        replace(
            asked,
            label=label,
            default=[each for each in me.fighter.ticks.get(key, ()) if each in asked.options],
        )
        for key, label in ROLLS.items()
        for asked in rolls.ability_inputs(me.character, key)
    ]


def ability_dice(strike: Strike, defense: str, roll: str) -> int:
    """What was ticked for this attack, or failing that what the defender usually ticks."""
    ticked = strike.answers.get(roll, strike.target.fighter.ticks.get(roll))
    return rolls.ability_dice(strike.target.character, ticked) if defense == TICKED else 0
