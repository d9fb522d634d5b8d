"""Rolling from the sheet, and what a round of the arena asks of it."""

from rulesets.core.action import MODIFIER, REASON, Action, Answers, Told, found, modifier_of, plus
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.gear import with_id
from rulesets.core.inputs import choice, flag, number
from rulesets.core.sheet import Pool
from rulesets.core.values import Value
from rulesets.core.words import count, title
from rulesets.roma import blows
from rulesets.roma.catalog import AVERAGE, RANKS, STATS, USUAL_STAT
from rulesets.roma.character import Character
from rulesets.roma.gauges import action_pool
from rulesets.roma.rules import Rules
from rulesets.roma.values import (
    CHANCE_PER_RANK,
    CHANCE_PER_STAT,
    chance,
    values,
    wielded,
)


def _d100(
    rules: Rules, dice: Dice, label: str, odds: int, verdicts: tuple[str, str]
) -> tuple[str, str]:
    [face] = dice.roll(1, blows.DIE, "d100")
    verdict = verdicts[face > blows.highest_hit(rules, odds)]
    return f"{label}: {blows.needing(rules, odds)}", f"{face}, {verdict}"


def chance_of_a_test(rules: Rules) -> str:
    switches = rules.switches
    return (
        f"{switches.test_chance} + {switches.test_per_stat} × (stat − difficulty) + "
        f"{switches.test_per_rank} per rank of a fitting skill"
    )


def chance_of(rules: Rules, character: Character, answers: Answers) -> int:
    stat, skill = values(rules, character)[answers["stat"]], answers.get("skill")
    switches, rank = rules.switches, character.build.rank(skill) if skill else 0
    odds: int = switches.test_chance + switches.test_per_stat * (stat.total - answers["against"])
    return odds + switches.test_per_rank * rank + modifier_of(answers)


def try_test(rules: Rules, character: Character, dice: Dice, answers: Answers) -> Told:
    label = " and ".join(title(each) for each in (answers["stat"], answers.get("skill")) if each)
    odds = chance_of(rules, character, answers)
    text, result = _d100(
        rules, dice, f"{label} against {answers['against']}", odds, ("succeeds", "fails")
    )
    return Told(text, result=result)


def test(rules: Rules, character: Character, key: str) -> Action:
    """Of a stat or of a skill: either way the other is asked for."""
    found(key if key in (*STATS, *rules.every_skill) else None)
    trained = [skill for skill in rules.every_skill if character.build.rank(skill) or skill == key]
    skills = {"": "None"} | {
        each: f"{title(each)} {character.build.rank(each)}" for each in trained
    }
    inputs = [
        choice(
            "stat",
            "Stat",
            {each: title(each) for each in STATS},
            USUAL_STAT.get(key, key),
            hidden=key in STATS,
        ),
        choice(
            "skill", "A fitting skill", skills, "" if key in STATS else key, hidden=key not in STATS
        ),
        number("against", "Difficulty", AVERAGE, help="Or the opposing stat."),
        MODIFIER,
    ]
    return Action(
        f"Test {title(key)}",
        "roll",
        lambda answers, dice: try_test(rules, character, dice, answers),
        inputs,
        "Roll 1d100",
        f"The chance is {chance_of_a_test(rules)} (house).",
        dice="1d100",
    )


def can_attack(rules: Rules, pool: Pool, cost: int) -> bool:
    """A fighter who has spent nothing else may always make one attack (house)."""
    return cost <= pool.current or (rules.switches.always_one_attack and not pool.lost)


def pay_to_attack(rules: Rules, character: Character, numbers: dict[str, Value], cost: int) -> str:
    pool = action_pool(rules, character, numbers)
    if not can_attack(rules, pool, cost):
        raise Refusal(f"That takes {count(cost, 'action point')}, and you have {pool.current}.")
    character.state.action_points_spent += min(cost, pool.current)
    paid = count(min(cost, pool.current), "action point")
    return f"{paid}, which is enough for one attack (house)" if cost > pool.current else paid


def attack(rules: Rules, character: Character, item_id: str) -> Action:
    held = with_id(wielded(rules, character), item_id)
    numbers = values(rules, character)
    value = chance(character, numbers["perception"].total, held)
    cost = held.gear.action_points

    def run(answers: Answers, dice: Dice) -> Told:
        price = pay_to_attack(rules, character, numbers, cost) if answers["pay"] else ""
        odds = value.total + modifier_of(answers) - CHANCE_PER_RANK * answers["dodge"]
        odds -= CHANCE_PER_STAT * (answers["dexterity"] - AVERAGE)
        text, result = _d100(rules, dice, f"{held.name} attack", odds, ("hits", "misses"))
        return Told(text, price, result)

    inputs = [
        number("dexterity", "Foe's Dexterity", AVERAGE, least=1),
        number("dodge", "Foe's Dodge rank", 0, 0, len(RANKS)),
        MODIFIER,
        flag("pay", f"Spend {count(cost, 'action point')}", default=True),
    ]
    help_ = "An active dodge is −15, and an active block −5 a rank. The GM prices an aimed blow."
    return Action(f"{held.name} attack", "roll", run, inputs, "Roll 1d100", help_, value, "1d100")


def damage(rules: Rules, character: Character, item_id: str) -> Action:
    held = with_id(wielded(rules, character), item_id)
    shift = values(rules, character)["damage_shift"].total
    number_, sides = blows.damage_dice(rules, held.gear)

    def run(answers: Answers, dice: Dice) -> Told:
        pips = sum(dice.roll(number_, sides, f"{number_}d{sides}"))
        dealt = dice.came_to(blows.damage_from(rules, held.gear, shift, pips))
        text = f"{held.name} damage: {pips}{plus(held.gear.least - number_, shift)}"
        if (defense := answers["defense"]) is not None:
            steps = blows.steps_down(dealt, defense)
            text += f" against Defense {defense}: {count(steps, 'step') if steps else 'it glances'}"
        return Told(text, result=str(dealt))

    defense = number("defense", "Foe's Defense", least=0, required=False, help="If you know it.")
    return Action(f"{held.name} damage", "roll", run, [defense], "Roll", dice=f"{number_}d{sides}")


def hit(rules: Rules, character: Character, target: str) -> Action:
    defense = values(rules, character)["defense"]

    def run(answers: Answers, dice: Dice) -> Told:
        outcome = blows.wound(character, blows.steps_down(answers["amount"], defense.total))
        return Told(f"Hit for {answers['amount']} against Defense {defense.total}: {outcome}")

    inputs = [number("amount", "Damage", least=0), REASON]
    return Action("Take a hit", "play", run, inputs, "Take it", about=defense)


def begin_round(character: Character) -> None:
    character.state.action_points_spent = 0
    character.state.wounds_as_round_began = character.state.wounds


def new_round(rules: Rules, character: Character, target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        begin_round(character)
        points = values(rules, character)["action_points"].total
        return Told(f"New round: {count(points, 'action point')}", in_turn=True)

    return Action("New round", "play", run, verb="Refresh action points")
