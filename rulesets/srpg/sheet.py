"""The sheet's layout."""

from rulesets.core.describe import ADD_CONDITION, conditions
from rulesets.core.sheet import (
    DAMAGE,
    Entry,
    Hint,
    Pool,
    Prose,
    Section,
    Track,
    Values,
)
from rulesets.core.values import Value
from rulesets.core.words import dotted, signed
from rulesets.srpg import equipment, sheet_combat
from rulesets.srpg.catalog import CHARACTERISTICS, DERIVED, grade
from rulesets.srpg.character import Character
from rulesets.srpg.rules import Rules
from rulesets.srpg.values import values


def summary(rules: Rules, character: Character) -> str:
    best = max(character.build.abilities, key=lambda ability: ability.level, default=None)
    known_for = best.name.strip() if best and best.level > 0 else ""
    form = character.details.form.strip()
    return dotted("" if form == character.title else form, known_for) or "Adventurer"


def sheet(rules: Rules, character: Character) -> list[Section]:
    found = values(rules, character)
    scores = Values([found[key] for key in CHARACTERISTICS], "tiles")
    pools = Hint("Roll that many d6. Each die at or above the target is a success.")
    return [
        Section(
            "characteristics", "Characteristics", [scores, Values([found["total"]]), pools], "left"
        ),
        Section(
            "condition",
            "Condition",
            [*gauges(rules, character, found), conditions(character)],
            "left",
            [ADD_CONDITION],
        ),
        Section("derived", "Derived", [Values([found[key] for key in DERIVED])], "left"),
        Section("abilities", "Abilities", [_abilities(character)], "right"),
        Section(
            "attacks", "Attack and defense", sheet_combat.blocks(rules, character, found), "right"
        ),
        equipment.KIT.section(rules, character, "right"),
    ]


def gauges(rules: Rules, character: Character, found: dict[str, Value]) -> list[Pool | Track]:
    damage = character.state.damage
    down = "Down (house)" if damage >= found["health"].total else ""
    return [Pool("state.damage", found["health"], damage, down, DAMAGE)]


def _abilities(character: Character) -> Prose:
    entries = [
        Entry(
            each.called("Unnamed ability"),
            each.description.strip(),
            dotted(signed(each.level), grade(each.level)),
        )
        for each in character.build.abilities
    ]
    return Prose(entries, "No abilities yet.", spare=3)
