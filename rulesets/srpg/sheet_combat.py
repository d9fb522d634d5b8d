"""The sheet's lines for attack and defense."""

from rulesets.core.belongings import not_in_hand, owned
from rulesets.core.gear import Carried, stowed
from rulesets.core.sheet import Block, Button, Hint, Line, Table
from rulesets.core.values import Value, derive
from rulesets.core.words import dotted
from rulesets.srpg import equipment
from rulesets.srpg.character import Character
from rulesets.srpg.gear import Item, Melee, Ranged
from rulesets.srpg.rolls import melee_pools, strength_added
from rulesets.srpg.rules import Rules
from rulesets.srpg.values import DICE, shot

DISTANCES = Hint(
    "4+ means that each die of 4 or more succeeds, so lower is better. Net is your successes less "
    "the defender's. A shot's Difficulty is 2, 3, 4 or 5 within 5, 15, 30 or 50 m, and 6 beyond."
)


def blocks(rules: Rules, character: Character, found: dict[str, Value]) -> list[Block]:
    return [
        Table(["Attack", "Dice", "Target"], _attacks(rules, character, found), spare=2),
        Table(["Defense", "Dice", "Target"], _defenses(rules, character, found), spare=1),
        DISTANCES,
    ]


def _pool(character: Character, key: str, label: str, source: Value, roll: str = "") -> Value:
    return derive(character, key, label, [source.part], DICE, roll=roll or source.roll)


def _second_weapon(rules: Rules, character: Character, side: str) -> str:
    return dotted(*(f"{p.label} adds {p}" for p in melee_pools(rules, character, side, 0)[1:]))


def _attacks(rules: Rules, character: Character, found: dict[str, Value]) -> list[Line]:
    def line(held: Carried[Item, Melee | Ranged], more: str = "") -> Line:
        gear, item_id = held.gear, held.item.id
        dice, automatic = strength_added(rules, gear, found["strength"].total)
        harm = f"Damage: {f'{dice} + ' if dice else ''}net dice at {gear.damage}+"
        harm += f", and {automatic} more" if automatic else ""
        if isinstance(gear, Ranged):
            pool, target = shot(character, found, Carried(held.item, gear)), "Difficulty"
            more = f"Range {gear.range} m"
        else:
            pool = _pool(
                character, f"attack_{item_id}", f"{gear.name} attack", found["melee_attack"]
            )
            target = f"{gear.attack}+"
        roll = [Button(f"damage.{item_id}", "Roll damage")]
        return Line([gear.name, pool, target], dotted(harm, more), gear.house, roll)

    melee, ranged = (
        equipment.melee_weapons(rules, character),
        equipment.ranged_weapons(rules, character),
    )
    load = owned(rules, character)
    others: list[Carried[Item, Melee | Ranged]] = [
        *stowed(load, Melee, melee),
        *stowed(load, Ranged, ranged),
    ]
    return [
        line(melee[0], _second_weapon(rules, character, "attack")),
        *map(line, ranged),
        *(not_in_hand(line(each), each) for each in others),
    ]


def _defenses(rules: Rules, character: Character, found: dict[str, Value]) -> list[Line]:
    primary = equipment.melee_weapons(rules, character)[0]
    parry = _pool(character, "defense_melee", f"{primary.name} defense", found["melee_defense"])
    evade = _pool(character, "defense_ranged", "Ranged defense", found["ranged_defense"])
    lines = [
        Line(
            ["In melee", parry, f"{primary.gear.defense}+"],
            _second_weapon(rules, character, "defense"),
        ),
        Line(["At range", evade, "8 − Difficulty"]),
    ]
    for worn in equipment.armor(rules, character):
        key, label = f"soak_{worn.item.id}", f"{worn.name} armor"
        soak = _pool(character, key, label, found["constitution"], f"soak.{worn.item.id}")
        lines.append(Line([worn.name, soak, f"{worn.gear.rating}+"], house=worn.gear.house))
    return lines
