"""The sheet's layout."""

from rulesets.core.belongings import gear_section
from rulesets.core.gear import carried
from rulesets.core.sheet import Block, Entry, Hint, Line, Pool, Prose, Section, Table, Values
from rulesets.core.values import Part, Value, derive
from rulesets.core.words import dotted, signed
from rulesets.srpg import equipment
from rulesets.srpg.catalog import CHARACTERISTICS, DERIVED, grade
from rulesets.srpg.character import Character
from rulesets.srpg.rules import Rules
from rulesets.srpg.values import DICE, shot, values


def summary(rules: Rules, character: Character) -> str:
    best = max(character.build.abilities, key=lambda ability: ability.level, default=None)
    known_for = best.name.strip() if best and best.level > 0 else ""
    return dotted(character.details.form.strip(), known_for) or "Adventurer"


def sheet(rules: Rules, character: Character) -> list[Section]:
    found = values(rules, character)
    scores = Values([found[key] for key in CHARACTERISTICS], "tiles")
    pools = Hint("Roll that many d6. Each die at or above the target is a success.")
    melee = equipment.melee_weapons(rules, character)
    places = dict(zip((each.item.id for each in melee), ("Primary", "Second weapon"), strict=False))
    gear = gear_section(
        carried(rules.gear, character.owned),
        lambda each: places.get(each.item.id, "Equipped") if each.item.equipped else "Carried",
        "money",
        character.state.money,
    )
    return [
        Section(
            "characteristics", "Characteristics", [scores, Values([found["total"]]), pools], "left"
        ),
        Section("derived", "Derived", [Values([found[key] for key in DERIVED])], "left"),
        Section("abilities", "Abilities", [_abilities(character)], "left"),
        Section("condition", "Condition", [health(character, found)], "right"),
        Section("attacks", "Attack and defense", _fighting(rules, character, found), "right"),
        gear,
    ]


def health(character: Character, found: dict[str, Value]) -> Pool:
    damage = character.state.damage
    down = "Down (house)" if damage >= found["health"].total else ""
    return Pool("state.damage", found["health"], damage, down, ("Damage", "Heal"))


def _abilities(character: Character) -> Prose:
    entries = [
        Entry(
            each.called("Unnamed ability"),
            each.description.strip(),
            dotted(signed(each.level), grade(each.level)),
        )
        for each in character.build.abilities
    ]
    return Prose(entries, "No abilities yet.", spare=3)


def _fighting(rules: Rules, character: Character, found: dict[str, Value]) -> list[Block]:
    def pool(key: str, label: str, part: Part) -> Value:
        return derive(character, key, label, [part], DICE)

    primary, *others = equipment.melee_weapons(rules, character)
    second = others[0].gear if others else None
    attack = pool("attack_melee", f"{primary.name} attack", found["melee_attack"].part)
    parry = pool("defense_melee", f"{primary.name} defense", found["melee_defense"].part)
    striking = f"Damage: {found['strength'].total} + net dice at {primary.gear.damage}+"
    also_attack = also_parry = ""
    if second and second.complementary_attack:
        also_attack = f"{second.name} adds {second.complementary_attack}d6 at {second.attack}+"
    if second and second.complementary_defense:
        also_parry = f"{second.name} adds {second.complementary_defense}d6 at {second.defense}+"
    attacks = [
        Line(
            [primary.name, attack, f"{primary.gear.attack}+"],
            dotted(also_attack, striking),
            primary.gear.house,
        )
    ]
    for held in equipment.ranged_weapons(rules, character):
        thrown = found["strength"].total // 2 if held.gear.thrown else 0
        harm = f"net dice at {held.gear.damage}+"
        if thrown:
            as_dice = rules.switches.thrown_strength == "dice"
            harm = f"{thrown} + {harm}" if as_dice else f"{harm}, and {thrown} more"
        note = dotted(f"Damage: {harm}", f"Range {held.gear.range} m")
        attacks.append(
            Line([held.name, shot(character, found, held), "Difficulty"], note, held.gear.house)
        )

    evade = pool("defense_ranged", "Ranged defense", found["ranged_defense"].part)
    defenses = [
        Line(["In melee", parry, f"{primary.gear.defense}+"], also_parry),
        Line(["At range", evade, "8 − Difficulty"]),
    ]
    for worn in equipment.armor(rules, character):
        soak = pool(f"soak_{worn.item.id}", f"{worn.name} armor", found["constitution"].part)
        defenses.append(Line([worn.name, soak, f"{worn.gear.rating}+"], house=worn.gear.house))
    return [
        Table(["Attack", "Dice", "Target"], attacks, spare=2),
        Table(["Defense", "Dice", "Target"], defenses, spare=1),
        Hint("Difficulty: 2 within 5 m, 3 to 15 m, 4 to 30 m, 5 to 50 m, then 6. Lower is better."),
    ]
