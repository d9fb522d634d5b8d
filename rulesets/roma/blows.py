"""The arithmetic of a blow: the chance, the damage and the wound."""

from rulesets.roma.catalog import TRACK
from rulesets.roma.character import Character
from rulesets.roma.gear import Weapon
from rulesets.roma.rules import Rules

DIE = 100
MARGIN_PER_STEP = 2


def within_bounds(chance: int) -> int:
    return max(0, min(DIE, chance))


def highest_hit(rules: Rules, chance: int) -> int:
    """The highest d100 that succeeds, which is also the true odds in a hundred."""
    return max(0, within_bounds(chance) - (rules.switches.hit_roll == "under"))


def needing(rules: Rules, chance: int) -> str:
    words = rules.switches.hit_roll.replace("_", " ")
    return f"roll {words} {within_bounds(chance)} ({highest_hit(rules, chance)}%)"


def damage_dice(rules: Rules, weapon: Weapon) -> tuple[int, int]:
    """How many dice, of how many sides. Each adds its face less one to the minimum."""
    spread = weapon.most - weapon.least
    return (spread, 2) if rules.switches.damage_roll == "coins" else (min(1, spread), spread + 1)


def damage_from(rules: Rules, weapon: Weapon, shift: int, pips: int) -> int:
    return max(0, weapon.least + pips - damage_dice(rules, weapon)[0] + shift)


def steps_down(damage: int, defense: int) -> int:
    return min(len(TRACK) - 1, max(0, -((defense - damage) // MARGIN_PER_STEP)))


def wound(character: Character, steps: int) -> str:
    state, before = character.state, character.state.wounds
    state.wounds = min(len(TRACK) - 1, before + steps)
    return f"{TRACK[before].label} → {TRACK[state.wounds].label}" if steps else "it glances"
