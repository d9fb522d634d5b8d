from rulesets.core.belongings import Kit
from rulesets.core.gear import Gear, Thing
from rulesets.roma.character import Character
from rulesets.roma.gear import Armor, Equipment, Shield, Weapon
from rulesets.roma.rules import Rules


def _ways(gear: Gear) -> dict[str, str]:
    if not isinstance(gear, Equipment):
        return {}
    return {
        "": "Worn" if isinstance(gear, Armor) else ("Ready", "In hand", "In both hands")[gear.hands]
    }


KIT: Kit[Rules, Character] = Kit(
    kinds=(Weapon, Armor, Shield, Thing),
    currency=lambda rules: "gold",
    ways=_ways,
    slots=lambda rules, character: {item.id: "" for item in character.owned if item.equipped},
)
