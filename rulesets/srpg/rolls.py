"""Rolling pools of d6 from the sheet."""

from collections.abc import Iterable
from typing import NamedTuple

from rulesets.core.action import MODIFIER, Action, Answers, Told, found, modifier_of, plus
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.gear import Carried, with_id
from rulesets.core.inputs import Input, choice, choices, flag, number
from rulesets.core.values import Value
from rulesets.core.words import count, minus, signed
from rulesets.srpg import equipment
from rulesets.srpg.character import Character
from rulesets.srpg.gear import Item, Ranged, Weapon
from rulesets.srpg.ranges import (
    DEFENSE_TARGET,
    FARTHEST,
    HINDRANCES,
    SHOT_ON_THE_MOVE,
    THROWN_ON_THE_MOVE,
    difficulty_at,
)
from rulesets.srpg.rules import Rules
from rulesets.srpg.values import shot, values

SIDES = 6
USUAL_TARGET = 4
POOL = "the pool of d6"
EXTRA_DICE = number("modifier", "Extra dice", 0, -100, 100, required=False)
DIFFICULTY = [
    number("target", "Target", USUAL_TARGET, 1, SIDES, help="Lower is easier."),
    number("needed", "Successes needed", 1, least=1),
]


class Pool(NamedTuple):
    label: str
    dice: int
    target: int

    def __str__(self) -> str:
        return f"{max(0, self.dice)}d6 at {self.target}+"


def ability_inputs(
    character: Character, key: str = "abilities", *, folded: bool = False
) -> list[Input]:
    names = {a.id: f"{a.called('Ability')} {signed(a.level)}" for a in character.build.abilities}
    return [choices(key, "Abilities that apply", names, folded=folded)] if names else []


def ability_dice(character: Character, ticked: Iterable[str] | None) -> int:
    return sum(each.level for each in character.build.abilities if each.id in (ticked or ()))


def _extra(character: Character, answers: Answers) -> int:
    return ability_dice(character, answers.get("abilities")) + modifier_of(answers)


def _throw(label: str, pools: list[Pool], dice: Dice) -> tuple[str, int]:
    hits = sum(dice.successes(p.dice, SIDES, p.target, f"{p.label}, {p.target}+") for p in pools)
    return f"{label}: {' and '.join(map(str, pools))}", hits


def _told(label: str, pools: list[Pool], dice: Dice, bonus: int = 0) -> Told:
    text, hits = _throw(label, pools, dice)
    dice.came_to(hits + bonus, label)
    return Told(text + plus(bonus), result=count(hits + bonus, "success", "successes"))


def test(rules: Rules, character: Character, key: str) -> Action:
    value = values(rules, character).get(key)
    value = found(value if value and value.roll else None)

    def run(answers: Answers, dice: Dice) -> Told:
        pool = Pool(value.label, value.total + _extra(character, answers), answers["target"])
        text, hits = _throw(value.label, [pool], dice)
        dice.came_to(hits, value.label)
        verdict = "succeeds" if hits >= answers["needed"] else "fails"
        return Told(f"{text}, needing {answers['needed']}", result=f"{hits}, {verdict}")

    inputs = [*DIFFICULTY, EXTRA_DICE, *ability_inputs(character)]
    help_ = "The GM sets the target and the successes needed (house)."
    return Action(value.label, "roll", run, inputs, "Roll", help_, value, POOL)


def initiative(rules: Rules, character: Character, target: str) -> Action:
    reflexes = values(rules, character)["reflexes"]

    def run(answers: Answers, dice: Dice) -> Told:
        [face], extra = dice.roll(1, SIDES, "1d6"), _extra(character, answers)
        total = minus(str(face + reflexes.total + extra))
        dice.came_to(face + reflexes.total + extra, "Initiative")
        return Told(f"Initiative: {face}{plus(reflexes.total, extra)}", result=total)

    inputs = [MODIFIER, *ability_inputs(character)]
    return Action("Initiative", "roll", run, inputs, "Roll 1d6", about=reflexes, dice="1d6")


def melee_pools(rules: Rules, character: Character, side: str, dice: int) -> list[Pool]:
    """`side` is "attack" or "defense", and `dice` the size of the main pool."""
    primary, *others = equipment.melee_weapons(rules, character)
    extras = [
        Pool(each.name, getattr(each.gear, f"complementary_{side}"), getattr(each.gear, side))
        for each in others[:1]
    ]
    return [Pool(primary.name, dice, getattr(primary.gear, side)), *(p for p in extras if p.dice)]


def melee(rules: Rules, character: Character, side: str) -> Action:
    value = found(values(rules, character).get(f"melee_{side}"))

    def run(answers: Answers, dice: Dice) -> Told:
        size = value.total + _extra(character, answers) - (answers.get("earlier") or 0)
        return _told(value.label, melee_pools(rules, character, side, size), dice)

    earlier = number("earlier", "Other opponents so far this round", 0, 0, 100, required=False)
    inputs = [EXTRA_DICE, *([earlier] if side == "defense" else []), *ability_inputs(character)]
    help_ = "A rider has 1 extra die against someone on foot, or on a much smaller mount."
    return Action(value.label, "roll", run, inputs, "Roll", help_, value, POOL)


