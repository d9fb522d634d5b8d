"""Awards, and the list of everything that can be done."""

from rulesets.core.action import REASON, Action, Answers, Told, found
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, number, text
from rulesets.core.shape import MAX_PARAGRAPH
from rulesets.core.sheet import Button, Entry, Hint, Prose, Section
from rulesets.core.words import signed, title
from rulesets.srpg import rolls
from rulesets.srpg.catalog import CHARACTERISTICS, HIGHEST
from rulesets.srpg.character import Ability, Character
from rulesets.srpg.rules import Rules


def characteristic(rules: Rules, character: Character, target: str) -> Action:
    awarded = character.awards.characteristics

    def run(answers: Answers, dice: Dice) -> Told:
        key, steps = answers["characteristic"], answers["steps"]
        if not steps:
            raise Refusal("An award of 0 would change nothing.")
        awarded[key] = awarded.get(key, 0) + steps
        return Told(f"Awarded {title(key)} {signed(steps)}, to {character.score(key)}")

    inputs = [
        choice("characteristic", "Characteristic", {key: title(key) for key in CHARACTERISTICS}),
        number("steps", "Steps", 1, -HIGHEST, HIGHEST),
        REASON,
    ]
    return Action("Award a characteristic", "award", run, inputs, "Award", gm=True)


def ability(rules: Rules, character: Character, target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        new = Ability(name=answers["name"], level=answers["level"], description=answers["when"])
        character.build.abilities.append(new)
        return Told(f"Awarded the ability {new.name} {signed(new.level)}")

    inputs = [
        text("name", "Ability", required=True),
        number("level", "Level", 1, -HIGHEST, HIGHEST, help="Below zero for a failing."),
        text("when", "When it applies", most=MAX_PARAGRAPH),
        REASON,
    ]
    return Action("Award an ability", "award", run, inputs, "Award", gm=True)


def relevel(rules: Rules, character: Character, row_id: str) -> Action:
    abilities = character.build.abilities
    held = found(next((each for each in abilities if each.id == row_id), None))

    def run(answers: Answers, dice: Dice) -> Told:
        before, held.level = held.level, answers["level"]
        if not held.level:
            abilities.remove(held)
            return Told(f"Lost the ability {held.name}")
        change = f"{held.name}: {signed(before)} → {signed(held.level)}"
        return Told("" if before == held.level else change)

    inputs = [number("level", "Level", held.level, -HIGHEST, HIGHEST, help="0 removes it."), REASON]
    return Action(f"Change {held.name}", "award", run, inputs, gm=True)


def awards(rules: Rules) -> list[Button]:
    return [
        Button("characteristic", "Award a characteristic", gm=True),
        Button("ability", "Award an ability", gm=True),
    ]


def advancement(rules: Rules, character: Character) -> list[Section]:
    abilities = [
        Entry(
            each.name,
            tag=signed(each.level),
            buttons=[Button(f"relevel.{each.id}", "Change", gm=True)],
        )
        for each in character.build.abilities
    ]
    hint = Hint("There are no points to spend: characters grow by the GM's award.", house=True)
    buttons = [*awards(rules), Button("gain", "Award coins", gm=True)]
    return [Section("awards", "Awards", [hint, Prose(abilities)], buttons=buttons)]


ACTIONS = {
    each.__name__: each
    for each in (
        *(characteristic, ability, relevel),
        *(rolls.test, rolls.initiative, rolls.melee, rolls.shoot, rolls.evade),
        *(rolls.damage, rolls.soak),
    )
}
