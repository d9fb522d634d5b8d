"""The numbers on the sheet. Most are pools of d6."""

from fractions import Fraction

from rulesets.core.gear import Carried
from rulesets.core.values import Part, Value, at_least, derive, rounded_down
from rulesets.core.words import title
from rulesets.srpg.catalog import AVERAGE_TOTAL, CHARACTERISTICS, DERIVED, score_name
from rulesets.srpg.character import Character
from rulesets.srpg.gear import Item, Ranged
from rulesets.srpg.legality import point_limit
from rulesets.srpg.rules import Rules

DICE = "{}d6"
ROLLS = {
    "reflexes": "initiative",
    "melee_attack": "melee.attack",
    "melee_defense": "melee.defense",
    "ranged_defense": "evade",
}


def values(rules: Rules, character: Character) -> dict[str, Value]:
    found = {}
    for key in CHARACTERISTICS:
        parts = [
            Part("At creation", character.build.characteristics.get(key, 0)),
            Part("Awarded", character.awards.characteristics.get(key, 0)),
        ]
        found[key] = derive(
            character,
            key,
            title(key),
            parts,
            note=score_name(character.score(key)),
            roll=f"test.{key}",
        )

    limit = point_limit(rules)
    # Awards are outside the limit, so a finished character's total may rightly be above it.
    limited = limit is not None and not character.finished
    beside = f"average {AVERAGE_TOTAL}" + (f", limit {limit}" if limited else "")
    scores = [found[key].part for key in CHARACTERISTICS]
    found["total"] = derive(character, "total", "Total", scores, note=beside)

    for key, sources in DERIVED.items():
        shares = [
            Part(
                f"{each.label} ({each.total} ÷ {len(sources)})", Fraction(each.total, len(sources))
            )
            for each in map(found.__getitem__, sources)
        ]
        found[key] = derive(
            character, key, title(key), rounded_down(shares), roll=ROLLS.get(key, f"test.{key}")
        )

    constitution, each = found["constitution"].total, rules.switches.health_per_constitution
    health = [Part(f"Constitution ({constitution} × {each})", constitution * each)]
    found["health"] = derive(character, "health", "Health", at_least(1, health), house=True)
    return found


def shot(character: Character, found: dict[str, Value], held: Carried[Item, Ranged]) -> Value:
    parts = [found["ranged_attack"].part, Part("Accuracy", held.gear.accuracy)]
    return derive(
        character,
        f"attack_{held.item.id}",
        f"{held.name} attack",
        parts,
        DICE,
        roll=f"shoot.{held.item.id}",
    )
