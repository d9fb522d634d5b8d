"""Slots, tools and the pack."""

from collections import Counter
from collections.abc import Iterator

from rulesets.core.audit import Problem, illegal
from rulesets.core.belongings import Kit
from rulesets.core.gear import Carried, Gear, Thing, carried, equipped, wrong_slot
from rulesets.core.words import listed
from rulesets.soar.character import Character
from rulesets.soar.gear import Armor, Item, Weapon
from rulesets.soar.rules import Rules

SLOTS = {
    "head": "Head",
    "body": "Body",
    "right_hand": "Right hand",
    "left_hand": "Left hand",
    "both_hands": "Both hands",
    "feet": "Feet",
    "item": "Item slot",
    "tool": "Tool",
}
FREE_ITEM_SLOTS = 5
HANDS = ("right_hand", "left_hand", "both_hands")

Placed = list[tuple[Carried[Item, Gear], str]]


def slots_for(gear: Gear) -> list[str]:
    """Where `gear` can go, the usual place first."""
    if isinstance(gear, Weapon):
        return [*(["both_hands"] if gear.hands == 2 else HANDS[:2]), "item", "tool"]
    usual = "body" if isinstance(gear, Armor) else "item"
    return [usual, *(slot for slot in SLOTS if slot != usual)]


def covers(slot: str) -> list[str]:
    return list(HANDS[:2]) if slot == "both_hands" else [slot]


def room(rules: Rules, slot: str) -> int:
    return {"item": FREE_ITEM_SLOTS, "tool": max(0, rules.switches.tool_limit)}.get(slot, 1)


def placed(rules: Rules, character: Character) -> Placed:
    """Each equipped thing and its slot. One that names no slot takes its usual one."""
    load = equipped(carried(rules.gear, character.owned), Gear)
    used = Counter(place for each in load for place in covers(each.item.slot))
    found = []
    for each in load:
        slot = each.item.slot
        if not slot:
            slot = slots_for(each.gear)[0]
            if slot == "right_hand" and used[slot]:
                slot = "left_hand"
            used.update(covers(slot))
        found.append((each, slot))
    return found


def in_hand(rules: Rules, character: Character) -> list[Carried[Item, Weapon]]:
    return equipped((each for each, slot in placed(rules, character) if slot in HANDS), Weapon)


def worn(rules: Rules, character: Character) -> list[Carried[Item, Armor]]:
    on_you = (each for each, slot in placed(rules, character) if slot not in ("item", "tool"))
    return equipped(on_you, Armor)


def problems(rules: Rules, character: Character) -> Iterator[Problem]:
    found = placed(rules, character)
    for each, _ in found:
        yield from wrong_slot(each, slots_for(each.gear))
    for slot, name in SLOTS.items():
        names = [each.name for each, where in found if slot in covers(where)]
        if len(names) > room(rules, slot):
            message = f"{name}: there is room for {room(rules, slot)}, not for {listed(names)}."
            yield illegal(f"full_{slot}", "items", message, len(names))


KIT: Kit[Rules, Character] = Kit(
    kinds=(Weapon, Armor, Thing),
    currency=lambda rules: rules.switches.currency,
    ways=lambda gear: {slot: SLOTS[slot] for slot in slots_for(gear)},
    slots=lambda rules, character: {each.item.id: slot for each, slot in placed(rules, character)},
    stowed="Pack",
)
