"""The rules page."""

from rulesets.core.reference import Reference, gear_table, table
from rulesets.core.sheet import Hint, Section

from .rules import APPROACHES, BEATS, COMPOSURE, RESULTS, STARTING_DOLLARS, Rules

CHECKS = (
    "Roll an approach's die. With it roll the die of the tool in your hand, if that helps the "
    "approach, and a d6 if the story is on your beat. Keep the highest face."
)
ARGUMENTS = (
    "Everyone rolls Legwork once, and takes turns from the highest face; the bigger die wins a "
    "tie. On your turn, press someone: make a check, without your beat, while they roll Nerve "
    "alone. Beat their face and they take 1 Stress. Double it and they take 2."
)


def reference(rules: Rules) -> Reference:
    making = Hint(
        f"Choose a beat. Each approach starts at d4: spend {rules.switches.starting_steps} steps, "
        "each of which makes one die a size bigger, up to d12. Every 2 bylines earn another. You "
        f"start with a notebook and {STARTING_DOLLARS} dollars."
    )
    approaches = table(["Approach", "For"], [(k.title(), v) for k, v in APPROACHES.items()])
    beats = table(["Beat", "Covers"], [(k.title(), v) for k, v in BEATS.items()])
    results = table(["From", "Result"], RESULTS.items())
    stress = Hint("Each Stress moves you one stage along, until you rest. No die goes below d4.")
    gear = (Hint("One tool can be in hand at a time."), gear_table(rules.gear.values()))
    return Reference(
        [
            Section("reporters", "Reporters", [making, approaches, beats]),
            Section("checks", "Checks", [Hint(CHECKS), results]),
            Section("composure", "Composure", [stress, table(["Stage", "Effect"], COMPOSURE)]),
            Section("arguments", "Arguments", [Hint(ARGUMENTS)]),
            Section("gear", "Gear", gear),
        ]
    )
