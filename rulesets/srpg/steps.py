"""The builder's steps."""

from functools import partial

from rulesets.core.audit import Audit
from rulesets.core.fields import Card, Field, Group, Idea, Rows, Step, Stepper, Text
from rulesets.core.shape import MAX_PARAGRAPH, fresh
from rulesets.core.words import count, title
from rulesets.srpg.catalog import CHARACTERISTICS, HIGHEST, grade, score_name
from rulesets.srpg.character import Ability, Character
from rulesets.srpg.legality import point_limit, total_at_creation
from rulesets.srpg.rules import Rules

BY_AWARD = "changes only by the GM's award (house)"


def _characteristics(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    limit = point_limit(rules)
    at_limit = limit is not None and total_at_creation(character) >= limit
    no_room = f"would pass the limit of {limit}; lower another" if at_limit else ""
    steppers: list[Field] = []
    for key, characteristic in CHARACTERISTICS.items():
        score = character.score(key)
        stepper = Stepper(f"build.characteristics.{key}", title(key), score, characteristic.meaning)
        stepper.note = score_name(score)
        stepper.barred_up = "cannot go above 10" if score >= HIGHEST else no_room
        stepper.barred_down = "cannot go below 0" if score <= 0 else ""
        if character.advancing and not audit.faulty("build.characteristics"):
            stepper.barred_up = stepper.barred_down = BY_AWARD
        steppers.append(stepper)
    budget = "There are no points to spend: set what suits the character."
    help_ = budget if limit is None else f"The GM allows a total of {limit} at most."
    return [Group("Characteristics", steppers, "" if character.advancing else help_)]


def effect(level: int) -> str:
    return f"{'Adds' if level > 0 else 'Removes'} {count(abs(level), 'die', 'dice')}"


def _ability(character: Character, ability: Ability) -> Card:
    path, name = f"build.abilities.{ability.id}", ability.called("New ability")
    level = Stepper(f"{path}.level", f"{name} level", ability.level, skips_zero=True)
    level.note, level.help = grade(ability.level), f"{effect(ability.level)} where it applies."
    level.barred_up = "cannot go above 10" if ability.level >= HIGHEST else ""
    level.barred_down = "cannot go below −10" if ability.level <= -HIGHEST else ""
    if character.advancing:
        level.barred_up = level.barred_down = BY_AWARD
    fields: list[Field] = [
        Text(f"{path}.name", "Ability", ability.name),
        level,
        Text(f"{path}.description", "When it applies", ability.description, limit=MAX_PARAGRAPH),
    ]
    return Card(ability.id, name, fields)


def _abilities(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    cards = [_ability(character, ability) for ability in character.build.abilities]
    rows = Rows(
        "build.abilities", "Abilities", "ability", cards, Ability, complete=character.advancing
    )
    rows.ideas = [
        Idea(key, idea.name, idea.description, partial(fresh, idea))
        for key, idea in rules.abilities.items()
    ]
    return [rows]


STEPS: list[Step[Rules, Character]] = [
    Step(
        "characteristics",
        "Characteristics",
        "Each runs from 0 to 10, and is how many dice you roll for it. Most are 3 or 4, and an "
        "average character totals 36. Once the character is finished they change only under "
        "Awards.",
        _characteristics,
        mends=("build.characteristics",),
    ),
    Step(
        "abilities",
        "Abilities",
        "Gifts, learned skills and failings: none, or as many as you like. Each level adds a die "
        "to a roll that it helps. Take the level below zero for a failing.",
        _abilities,
        mends=("build.abilities",),
    ),
]
