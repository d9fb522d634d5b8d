"""The builder's step for abilities and flaws."""

from functools import partial

from rulesets.core.audit import Audit
from rulesets.core.builder.floor import COMMITTED
from rulesets.core.fields import Card, Field, Group, Idea, Option, Pick, Rows, Stepper, Text
from rulesets.core.shape import MAX_PARAGRAPH, fresh
from rulesets.core.words import listed, title
from rulesets.soar import claims, own_dice
from rulesets.soar.catalog import STATS
from rulesets.soar.character import Ability, Character, Flaw
from rulesets.soar.rules import Rules


def fields(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    return [_abilities(rules, character), _flaws(rules, character)]


def _extras(path: str, ability: Ability, committed: bool) -> list[Field]:
    def choose(key: str) -> None:
        ability.heals = key == "heals"

    purpose = [
        Option("harms", "Harm", taken=not ability.heals),
        Option("heals", "Heal", taken=ability.heals),
    ]
    stats = [Option(key, title(key), taken=key == ability.required_stat) for key in STATS]
    swap = "What it can do in place of its dice: a second target, a knock-down."
    dice = Text(f"{path}.dice", "Dice", ability.dice, "Such as 1d8: one eight-sided die.")
    dice.locked = (
        COMMITTED if committed and (not ability.dice or own_dice.rollable(ability.dice)) else ""
    )
    extras: list[Field] = [
        dice,
        Pick(f"{path}.heals", "Its dice", purpose, look="chips", choose=choose),
        Text(f"{path}.alternative", "Interchangeable effect", ability.alternative, swap),
        Pick(f"{path}.required_stat", "Required stat", stats, look="chips"),
    ]
    if ability.required_stat:
        name, score = f"{title(ability.required_stat)} required", ability.required_score
        floor = "" if score else "is at 0"
        extras.append(Stepper(f"{path}.required_score", name, score, barred_down=floor))
    return extras


def _ability(character: Character, ability: Ability) -> Card:
    path = f"build.abilities.{ability.id}"
    kept = character.committed.abilities if character.committed and character.advancing else []
    extras = _extras(path, ability, any(each.id == ability.id for each in kept))
    fields: list[Field] = [
        Text(f"{path}.name", "Ability", ability.name),
        Text(f"{path}.description", "What it does", ability.description, limit=MAX_PARAGRAPH),
        Group("Dice, requirement and effect", extras, folded=True),
    ]
    return Card(ability.id, ability.called("New ability"), fields, f"Level {ability.level}")


def _abilities(rules: Rules, character: Character) -> Rows:
    build = character.build
    waiting = claims.abilities_waiting(build)
    level = waiting[0] if waiting else build.level
    claim = partial(fresh, level=level, gained_at=level)
    ideas = [
        Idea(key, idea.name, idea.description, partial(claim, idea))
        for key, idea in rules.ideas.abilities.items()
    ]
    return Rows(
        "build.abilities",
        "Abilities",
        "ability",
        [_ability(character, ability) for ability in build.abilities],
        partial(claim, Ability()),
        f"To choose, for free: {listed(f'one of level {n}' for n in waiting)}." if waiting else "",
        ideas,
        barred="" if waiting else f"comes at level {build.level // 2 * 2 + 2}",
    )


def _flaws(rules: Rules, character: Character) -> Rows:
    build, cards = character.build, []
    for flaw in build.flaws:
        path = f"build.flaws.{flaw.id}"
        abilities = [
            Option(each.id, each.called("New ability"), taken=each.id == flaw.paired_with)
            for each in build.abilities
        ]
        fields: list[Field] = [
            Text(f"{path}.name", "Flaw", flaw.name),
            Text(f"{path}.description", "How it shows", flaw.description, limit=MAX_PARAGRAPH),
            Pick(f"{path}.paired_with", "Paired with", abilities, look="chips"),
        ]
        cards.append(Card(flaw.id, flaw.called("New flaw"), fields))
    ideas = [
        Idea(key, idea.name, idea.description, partial(fresh, idea))
        for key, idea in rules.ideas.flaws.items()
    ]
    help_ = "They balance a character, and may be paired with an ability. Free, any number (house)."
    return Rows("build.flaws", "Flaws", "flaw", cards, Flaw, help_, ideas)
