"""What a character carries, and the rules of wielding it."""

from collections.abc import Iterator
from itertools import count

from rulesets.core.audit import Problem, illegal, needs
from rulesets.core.gear import (
    Carried,
    Gear,
    carried,
    equipped,
    one_at_a_time,
    two_hands,
    wrong_slot,
)
from rulesets.core.words import listed
from rulesets.gaia.character import Character
from rulesets.gaia.gear import Armor, Item, Protection, Shield, Weapon
from rulesets.gaia.levels import class_of, level, starting_weapon
from rulesets.gaia.rules import Rules

LOST_TO_A_REPAIR = 5

Load = list[Carried[Item, Gear]]


def class_gear(rules: Rules, character: Character) -> list[Item]:
    build = character.build
    items = []
    if weapon := rules.weapons.get(key := starting_weapon(rules, build)):
        items.append(
            Item(id="weapon", key=key, equipped=level(rules, build, "body") >= weapon.body)
        )
    if armor := class_of(rules, build).armor:
        items.append(Item(id="armor", key=armor, equipped=True))
    return items


def outfit(rules: Rules, character: Character) -> None:
    character.items = class_gear(rules, character)
    character.state.money += max(0, rules.switches.starting_gold)


def _fits(rules: Rules, new: Item, others: list[Item]) -> bool:
    [held], in_use = carried(rules.gear, [new]), equipped(carried(rules.gear, others), Gear)
    alike = any(each.gear.kind == held.gear.kind for each in in_use)
    return not alike and hands(held) + sum(map(hands, in_use)) <= 2


def _exchanged(rules: Rules, character: Character) -> list[Item]:
    """A returned draft's class gear follows its choices. What it has parted with stays gone."""
    items = list(character.owned)
    for new in class_gear(rules, character):
        old = next((each for each in items if each.id == new.id and each.quantity), None)
        if old and old.key != new.key:
            others = [each for each in items if each is not old]
            new.equipped = new.equipped and _fits(rules, new, others)
            items[items.index(old)] = new
            if old.quantity > 1:
                taken = {each.id for each in items}
                free = next(name for n in count() if (name := f"spare{n}") not in taken)
                rest = {"id": free, "quantity": old.quantity - 1, "equipped": False}
                items.append(old.model_copy(update=rest))
    return items


def load_of(rules: Rules, character: Character) -> Load:
    if character.items is None:
        return carried(rules.gear, class_gear(rules, character))
    items = character.items if character.finished else _exchanged(rules, character)
    return carried(rules.gear, items)


def maximum(worn: Carried[Item, Protection]) -> int:
    return max(0, worn.gear.points - LOST_TO_A_REPAIR * worn.item.repairs)


def remaining(worn: Carried[Item, Protection]) -> int:
    return max(0, maximum(worn) - worn.item.wear)


def grips(weapon: Weapon) -> dict[str, int]:
    """The ways to hold a weapon, the usual one first, and the hands that each takes."""
    if "two_handed" in weapon.traits:
        return {"two_hands": 2}
    return {"one_hand": 1} | ({} if weapon.two_handed_damage is None else {"two_hands": 2})


def hands(held: Carried[Item, Gear]) -> int:
    if isinstance(held.gear, Weapon):
        ways = grips(held.gear)
        return ways.get(held.item.slot, min(ways.values()))
    return int(isinstance(held.gear, Shield) and not held.gear.hands_free)


def weapon_damage(held: Carried[Item, Weapon]) -> int:
    two_handed = held.gear.two_handed_damage
    return two_handed if two_handed is not None and hands(held) == 2 else held.gear.damage


def can_block(load: Load) -> bool:
    return any(remaining(shield) for shield in equipped(load, Shield)) or any(
        "parry" in weapon.gear.traits for weapon in equipped(load, Weapon)
    )


def problems(rules: Rules, character: Character) -> Iterator[Problem]:
    load = load_of(rules, character)
    weapons = equipped(load, Weapon)
    yield from one_at_a_time(equipped(load, Armor), "armor")
    yield from one_at_a_time(equipped(load, Shield), "shield")
    yield from two_hands((each.name, hands(each)) for each in equipped(load, Gear))
    if len(weapons) > 1 and "ambidexterity" not in character.build.skills:
        names = listed(each.name for each in weapons)
        yield illegal("ambidexterity", "items", f"Wielding {names} together needs Ambidexterity.")
    for each in load:
        yield from wrong_slot(each, grips(each.gear) if isinstance(each.gear, Weapon) else ())
    for weapon in weapons:
        if reason := needs("Body", weapon.gear.body, max(0, level(rules, character.build, "body"))):
            yield illegal("too_heavy", weapon.path, f"Wielding the {weapon.name} {reason}.")
