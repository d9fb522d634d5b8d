"""Awards, injuries and the fight record, and the list of everything that can be done."""

from rulesets.core.action import REASON, Action, Answers, Told, award, found
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, number, text
from rulesets.core.shape import MAX_MONEY
from rulesets.core.sheet import Button, Hint, Section
from rulesets.core.words import count, dotted, signed, title
from rulesets.roma import rolls
from rulesets.roma.catalog import BUDGET_NAMES, STATS
from rulesets.roma.character import Bout, Character, Injury
from rulesets.roma.rules import Rules

RESULTS = {"won": "Won", "lost": "Lost", "drawn": "Drawn"}


def points(rules: Rules, character: Character, budget: str) -> Action:
    name = found(BUDGET_NAMES.get(budget)).lower()

    def give(amount: int) -> None:
        setattr(character.awards, budget, getattr(character.awards, budget) + amount)

    return award(f"Award {name} points", lambda amount: count(amount, f"{name} point"), give)


def renown(rules: Rules, character: Character, target: str) -> Action:
    def give(amount: int) -> None:
        if (now := character.state.renown) + amount < min(0, now):
            raise Refusal(f"Renown stops at 0, and is {now}.")
        character.state.renown += amount

    return award("Award renown", lambda amount: f"{amount} renown", give)


def raise_stat(rules: Rules, character: Character, target: str) -> Action:
    build = character.build

    def run(answers: Answers, dice: Dice) -> Told:
        stat = answers["stat"]
        build.stat_raises[stat] = build.stat_raises.get(stat, 0) + 1
        return Told(f"Raised {title(stat)} to {build.stat(stat)}")

    inputs = [choice("stat", "Stat", {key: title(key) for key in STATS}), REASON]
    help_ = "By 1, for good (house). No human can pass 10."
    return Action("Raise a stat", "award", run, inputs, "Raise it", help_, gm=True)


def write_bout(character: Character, fought: Bout) -> Told:
    state = character.state
    # Renown stops at 0.
    fought.renown = max(fought.renown, -max(0, state.renown))
    state.record.append(fought)
    state.renown += fought.renown
    state.money += fought.purse
    gains = dotted(f"{signed(fought.renown)} renown", f"+{fought.purse:,} gold")
    return Told(f"{RESULTS[fought.result]} against {fought.opponent}", gains)


def bout(rules: Rules, character: Character, target: str) -> Action:
    inputs = [
        text("opponent", "Opponent", required=True),
        choice("result", "Result", RESULTS),
        number("renown", "Renown won or lost", 0),
        number("purse", "Purse, in gold", 0, 0, MAX_MONEY),
        text("note", "Note"),
    ]
    return Action(
        "Record a bout",
        "award",
        lambda answers, dice: write_bout(character, Bout.model_validate(answers)),
        inputs,
        "Record it",
        gm=True,
    )


def injury(rules: Rules, character: Character, target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        suffered = Injury.model_validate(answers)
        character.state.injuries.append(suffered)
        return Told(dotted(f"Injury: {suffered.name}", suffered.effect))

    inputs = [
        text("name", "Injury", required=True),
        choice("stat", "Lowers", {"": "Nothing"} | {key: title(key) for key in STATS}),
        number("penalty", "By", 1, 0, 10),
    ]
    return Action("Record an injury", "play", run, inputs, "Record it", gm=True)


def mend(rules: Rules, character: Character, row_id: str) -> Action:
    injuries = character.state.injuries
    healed = found(next((each for each in injuries if each.id == row_id), None))

    def run(answers: Answers, dice: Dice) -> Told:
        injuries.remove(healed)
        return Told(f"Injury healed: {healed.name}")

    return Action(f"Heal {healed.name}", "play", run, verb="Heal it", gm=True)


def awards(rules: Rules) -> list[Button]:
    labels = {
        "points.combat": "Award combat points",
        "points.noncombat": "Award non-combat points",
        "renown": "Award renown",
        "raise_stat": "Raise a stat",
    }
    return [Button(key, label, gm=True) for key, label in labels.items()]


def advancement(rules: Rules, character: Character) -> list[Section]:
    hint = Hint("Points go to one budget or the other. Stats rise only by award (house).")
    buttons = [
        *awards(rules),
        Button("gain", "Award gold", gm=True),
        Button("bout", "Record a bout", gm=True),
    ]
    return [Section("awards", "Awards", [hint], buttons=buttons)]


ACTIONS = {
    each.__name__: each
    for each in (
        *(points, renown, raise_stat, bout, injury, mend),
        *(rolls.test, rolls.attack, rolls.damage, rolls.hit, rolls.new_round),
    )
}
