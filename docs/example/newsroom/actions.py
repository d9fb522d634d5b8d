"""What can be done from the sheet: checks, and the GM's award."""

from rulesets.core.action import Action, Answers, Told, award, found
from rulesets.core.dice import Dice
from rulesets.core.gear import carried, equipped
from rulesets.core.inputs import flag
from rulesets.core.sheet import Button, Entry, Prose, Section
from rulesets.core.values import Value
from rulesets.core.words import count, listed

from .character import Character
from .gear import Tool
from .rules import BEAT_DIE, BYLINES_A_STEP, RESULTS, SMALLEST_DIE, Rules
from .sheet import values


def sides_of(approach: Value) -> int:
    # A GM can set any value by hand, even to 0.
    return max(SMALLEST_DIE, approach.total)


def dice_for(rules: Rules, character: Character, approach: Value) -> list[tuple[str, int]]:
    """The name and sides of the approach's own die, and of a tool's that helps it."""
    in_hand = equipped(carried(rules.gear, character.owned), Tool)[:1]
    tools = [(each.name, each.gear.die) for each in in_hand if each.gear.helps == approach.key]
    return [(approach.label, sides_of(approach)), *tools]


def check(rules: Rules, character: Character, key: str) -> Action:
    approach = found(values(rules, character).get(key))
    usual = dice_for(rules, character, approach)

    def run(answers: Answers, dice: Dice) -> Told:
        thrown = [*usual, ("Beat", BEAT_DIE)] if answers["beat"] else usual
        best = max(dice.roll(1, sides, f"{name} d{sides}")[0] for name, sides in thrown)
        result = RESULTS[max(face for face in RESULTS if face <= best)]
        return Told(f"{approach.label} check", result=f"{best}, {result}")

    on_beat = flag("beat", "It is on my beat")
    to_type = listed(f"d{sides}" for _, sides in usual) + f", then a d{BEAT_DIE} if on your beat"
    return Action(approach.label, "roll", run, [on_beat], "Roll", about=approach, dice=to_type)


def bylines(rules: Rules, character: Character, target: str) -> Action:
    def give(amount: int) -> None:
        character.awards.bylines += amount

    return award("Award bylines", lambda amount: count(amount, "byline"), give)


def awards(rules: Rules) -> list[Button]:
    return [Button("bylines", "Award bylines", gm=True)]


def advancement(rules: Rules, character: Character) -> list[Section]:
    rule = f"Every {BYLINES_A_STEP} bylines earn a step, to spend under Dice."
    earned = Entry(count(character.awards.bylines, "byline"), rule)
    return [Section("bylines", "Bylines", [Prose([earned])], buttons=awards(rules))]


ACTIONS = {"check": check, "bylines": bylines}
