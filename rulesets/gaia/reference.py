"""The rules page."""

from rulesets.core.reference import Reference, table
from rulesets.core.sheet import Entry, Hint, Line, Prose, Section, Table
from rulesets.core.words import dotted, listed, signed, title
from rulesets.gaia.catalog import level_name
from rulesets.gaia.gear import TRAITS, Armor, Shield, Weapon
from rulesets.gaia.rules import Rules
from rulesets.gaia.rulings import RULINGS, house_rules, mana_formula
from rulesets.gaia.steps import class_facts
from rulesets.gaia.values import FLAT_HEALTH

COMBAT = [
    Entry(
        "1. Attack",
        "Roll 3d6 (three six-sided dice) + Body + Melee, or 3d6 + Mind + Ranged. A called shot, "
        "which is aimed at one spot, is at −4, and so is shooting on the move.",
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
]

UPKEEP = [
    Entry("Rest", "An hour restores 3 Health and 1 mana, or 5 mana near a Bloodstone."),
    Entry(
        "Repair", "Between fights, 1 gold a point. Each repair lowers the maximum by 5 for good."
    ),
]


def _combat(rules: Rules) -> Section:
    rest = "goes to Health" if rules.switches.armor_overflow else "is lost"
    armor = Entry(
        "5. Armor",
        "Force Armor is used up first. Then, if the attack total is above the armor's current "
        "protection, everything goes to Health and the armor is untouched. Otherwise the armor "
        f"absorbs the damage and loses that much protection, and what it cannot absorb {rest}. At "
        "0 it is destroyed. A shield is harmed only when it is the target.",
    )
    return Section("combat", "Combat", [Prose([*COMBAT, armor, *UPKEEP])])


def _creation(rules: Rules) -> list[Section]:
    switches = rules.switches
    classes = [
        Entry(c.name, ". ".join(class_facts(rules, c)) + ".") for c in rules.classes.values()
    ]
    prices = [
        (level_name(k), p.price, title(p.under), p.effect) for k, p in rules.purchases.items()
    ]
    base = FLAT_HEALTH if switches.base_health == "flat" else "10 × Body"
    elements = [name for key, name in rules.elements.items() if key not in rules.withdrawn_elements]
    others = "may buy a first for 2 points" if switches.open_magic else "cannot have one"
    formulas = [
        Entry("Health", f"{base} + 25 × Health level."),
        Entry("Mana", f"{mana_formula(rules)}.", house=True),
        Entry("Slots", "Body − 3 for skills and Mind − 3 for spells, never below 0."),
        Entry(
            "Skills and spells",
            f"Each costs 2 points and one slot, except that Strength takes two "
            f"{switches.strength_slots} slots. Buying a spell needs an element.",
        ),
        Entry(
            "Elements",
            f"{listed(elements)}. Fighter and Ranged {others}. A second costs 2 points and needs "
            "Mind 10.",
        ),
        Entry("Weapon affinities", "Each names a weapon that you may start with."),
    ]
    points = Hint(f"Pick a class, then spend {max(0, switches.starting_points)} points.")
    skills = [(title(key), effect) for key, effect in rules.skills.items()]
    spells = [
        Entry(each.name, each.text, dotted(each.cost, each.requirement))
        for each in rules.spells.values()
    ]
    return [
        Section("classes", "Classes", [points, Prose(classes)]),
        Section("levels", "Levels", [table(["Level", "Points", "Under", "Effect"], prices)]),
        Section("formulas", "Formulas", [Prose(formulas)]),
        Section("skills", "Skills", [table(["Skill", "Effect"], skills)]),
        Section("spells", "Spells", [Prose(spells)]),
    ]


def _gear(rules: Rules) -> list[Section]:
    gear = rules.shop.values()

    def weapons(ranged: bool) -> Section:
        name = "Ranged" if ranged else "Melee"
        lines = [
            Line([w.name, w.damages, w.qualities], w.description)
            for w in gear
            if isinstance(w, Weapon) and w.ranged == ranged
        ]
        columns = ["Weapon", "Damage", "Traits"]
        return Section(name.lower(), f"{name} weapons", [Table(columns, lines)])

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
    return Reference(
        [*_creation(rules), *_gear(rules), _combat(rules)], RULINGS, house_rules(rules)
    )
