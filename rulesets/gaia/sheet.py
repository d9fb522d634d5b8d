"""The sheet's layout."""

from rulesets.core.belongings import not_in_hand
from rulesets.core.describe import ADD_CONDITION, conditions, unspent
from rulesets.core.gear import Carried, stowed
from rulesets.core.sheet import Block, Button, Entry, Hint, Line, Prose, Section, Table, Values
from rulesets.core.values import Value
from rulesets.core.words import dotted, listed, title
from rulesets.gaia import upkeep
from rulesets.gaia.casting import effect_of, in_force
from rulesets.gaia.character import Character
from rulesets.gaia.equipment import hands, load_of
from rulesets.gaia.gauges import gauges
from rulesets.gaia.gear import Item, Weapon
from rulesets.gaia.legality import budgets
from rulesets.gaia.levels import class_of, known_spells
from rulesets.gaia.rolls import IN_A_FIGHT
from rulesets.gaia.rules import Rules
from rulesets.gaia.values import active_tier, damage, magic, to_hit, values, wielded

ROLLING = Hint(
    "Roll 3d6 and add. 3 on the dice always fails, 18 succeeds, and the defender wins ties."
)
BYPASS = Hint("An attack total above the armor's protection goes straight to Health.")


def summary(rules: Rules, character: Character) -> str:
    elements = listed(rules.name_of(key) for key in character.build.elements)
    classless = character.npc and not character.build.class_
    class_ = "Creature" if classless else class_of(rules, character.build).name
    return f"{class_} of {elements}" if elements else class_


def sheet(rules: Rules, character: Character) -> list[Section]:
    found = values(rules, character)
    spells = known_spells(rules, character.build)
    others = [key for key, each in rules.purchases.items() if each.rolled and key not in IN_A_FIGHT]
    core = [found[key] for key in ("body", "mind", *IN_A_FIGHT)]
    lesser = [*magic(rules, character, found, spells), *(found[key] for key in others)]
    state: list[Block] = [*gauges(rules, character, found), _effects(rules, character)]
    points = [] if character.npc else [Values([unspent(character, budgets(rules, character)[0])])]
    casts = spells or character.build.elements or not character.build.class_
    return [
        Section("rolls", "Attributes and combat", [Values(core, "tiles", across=6), ROLLING]),
        Section(
            "condition",
            "Condition",
            [*state, conditions(character), BYPASS],
            "left",
            [Button("hit", "Take a hit"), Button("rest", "Rest"), ADD_CONDITION],
        ),
        Section("attacks", "Attacks", [_attacks(rules, character, found)], "right"),
        *([Section("spells", "Spells", [_spells(rules, spells)])] if casts else []),
        Section("other", "Other rolls", [Values([*lesser, found["initiative"]])], "left"),
        Section("skills", "Skills", [_skills(rules, character), *points], "right"),
        upkeep.KIT.section(rules, character, "right"),
    ]


def _effects(rules: Rules, character: Character) -> Prose:
    return Prose(
        [
            Entry(
                rules.spells[key].name,
                effect_of(rules, key, mana).capitalize(),
                "in effect",
                buttons=[Button(f"dismiss.{key}", "Dismiss", instant=True)],
            )
            for key, mana in in_force(character).items()
            if key != "force_armor" or active_tier(rules, character, key)
        ]
    )


def _attacks(rules: Rules, character: Character, found: dict[str, Value]) -> Table:
    def line(held: Carried[Item, Weapon]) -> Line:
        hit, harm = to_hit(rules, character, found, held), damage(rules, character, found, held)
        note = dotted(held.gear.qualities, *_other_damage(held, harm.total), upkeep.condition(held))
        return Line([held.name, hit, harm], note, held.gear.house, upkeep.buttons(held))

    ready = wielded(rules, character)
    others = [
        not_in_hand(line(each), each) for each in stowed(load_of(rules, character), Weapon, ready)
    ]
    return Table(["Weapon", "To hit", "Damage"], [*map(line, ready), *others], spare=1)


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
    return Prose(entries, "No skills yet.", 1, ["Class", "Weapon affinities"])


def _spells(rules: Rules, known: list[str]) -> Prose:
    spells = {key: rules.spells[key] for key in known}
    entries = [
        Entry(spell.name, spell.text, spell.cost, buttons=[Button(f"cast.{key}", "Cast")])
        for key, spell in spells.items()
    ]
    return Prose(entries, "No spells yet.", 1, ["Elements"])
