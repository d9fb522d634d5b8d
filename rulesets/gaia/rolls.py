"""Rolling 3d6 from the sheet."""

from typing import NamedTuple

from rulesets.core.action import MODIFIER, Action, Answers, Told, found, modifier_of, plus
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.gear import Carried, with_id
from rulesets.core.inputs import Input, flag, number
from rulesets.core.values import Part
from rulesets.core.words import minus
from rulesets.gaia.character import Character
from rulesets.gaia.equipment import can_block, load_of
from rulesets.gaia.gear import Item, Weapon
from rulesets.gaia.levels import level
from rulesets.gaia.rules import Rules
from rulesets.gaia.upkeep import fire_once
from rulesets.gaia.values import damage, to_hit, values, wielded

ALWAYS_FAILS = 3
ALWAYS_SUCCEEDS = 18
CALLED_SHOT = -4
ON_THE_MOVE = -4
STEADY_HAND = 3
PER_AIMING_TURN = 2
IN_A_FIGHT = ("melee", "ranged", "block", "dodge")

AGAINST = number("against", "Against", required=False, help="The other total, if you know it.")


class Roll(NamedTuple):
    natural: int
    total: int
    working: str

    def beats(self, against: int | None, *, wins_ties: bool) -> bool | None:
        if self.natural in (ALWAYS_FAILS, ALWAYS_SUCCEEDS):
            return self.natural == ALWAYS_SUCCEEDS
        return None if against is None else self.total + wins_ties > against


def roll_3d6(dice: Dice, label: str, *bonuses: int) -> Roll:
    natural = sum(dice.roll(3, 6, label))
    return Roll(
        natural, dice.came_to(natural + sum(bonuses), throws=1), f"{natural}{plus(*bonuses)}"
    )


def report(label: str, roll: Roll, against: int | None, *, attack: bool) -> tuple[str, str]:
    """The text and the result."""
    won = roll.beats(against, wins_ties=not attack)
    verdict = {True: "hits" if attack else "succeeds", False: "misses" if attack else "fails"}
    text = f"{label}: {roll.working}" + ("" if against is None else minus(f" against {against}"))
    if roll.natural in (ALWAYS_FAILS, ALWAYS_SUCCEEDS):
        text += f", a natural {roll.natural}"
    total = minus(str(roll.total))
    return text, total if won is None else f"{total}, {verdict[won]}"


def roll(rules: Rules, character: Character, key: str) -> Action:
    value = values(rules, character).get(key)
    value = found(value if value and value.roll else None)
    if key == "block" and not can_block(load_of(rules, character)):
        raise Refusal("Blocking needs a shield, or a weapon with Parry, in hand.")

    def run(answers: Answers, dice: Dice) -> Told:
        rolled = roll_3d6(dice, "3d6", value.total, modifier_of(answers))
        text, result = report(
            value.label, rolled, answers["against"], attack=key in ("melee", "ranged")
        )
        return Told(text, result=result)

    help_ = "" if key in (*IN_A_FIGHT, "initiative") else "Against a number or a roll (house)."
    return Action(value.label, "roll", run, [MODIFIER, AGAINST], "Roll 3d6", help_, value, "3d6")


def attack_options(character: Character, held: Carried[Item, Weapon]) -> list[Input]:
    options = [
        flag("called_shot", "Called shot", help="At one spot: −4, eased by Kensei.", folded=True)
    ]
    if held.gear.ranged or "throwable" in held.gear.traits:
        options.append(
            flag("moving", "On the move", help="−4, or −1 with Steady Hand.", folded=True)
        )
    if "aim" in character.build.skills:
        options.append(number("aim", "Turns spent aiming", 0, 0, 100, required=False, folded=True))
    if "throwable" in held.gear.traits:
        options.append(
            flag("throw", "Throw it", help="A Short ranged attack (house).", folded=True)
        )
    if held.gear.both_barrels_damage is not None:
        options.append(flag("both_barrels", "Both barrels"))
    return options


def circumstances(
    rules: Rules, character: Character, held: Carried[Item, Weapon], answers: Answers
) -> list[Part]:
    build, parts = character.build, []
    if answers.get("called_shot"):
        parts.append(Part("Called shot", min(0, CALLED_SHOT + level(rules, build, "kensei"))))
    if answers.get("moving"):
        if "static" in held.gear.traits or answers.get("aim"):
            what = "Aiming" if answers.get("aim") else f"The {held.name}"
            raise Refusal(f"{what} is static, and cannot be combined with moving.")
        penalty = ON_THE_MOVE + STEADY_HAND * ("steady_hand" in build.skills)
        parts.append(Part("On the move", penalty if held.gear.ranged else 0))
    parts.append(Part("Aim", PER_AIMING_TURN * (answers.get("aim") or 0)))
    return [part for part in (*parts, Part("Modifier", modifier_of(answers))) if part.amount]


def as_used(held: Carried[Item, Weapon], answers: Answers) -> Carried[Item, Weapon]:
    if not answers.get("throw"):
        return held
    return Carried(held.item, held.gear.model_copy(update={"ranged": True, "traits": ["short"]}))


def spend(held: Carried[Item, Weapon], answers: Answers) -> str:
    if answers.get("throw"):
        held.item.equipped, held.item.slot = False, ""
        return "thrown, so no longer in hand"
    return fire_once(held)


def extra_barrel(held: Carried[Item, Weapon], answers: Answers) -> int:
    both = held.gear.both_barrels_damage
    return both - held.gear.damage if both is not None and answers.get("both_barrels") else 0


def attack(rules: Rules, character: Character, item_id: str) -> Action:
    held, numbers = with_id(wielded(rules, character), item_id), values(rules, character)
    value = to_hit(rules, character, numbers, held)

    def run(answers: Answers, dice: Dice) -> Told:
        used = as_used(held, answers)
        extras = [part.amount for part in circumstances(rules, character, used, answers)]
        bonus, price = to_hit(rules, character, numbers, used).total, spend(held, answers)
        rolled = roll_3d6(dice, "3d6", bonus, *map(int, extras))
        text, result = report(value.label, rolled, answers["against"], attack=True)
        harm = damage(rules, character, numbers, used).total + extra_barrel(held, answers)
        return Told(f"{text}. A hit deals {harm}", price, result)

    inputs = [MODIFIER, AGAINST, *attack_options(character, held)]
    return Action(value.label, "roll", run, inputs, "Roll 3d6", about=value, dice="3d6")
