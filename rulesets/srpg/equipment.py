"""The primary weapon, the second weapon and armor."""

from collections.abc import Iterator

from rulesets.core.audit import Problem, illegal
from rulesets.core.belongings import Kit
from rulesets.core.gear import Carried, Gear, Thing, carried, equipped, one_at_a_time, wrong_slot
from rulesets.core.words import listed
from rulesets.srpg.character import Character
from rulesets.srpg.gear import UNARMED, Armor, Item, Melee, Ranged
from rulesets.srpg.rules import Rules

MELEE_SLOTS = ("primary", "second")


def melee_weapons(rules: Rules, character: Character) -> list[Carried[Item, Melee]]:
    """The primary and then any second weapon. Someone who holds neither is unarmed."""
    held = equipped(carried(rules.gear, character.owned), Melee)
    held.sort(key=lambda each: {"primary": 0, "second": 2}.get(each.item.slot, 1))
    fists = rules.own_gear.get("unarmed")
    bare = fists if isinstance(fists, Melee) else UNARMED
    return held or [Carried(Item(id="unarmed", equipped=True), bare)]


def ranged_weapons(rules: Rules, character: Character) -> list[Carried[Item, Ranged]]:
    return equipped(carried(rules.gear, character.owned), Ranged)


def armor(rules: Rules, character: Character) -> list[Carried[Item, Armor]]:
    return equipped(carried(rules.gear, character.owned), Armor)


def problems(rules: Rules, character: Character) -> Iterator[Problem]:
    yield from one_at_a_time(armor(rules, character), "armor")
    if len(held := melee_weapons(rules, character)) > len(MELEE_SLOTS):
        names = listed(each.name for each in held)
        message = f"There is room for a primary and a second melee weapon, not for {names}."
        yield illegal("hands", "items", message, len(held))
    for slot in MELEE_SLOTS:
        if len(rivals := [each.name for each in held if each.item.slot == slot]) > 1:
            yield illegal(
                f"two_{slot}", "items", f"{listed(rivals)} cannot both be the {slot} weapon."
            )
    for each in carried(rules.gear, character.owned):
        yield from wrong_slot(each, MELEE_SLOTS if isinstance(each.gear, Melee) else ())


def _ways(gear: Gear) -> dict[str, str]:
    if isinstance(gear, Melee):
        return {"primary": "Primary", "second": "Second weapon"}
    return (
        {"": "Worn"}
        if isinstance(gear, Armor)
        else {"": "Ready"}
        if isinstance(gear, Ranged)
        else {}
    )


def _slots(rules: Rules, character: Character) -> dict[str, str]:
    held = zip(melee_weapons(rules, character), MELEE_SLOTS, strict=False)
    melee = {each.item.id: each.item.slot or slot for each, slot in held}
    return {item.id: melee.get(item.id, "") for item in character.owned if item.equipped}


KIT: Kit[Rules, Character] = Kit(
    kinds=(Melee, Ranged, Armor, Thing), currency=lambda rules: "coins", ways=_ways, slots=_slots
)
