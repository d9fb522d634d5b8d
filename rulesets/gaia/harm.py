"""A hit taken outside the fight tracker, which meets the armor as any other does."""

from rulesets.core.action import REASON, Action, Answers, Told
from rulesets.core.dice import Dice
from rulesets.core.inputs import choice, number
from rulesets.gaia.blows import protection, through_armor
from rulesets.gaia.character import Character
from rulesets.gaia.equipment import remaining
from rulesets.gaia.rules import Rules
from rulesets.gaia.values import values

SORTS = {"": "Ordinary", "penetrating": "Penetrating", "bypassing": "Area spell"}


def hit(rules: Rules, character: Character, target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        force_left, armor = protection(rules, character)
        state, force = character.state, min(answers["damage"], force_left)
        worn, harm = through_armor(
            rules,
            answers["damage"] - force,
            answers["total"],
            remaining(armor) if armor else 0,
            [answers["sort"]],
        )
        harm = min(harm, max(0, values(rules, character)["health"].total - state.damage))
        state.force_armor_wear += force
        state.damage += harm
        if armor:
            armor.item.wear += worn
        losses = {"Force Armor": force, armor.name if armor else "": worn, "Health": harm}
        said = ", ".join(f"{name} −{lost}" for name, lost in losses.items() if lost)
        return Told(f"Hit for {answers['damage']}: {said or 'no loss'}")

    inputs = [
        number("total", "Attack total", least=0),
        number("damage", "Damage", least=1),
        choice("sort", "The attack is", SORTS),
        REASON,
    ]
    return Action("Take a hit", "play", run, inputs, "Take it", "Your armor takes what it can.")
