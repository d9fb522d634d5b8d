"""Health, mana and armor."""

from rulesets.core.gear import Carried, equipped
from rulesets.core.sheet import DAMAGE, Pool, Track
from rulesets.core.values import Part, Value, at_least, derive
from rulesets.gaia import upkeep
from rulesets.gaia.casting import in_force
from rulesets.gaia.character import Character
from rulesets.gaia.equipment import LOST_TO_A_REPAIR, load_of, remaining
from rulesets.gaia.gear import Armor, Item, Protection
from rulesets.gaia.golem import golem_of
from rulesets.gaia.rules import Rules
from rulesets.gaia.values import active_tier, values

# Armor comes back only by repair.
WEAR = (DAMAGE[0], "")


def gauges(rules: Rules, character: Character, found: dict[str, Value]) -> list[Pool | Track]:
    state = character.state
    down = "Down (house)" if state.damage and state.damage >= found["health"].total else ""
    pools: list[Pool | Track] = [Pool("state.damage", found["health"], state.damage, down, DAMAGE)]
    if found["mana"].total or not character.build.class_:
        pools.append(Pool("state.mana_spent", found["mana"], state.mana_spent))
    if suit := active_tier(rules, character, "force_armor"):
        parts = [Part(f"Cast with {suit.mana} mana", suit.protection)]
        protection = derive(character, "force_armor", "Force Armor", parts)
        pools.append(Pool("state.force_armor_wear", protection, state.force_armor_wear, "", WEAR))
    if golem := golem_of(character):
        health = values(rules, golem)["health"]._replace(key="golem", label="Golem")
        pools.append(Pool("state.golem_damage", health, state.golem_damage, "", DAMAGE))
    pools += [_wear(character, each) for each in equipped(load_of(rules, character), Protection)]
    if not character.build.class_:
        pools.append(Pool("", derive(character, "armor", "Armor", [Part("None worn", 0)]), 0))
    return pools


def _wear(character: Character, worn: Carried[Item, Protection]) -> Pool:
    repairs = worn.item.repairs
    parts = [
        Part("Protection" if isinstance(worn.gear, Armor) else "Durability", worn.gear.points),
        Part(f"Repairs ({repairs} × {LOST_TO_A_REPAIR})", -repairs * LOST_TO_A_REPAIR),
    ]
    value = derive(character, f"points_{worn.item.id}", worn.name, at_least(0, parts))
    note = "" if remaining(worn) else "Destroyed"
    return Pool(f"{worn.path}.wear", value, worn.item.wear, note, WEAR, upkeep.buttons(worn))


def afflictions(rules: Rules, character: Character) -> list[str]:
    return [rules.spells[key].name for key in in_force(character)]
