"""The rules page."""

from rulesets.core.reference import Reference, table
from rulesets.core.sheet import Entry, Hint, Prose, Section
from rulesets.core.words import listed, signed, title
from rulesets.gaia.catalog import level_name
from rulesets.gaia.gear import TRAITS, Armor, Shield
from rulesets.gaia.rules import Rules
from rulesets.gaia.rulings import HOUSE_RULES, RULINGS
from rulesets.gaia.steps import class_facts

COMBAT = [
    Entry(
        "1. Attack",
        "Roll 3d6 + Body + Melee, or 3d6 + Mind + Ranged. A called shot is at −4, and so is "
        "shooting on the move.",
    ),
    Entry(
        "2. Defend",
        "Block with 3d6 + Body + Block + shield, given a shield or a Parry weapon. Or dodge with "
        "3d6 + Mind + Dodge and the penalties of armor and shield. Or cast Deflect or Dispel.",
    ),
    Entry(
        "3. Compare",
        "The higher total wins, and a tie goes to the defender. A natural 3 always fails and a "
        "natural 18 always succeeds.",
    ),
    Entry(
        "4. Damage",
        "The weapon + Body (melee) or Mind (ranged) + 5 × Focus Damage + Strength and Embument.",
    ),
    Entry(
        "5. Armor",
        "Force Armor is used up first. Then, if the attack total is above the armor's current "
        "protection, everything goes to Health and the armor is untouched. Otherwise the armor "
        "absorbs the damage and loses that much protection. A shield is harmed only when it is "
        "the target.",
    ),
    Entry("Rest", "An hour restores 3 Health and 1 mana, or 5 mana near a Bloodstone."),
    Entry(
        "Repair", "Between fights, 1 gold a point. Each repair lowers the maximum by 5 for good."
    ),
]


def _creation(rules: Rules) -> list[Section]:
    classes = [
        Entry(c.name, ". ".join(class_facts(rules, c)) + ".") for c in rules.classes.values()
    ]
    prices = [
        (level_name(k), p.price, title(p.under), p.effect) for k, p in rules.purchases.items()
    ]
    formulas = [
        Entry("Health", "10 × Body + 25 × Health level."),
        Entry("Mana", f"{rules.switches.mana_per_level} × Mana level.", house=True),
        Entry("Slots", "Body − 3 for skills and Mind − 3 for spells, never below 0."),
        Entry("Skills and spells", "Each costs 2 points and one slot."),
        Entry(
            "Elements",
            f"{listed(rules.elements.values())}. A second costs 2 points and needs Mind 10.",
        ),
    ]
    points = Hint(f"Pick a class, then spend {rules.switches.starting_points} points.")
    skills = [(title(key), effect) for key, effect in rules.skills.items()]
    spells = [Entry(each.name, each.text, each.cost) for each in rules.spells.values()]
    return [
        Section("classes", "Classes", [points, Prose(classes)]),
        Section("levels", "Levels", [table(["Level", "Points", "Under", "Effect"], prices)]),
        Section("formulas", "Formulas", [Prose(formulas)]),
        Section("skills", "Skills", [table(["Skill", "Effect"], skills)]),
        Section("spells", "Spells", [Prose(spells)]),
    ]


def _gear(rules: Rules) -> list[Section]:
    def weapons(ranged: bool) -> Section:
        name = "Ranged" if ranged else "Melee"
        rows = [
            (w.name, w.damages, w.qualities) for w in rules.weapons.values() if w.ranged == ranged
        ]
        return Section(
            name.lower(), f"{name} weapons", [table(["Weapon", "Damage", "Traits"], rows)]
        )

    gear = rules.gear.values()
    armor = [(a.name, a.points, signed(a.dodge), a.cost) for a in gear if isinstance(a, Armor)]
    shields = [(s.name, s.facts, s.cost) for s in gear if isinstance(s, Shield)]
    priceless = Hint("Weapons have no printed price: the GM sets one.")
    return [
        weapons(ranged=False),
        weapons(ranged=True),
        Section("traits", "Weapon traits", [table(["Trait", "Effect"], TRAITS.items()), priceless]),
        Section("armor", "Armor", [table(["Armor", "Protection", "Dodge", "Gold"], armor)]),
        Section("shields", "Shields", [table(["Shield", "Effect", "Gold"], shields)]),
    ]


def reference(rules: Rules) -> Reference:
    combat = Section("combat", "Combat", [Prose(COMBAT)])
    return Reference([*_creation(rules), *_gear(rules), combat], RULINGS, HOUSE_RULES)
