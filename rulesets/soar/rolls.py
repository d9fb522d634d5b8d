"""Rolling from the sheet."""

from collections.abc import Callable

from rulesets.core.action import MODIFIER, Action, Answers, Told, found, modifier_of, plus
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.gear import with_id
from rulesets.core.inputs import choice, number
from rulesets.core.play.expression import Expression, Term
from rulesets.core.values import Value
from rulesets.core.words import minus, signed
from rulesets.soar import own_dice
from rulesets.soar.catalog import STATS
from rulesets.soar.character import Character
from rulesets.soar.checks import DIE, handicap, roll_needed
from rulesets.soar.rules import Rules
from rulesets.soar.values import attack_check, governing, named_skills, skill_check, values, wielded

USUAL_DIFFICULTY = 5


def _check(
    rules: Rules, stats: list[Value], mine: Callable[[Value], Value], help: str = ""
) -> Action:
    """`mine` gives the character's number when the check is made with one of `stats`."""
    by_key = {stat.key: stat for stat in stats}

    def run(answers: Answers, dice: Dice) -> Told:
        value = mine(by_key[answers["stat"]])
        number_ = value.total + modifier_of(answers)
        edge = handicap(rules, number_, answers["against"])
        text = f"{value.label} {number_} against {answers['against']}: handicap {signed(edge)}"
        if not roll_needed(edge):
            return Told(f"{text}, so no roll is needed", result="Succeeds")
        [face] = dice.roll(1, DIE, "d10")
        verdict = "succeeds" if face >= roll_needed(edge) else "fails"
        return Told(f"{text}, needs {roll_needed(edge)}", result=f"{face}, {verdict}")

    names = {stat.key: f"{stat.label} {stat.total}" for stat in stats}
    inputs = [
        choice("stat", "With", names, hidden=len(stats) == 1),
        number("against", "Difficulty", USUAL_DIFFICULTY, help="Or the opponent's own number."),
        MODIFIER,
    ]
    best = mine(stats[0])
    return Action(best.label, "roll", run, inputs, "Roll 1d10", help, best, "1d10")


def check(rules: Rules, character: Character, key: str) -> Action:
    stat = found(values(rules, character)[key] if key in STATS else None)
    return _check(rules, [stat], lambda stat: stat)


def skill(rules: Rules, character: Character, key: str) -> Action:
    _, talent, level, _ = found(next((s for s in named_skills(character) if s[0] == key), None))
    stats = governing(values(rules, character), talent)
    if not stats:
        raise Refusal("Choose a stat to govern this skill first.")
    return _check(
        rules, stats, lambda stat: skill_check(rules, character, stat, talent, level, key)
    )


def attack(rules: Rules, character: Character, item_id: str) -> Action:
    held = with_id(wielded(rules, character), item_id)
    stat = values(rules, character)[held.gear.stat]
    help_ = "An attack is a check, usually against the target's Agility (house)."
    return _check(rules, [stat], lambda stat: attack_check(rules, character, stat, held), help_)


def _sum(label: str, expression: Expression, bonus: int = 0) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        total = dice.came_to(expression.roll(dice) + bonus + modifier_of(answers), label)
        return Told(
            f"{label}: {expression}{plus(bonus, modifier_of(answers))}", result=minus(str(total))
        )

    return Action(label, "roll", run, [MODIFIER], f"Roll {expression}", dice=str(expression))


def damage(rules: Rules, character: Character, item_id: str) -> Action:
    held = with_id(wielded(rules, character), item_id)
    return _sum(f"{held.name} damage", own_dice.roll_of(held.gear.dice, values(rules, character)))


def ability(rules: Rules, character: Character, row_id: str) -> Action:
    used = found(next((each for each in character.build.abilities if each.id == row_id), None))
    return _sum(used.called("Ability"), own_dice.roll_of(used.dice, values(rules, character)))


def initiative(rules: Rules, character: Character, target: str) -> Action:
    return _sum(
        "Initiative", Expression((Term(1, 1, DIE),)), values(rules, character)["initiative"].total
    )
