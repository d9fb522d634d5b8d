"""Looking after gear: ammunition, wear and repair."""

from rulesets.core.action import Action, Answers, Told
from rulesets.core.belongings import Kit
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.gear import Carried, Gear, Thing, of_kind, with_id
from rulesets.core.sheet import Button
from rulesets.core.words import count
from rulesets.gaia.character import Character
from rulesets.gaia.equipment import LOST_TO_A_REPAIR, grips, hands, load_of, maximum, remaining
from rulesets.gaia.gear import Armor, Item, Protection, Shield, Weapon
from rulesets.gaia.rules import Rules

GOLD_PER_POINT_REPAIRED = 1
GRIPS = {"one_hand": "In one hand", "two_hands": "In two hands"}


def shots_left(held: Carried[Item, Weapon]) -> int | None:
    """None for a weapon that never runs out. A thrown weapon's whole stock counts (house)."""
    if held.gear.stacks:
        return max(0, max(1, held.gear.shots) * held.item.quantity - held.item.fired)
    return max(0, held.gear.shots - held.item.fired) if held.gear.shots else None


def fire_once(held: Carried[Item, Weapon]) -> str:
    """Returns the price in words."""
    left = shots_left(held)
    if left is None:
        return ""
    if not left:
        raise Refusal(f"{held.name}: {'none left' if held.gear.stacks else 'reload it first'}.")
    held.item.fired += 1
    if held.gear.stacks and held.item.fired >= held.gear.shots:
        held.item.fired, held.item.quantity = 0, held.item.quantity - 1
    return f"1 shot, {left - 1} left"


def _weapon(rules: Rules, character: Character, item_id: str) -> Carried[Item, Weapon]:
    return with_id(of_kind(load_of(rules, character), Weapon), item_id)


def fire(rules: Rules, character: Character, item_id: str) -> Action:
    held = _weapon(rules, character, item_id)

    def run(answers: Answers, dice: Dice) -> Told:
        price = fire_once(held)
        return Told(f"Fired {held.name}" if price else "", price)

    return Action(f"Use a shot of {held.name}", "play", run, verb="Use a shot")


def reload(rules: Rules, character: Character, item_id: str) -> Action:
    held = _weapon(rules, character, item_id)
    if held.gear.stacks or not held.item.fired:
        raise Refusal(f"{held.name} needs no reloading.")

    def run(answers: Answers, dice: Dice) -> Told:
        held.item.fired = 0
        return Told(f"Reloaded {held.name}", "takes a round", in_turn=True)

    return Action(f"Reload {held.name}", "play", run, verb="Reload")


def repair(rules: Rules, character: Character, item_id: str) -> Action:
    worn = with_id(of_kind(load_of(rules, character), Protection), item_id)
    now, most = remaining(worn), maximum(worn)
    mended = most - LOST_TO_A_REPAIR
    if not now:
        raise Refusal(f"{worn.name} is destroyed, and cannot be repaired.")
    if mended <= now:
        raise Refusal(f"A repair lowers the maximum to {mended}, so it would restore nothing.")
    cost = GOLD_PER_POINT_REPAIRED * (mended - now)
    change = f"{now}/{most} → {mended}/{mended}"

    def run(answers: Answers, dice: Dice) -> Told:
        paid = character.state.pay(cost, "gold")
        worn.item.wear, worn.item.repairs = 0, worn.item.repairs + 1
        return Told(f"Repaired {worn.name}: {change}", paid, between_fights=True)

    help_ = f"{change}, for good. Only between fights. You have {character.state.money:,} gold."
    return Action(f"Repair {worn.name}", "gear", run, verb=f"Repair for {cost} gold", help=help_)


def _ways(gear: Gear) -> dict[str, str]:
    if isinstance(gear, Weapon):
        return {grip: GRIPS[grip] for grip in grips(gear)}
    if isinstance(gear, Shield) and not gear.hands_free:
        return {"": GRIPS["one_hand"]}
    return {"": "Worn"} if isinstance(gear, Protection) else {}


def _slots(rules: Rules, character: Character) -> dict[str, str]:
    return {
        each.item.id: list(GRIPS)[hands(each) - 1] if isinstance(each.gear, Weapon) else ""
        for each in load_of(rules, character)
        if each.item.equipped
    }


def condition(each: Carried) -> str:
    if isinstance(each.gear, Protection):
        return f"{remaining(each)}/{maximum(each)}" if remaining(each) else "destroyed"
    left = shots_left(each) if isinstance(each.gear, Weapon) else None
    house = " (house)" if each.gear.stacks else ""
    return "" if left is None else f"{count(left, 'shot')} left{house}"


def buttons(each: Carried) -> list[Button]:
    item = each.item
    if isinstance(each.gear, Protection):
        return [Button(f"repair.{item.id}", "Repair")] if item.wear and remaining(each) else []
    if not isinstance(each.gear, Weapon) or shots_left(each) is None:
        return []
    offered = [Button(f"fire.{item.id}", "Use a shot", instant=True)] if shots_left(each) else []
    if item.fired and not each.gear.stacks:
        offered.append(Button(f"reload.{item.id}", "Reload", instant=True))
    return offered


KIT: Kit[Rules, Character] = Kit(
    kinds=(Weapon, Armor, Shield, Thing),
    currency=lambda rules: "gold",
    ways=_ways,
    slots=_slots,
    load=load_of,
    condition=condition,
    upkeep=buttons,
)
