"""Where the game is ambiguous or silent, and what we made of it."""

from rulesets.core.reference import Ruling
from rulesets.soar.rules import Rules

_RULINGS = {
    "A handicap's fraction is dropped toward zero.":
        "The rule says down, but the game's example turns −1.5 into −1.",
    "A check uses the governing stat + the skill's level, or 0 if untrained.":
        "The game speaks of skill level, but its formula and example use the stat "
        "alone. Adding the "
        "skill makes bought levels count.",
    "A skill with several governing stats uses one for each check. The sheet shows the best.":
        "Which stat fits depends on the task, and adding them would reward listing many.",
    "Spending points between chapters is advice, not a bar, and all balances are kept.":
        "The game describes a rhythm of play, and never takes points away.",
    "No step is skipped, the tables run on by their formulas, and only points limit a skill or a "
    "main profession.": "Each price is for one step, and the tables rise evenly with "
    "no stated end.",
    "Professions are paid in Profession Points.":
        "The game prices them in skill points, but then Profession Points would buy nothing.",
    "Retraining happens once a level. The new skill starts at 1, with no refund.":
        "Otherwise levels could be moved to whatever the next scene needs.",
    "A profession's skills have the profession's level.": "Nothing else gives that level a use.",
    "Raising one of them alone costs Skill Points for the level that it reaches, and stays on top "
    "when the profession rises.": "A step that was paid for should not be swallowed later.",
}  # fmt: skip

RULINGS = [Ruling(*each) for each in _RULINGS.items()]


def stat_price(rules: Rules) -> str:
    times = rules.switches.stat_price
    return "the new value" if times == 1 else f"{times} × the new value"


def house_rules(rules: Rules) -> list[str]:
    switches = rules.switches
    return [
        f"Stats are {max(0, switches.stat_points)} points, each from 1 to {switches.stat_maximum}, "
        "all spent before the character is finished. Switches change the figures.",
        "Flaws are free, and any number may be taken, if the GM approves the character.",
        "The formulas for Hit Points, Wounds, the energies and Initiative. Each can be set by hand "
        "on a character, and all but Initiative have switches.",
        "A weapon has damage dice, a stat, a skill and hands. Armor has a damage reduction.",
        "The order of a fight is 1d10 + Initiative, rolled once. The GM can arrange it by hand.",
        "An attack is a check against the target's own number, by default its Agility. The GM can "
        "choose another.",
        "A hit deals the weapon's dice (1d4 unarmed), less the worn armor's reduction, to Hit "
        "Points. A library weapon called Unarmed takes the place of that 1d4.",
        "A character is down at 0 Hit Points, though the GM can still act for them. Wounds and "
        "energies are moved by hand.",
        "Dice bought with experience can never be re-rolled or undone by the player.",
        f"A trainer sells a die for {max(0, switches.trainer_price)} {switches.currency}. A switch "
        "changes it.",
        f"Raising a stat costs experience equal to {stat_price(rules)}. A switch changes it.",
        "The professions, skills, abilities and flaws that the builder offers are only ideas.",
    ]
