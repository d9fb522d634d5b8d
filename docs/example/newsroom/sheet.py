"""A reporter's numbers, and how the sheet lays them out."""

from rulesets.core.describe import ADD_CONDITION, conditions
from rulesets.core.sheet import Hint, Pool, Section, Track, Values
from rulesets.core.values import Part, Value, at_least, derive

from .character import Character
from .gear import KIT
from .rules import APPROACHES, COMPOSURE, RATTLED, RESULTS, SIDES_A_STEP, SMALLEST_DIE, Rules


def values(rules: Rules, character: Character) -> dict[str, Value]:
    """The sides of each approach's die."""
    found = {}
    for key in APPROACHES:
        parts = [
            Part("Smallest die", SMALLEST_DIE),
            Part("Steps", SIDES_A_STEP * character.build.steps.get(key, 0)),
            Part("Stress", -SIDES_A_STEP if character.state.stress >= RATTLED else 0),
        ]
        sides = at_least(SMALLEST_DIE, parts)
        found[key] = derive(character, key, key.title(), sides, "d{}", roll=f"check.{key}")
    return found


def gauges(rules: Rules, character: Character, found: dict[str, Value]) -> list[Pool | Track]:
    return [Track("state.stress", "Composure", COMPOSURE, character.state.stress)]


def summary(rules: Rules, character: Character) -> str:
    return f"{character.build.beat.title() or 'Cub'} reporter"


def sheet(rules: Rules, character: Character) -> list[Section]:
    found = values(rules, character)
    dice = Values(list(found.values()), "tiles", across=2)
    results = ", ".join(f"{result} from {face}" for face, result in RESULTS.items())
    how = Hint(f"Roll with your tool's die, and a d6 on your beat. Keep the highest: {results}.")
    composure = [*gauges(rules, character, found), conditions(character)]
    return [
        Section("approaches", "Approaches", [dice, how], "left"),
        Section("composure", "Composure", composure, "right", [ADD_CONDITION]),
        KIT.section(rules, character, "right"),
    ]