def shot_inputs() -> list[Input]:
    conditions = [
        choice(
            kind,
            "Weather" if kind == "fog" else kind.capitalize(),
            {0: "No hindrance"} | {n: name for name, n in each.items()},
            folded=True,
        )
        for kind, each in HINDRANCES.items()
    ]
    stretch = number(
        "stretch",
        "Count it as this many range bands nearer",
        0,
        0,
        4,
        required=False,
        folded=True,
        gm=True,
    )
    allowed = flag("allowed", "The GM allows Difficulty 7 or more, as 6", folded=True, gm=True)
    return [number("distance", "Distance in metres", 5, least=0), *conditions, stretch, allowed]


def difficulty(held: Carried[Item, Ranged], answers: Answers) -> int:
    if answers["distance"] > held.gear.range:
        raise Refusal(f"{held.name} reaches only {held.gear.range} m.")
    band = max(2, difficulty_at(answers["distance"]) - (answers.get("stretch") or 0))
    total: int = band + sum(answers[kind] for kind in HINDRANCES)
    if total > FARTHEST and not answers["allowed"]:
        raise Refusal(f"Difficulty {total} cannot hit, unless the GM allows it.")
    return min(FARTHEST, total)


def shoot(rules: Rules, character: Character, item_id: str) -> Action:
    held = with_id(equipment.ranged_weapons(rules, character), item_id)
    value = shot(character, values(rules, character), held)

    def run(answers: Answers, dice: Dice) -> Told:
        pool = Pool(held.name, value.total + _extra(character, answers), difficulty(held, answers))
        return _told(f"{value.label} at {answers['distance']} m", [pool], dice)

    inputs = [*shot_inputs(), EXTRA_DICE, *ability_inputs(character)]
    lost = -(THROWN_ON_THE_MOVE if held.gear.thrown else SHOT_ON_THE_MOVE)
    help_ = f"From a moving mount, take off {lost} dice. The GM may halve that at a slow pace."
    return Action(value.label, "roll", run, inputs, "Roll", help_, value, POOL)


def evade(rules: Rules, character: Character, target: str) -> Action:
    value = values(rules, character)["ranged_defense"]

    def run(answers: Answers, dice: Dice) -> Told:
        size = value.total + _extra(character, answers) - (answers["earlier"] or 0)
        return _told(
            value.label, [Pool("Evade", size, DEFENSE_TARGET - answers["difficulty"])], dice
        )

    inputs = [
        number("difficulty", "The shot's Difficulty", 2, 2, FARTHEST),
        number("earlier", "Shots at you so far this round", 0, 0, 100, required=False),
        EXTRA_DICE,
        *ability_inputs(character),
    ]
    return Action(value.label, "roll", run, inputs, "Roll", about=value, dice=POOL)


def strength_added(rules: Rules, weapon: Weapon, strength: int) -> tuple[int, int]:
    """What Strength adds to damage, as dice and as automatic successes."""
    if not isinstance(weapon, Ranged):
        return strength, 0
    half = strength // 2 if weapon.thrown else 0
    return (half, 0) if rules.switches.thrown_strength == "dice" else (0, half)


def damage(rules: Rules, character: Character, item_id: str) -> Action:
    weapons: list[Carried[Item, Weapon]] = [
        *equipment.melee_weapons(rules, character)[:1],
        *equipment.ranged_weapons(rules, character),
    ]
    held = with_id(weapons, item_id)
    more, automatic = strength_added(rules, held.gear, values(rules, character)["strength"].total)

    def run(answers: Answers, dice: Dice) -> Told:
        pool = Pool(held.name, more + answers["net"] + _extra(character, answers), held.gear.damage)
        return _told(f"{held.name} damage", [pool], dice, automatic)

    net = number("net", "Net successes", 1, 1, 100, help="Yours, less the defender's.")
    inputs = [net, EXTRA_DICE, *ability_inputs(character)]
    return Action(f"{held.name} damage", "roll", run, inputs, "Roll", dice=POOL)


def soak(rules: Rules, character: Character, item_id: str) -> Action:
    worn = with_id(equipment.armor(rules, character), item_id)
    value: Value = values(rules, character)["constitution"]

    def run(answers: Answers, dice: Dice) -> Told:
        pool = Pool(worn.name, value.total + _extra(character, answers), worn.gear.rating)
        return _told(f"{worn.name} armor", [pool], dice)

    inputs = [EXTRA_DICE, *ability_inputs(character)]
    return Action(f"{worn.name} armor", "roll", run, inputs, "Roll", about=value, dice=POOL)
