"""The sheet's layout."""

from rulesets.core.belongings import gear_section
from rulesets.core.gear import Carried, Gear, equipped
from rulesets.core.sheet import Block, Entry, Hint, Line, Pool, Prose, Section, Table, Values
from rulesets.core.values import Part, Value, at_least, derive
from rulesets.core.words import count, dotted, listed, title
from rulesets.gaia.character import Character
from rulesets.gaia.equipment import LOST_TO_A_REPAIR, hands, load_of, maximum, remaining
from rulesets.gaia.gear import Armor, Item, Protection, Weapon
from rulesets.gaia.levels import class_of, known_spells
from rulesets.gaia.rules import Rules
from rulesets.gaia.values import damage, magic, to_hit, values, wielded

IN_A_FIGHT = ("melee", "ranged", "block", "dodge")


def summary(rules: Rules, character: Character) -> str:
    elements = listed(rules.name_of(key) for key in character.build.elements)
    class_ = class_of(rules, character.build).name
    return f"{class_} of {elements}" if elements else class_


def sheet(rules: Rules, character: Character) -> list[Section]:
    found = values(rules, character)
    spells = known_spells(rules, character.build)
    others = [key for key, each in rules.purchases.items() if each.rolled and key not in IN_A_FIGHT]
    core = [found[key] for key in ("body", "mind", *IN_A_FIGHT)]
    lesser = [*magic(rules, character, found, spells), *(found[key] for key in others)]
    rolling = Hint("Roll 3d6 and add. A natural 3 fails, an 18 succeeds, and a tie defends.")
    sections = [
        Section("rolls", "Attributes and combat", [Values(core, "tiles", across=6), rolling]),
        Section("condition", "Condition", pools(rules, character, found), "left"),
        Section("other", "Other rolls", [Values([*lesser, found["initiative"]])], "right"),
        Section("attacks", "Attacks", [_attacks(rules, character, found)], "left"),
        Section("skills", "Skills", [_skills(rules, character)], "left"),
        gear_section(load_of(rules, character), _status, "gold", character.state.money),
    ]
    if spells or character.build.elements or not character.build.class_:
        sections.append(Section("spells", "Spells", [_spells(rules, spells)]))
    return sections


def pools(rules: Rules, character: Character, found: dict[str, Value]) -> list[Block]:
    state = character.state
    down = "Down (house)" if state.damage and state.damage >= found["health"].total else ""
    blocks: list[Block] = [
        Pool("state.damage", found["health"], state.damage, down, ("Damage", "Heal"))
    ]
    if found["mana"].total or not character.build.class_:
        blocks.append(Pool("state.mana_spent", found["mana"], state.mana_spent))
    worn = equipped(load_of(rules, character), Protection)
    blocks += [_wear(character, each) for each in worn]
    if not character.build.class_:
        blocks.append(Pool("", derive(character, "armor", "Armor", [Part("None worn", 0)]), 0))
    return [*blocks, Hint("An attack total above the armor's protection goes straight to Health.")]


def _wear(character: Character, worn: Carried[Item, Protection]) -> Pool:
    repairs = worn.item.repairs
    parts = [
        Part("Protection" if isinstance(worn.gear, Armor) else "Durability", worn.gear.points),
        Part(f"Repairs ({repairs} × {LOST_TO_A_REPAIR})", -repairs * LOST_TO_A_REPAIR),
    ]
    value = derive(character, f"points_{worn.item.id}", worn.name, at_least(0, parts))
    note = "" if remaining(worn) else "Destroyed"
    return Pool(f"{worn.path}.wear", value, worn.item.wear, note, ("Damage", ""))


def _attacks(rules: Rules, character: Character, found: dict[str, Value]) -> Table:
    lines = []
    for held in wielded(rules, character):
        hit, harm = to_hit(rules, character, found, held), damage(rules, character, found, held)
        note = dotted(held.gear.qualities, *_other_damage(held, harm.total))
        lines.append(Line([held.name, hit, harm], note, held.gear.house))
    return Table(["Weapon", "To hit", "Damage"], lines, spare=1)


def _other_damage(held: Carried[Item, Weapon], total: int) -> list[str]:
    weapon, notes = held.gear, []
    if weapon.two_handed_damage is not None:
        more = weapon.two_handed_damage - weapon.damage
        other = (total - more, "one hand") if hands(held) == 2 else (total + more, "two hands")
        notes.append("{} in {}".format(*other))
    if weapon.both_barrels_damage is not None:
        notes.append(f"{total + weapon.both_barrels_damage - weapon.damage} with both barrels")
    return notes


def _skills(rules: Rules, character: Character) -> Prose:
    build = character.build
    entries = [
        Entry(title(key), effect, f"× {times}" if times > 1 else "")
        for key, effect in rules.skills.items()
        if (times := build.skills.count(key))
    ]
    if build.affinities:
        entries.append(Entry("Weapon affinities", listed(map(rules.name_of, build.affinities))))
    return Prose(entries, "No skills yet.", spare=1)


def _spells(rules: Rules, known: list[str]) -> Prose:
    spells = [rules.spells[key] for key in known]
    return Prose([Entry(each.name, each.text, each.cost) for each in spells], "No spells yet.", 1)


def _status(each: Carried[Item, Gear]) -> str:
    where = "Carried"
    if each.item.equipped:
        where = f"In {count(hands(each), 'hand')}" if hands(each) else "Worn"
    if isinstance(each.gear, Protection):
        worn = Carried(each.item, each.gear)
        return dotted(
            where, f"{remaining(worn)}/{maximum(worn)}" if remaining(worn) else "destroyed"
        )
    return where
