"""Where the game is ambiguous or silent, and what we made of it."""

from rulesets.core.reference import Ruling
from rulesets.core.words import minus
from rulesets.srpg.rules import Rules

_RULINGS = {
    "Each level of an ability adds or removes one die. The roller ticks those that apply, and the "
    "GM may change the amount.": "The game says that abilities affect rolls, but not by how much.",
    "A roll is a pool of d6, and each die at or above the target is a success. So lower ratings "
    "are better.": "The game allows difficulty 6 but calls 7 impossible.",
    "A fighter felled in a phase still acts in it.": "Equal scores act at the same moment.",
    "A second weapon's dice are rolled against its own rating and shown apart, and the primary "
    "decides damage.": "Otherwise a shield's good Defense would never count.",
    "Opponents are counted in the order that they first attack, and the lost dice come from the "
    "main pool.": "That can be known when each blow is rolled.",
    "When the GM allows a shot at Difficulty 7 or more, it counts as 6.": "No die shows a 7.",
    "Distances round up, and one cover, one light and fog can add together.":
        "The bands leave gaps, and the three hinder a shot in different ways.",
    "Ranged attacks are counted apart from melee.":
        "The game counts opponents for one and attacks for the other.",
    "A thrown weapon adds half the thrower's Strength as dice.": "Melee adds Strength as dice too.",
    "A charge uses the mount's Strength for damage.": "That is the roll that Strength "
    "itself is in.",
    "There is no penalty for shooting from a mount that stands still.":
        "The game's sentence has lost a “not”.",
}  # fmt: skip

RULINGS = [Ruling(*each) for each in _RULINGS.items()]


def health_formula(rules: Rules) -> str:
    return minus(f"Health is {rules.switches.health_per_constitution} × Constitution, at least 1")


def house_rules(rules: Rules) -> list[str]:
    return [
        f"{health_formula(rules)}. A switch changes it, and it can be set by hand.",
        "A character is down at 0 Health. The GM can still act for them.",
        "Characters advance by the GM's award.",
        "Any other test is a characteristic plus abilities, against a target and a number of "
        "successes set by the GM.",
        "All gear, which the GM can edit in the library, and the horse, wolf, bandit and dragon, "
        "which can be edited like any NPC.",
    ]
