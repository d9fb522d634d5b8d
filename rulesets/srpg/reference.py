"""The rules page."""

from rulesets.core.reference import Reference, gear_table, table
from rulesets.core.sheet import Entry, Hint, Prose, Section
from rulesets.core.words import title
from rulesets.srpg.catalog import CHARACTERISTICS, DERIVED, GRADES, SCORES
from rulesets.srpg.legality import point_limit
from rulesets.srpg.ranges import BANDS, FARTHEST, HINDRANCES
from rulesets.srpg.rules import Rules
from rulesets.srpg.rulings import RULINGS, health_formula, house_rules

ROLLS = Hint(
    "A roll is a pool of d6, the ordinary six-sided die. Each one at or above the target is a "
    "success, and a pool of 0 or fewer has none. Each level of an ability that applies adds or "
    "removes a die."
)

ATTACKS = [
    Entry(
        "Melee",
        "Roll Melee Attack dice against your weapon's Attack. The defender rolls Melee Defense "
        "against their weapon's Defense, less a die for each opponent after the first this round. "
        "A second weapon adds its complementary dice. More successes than the defender is a hit, "
        "and the difference is the net. Someone with no melee weapon fights as Unarmed.",
    ),
    Entry(
        "Ranged",
        "Roll Ranged Attack + Accuracy dice against the Difficulty. The defender rolls Ranged "
        "Defense against 8 − Difficulty, less a die for each attack after the first this round. "
        "Difficulty 7 or more cannot hit unless the GM allows it, nor can a shot beyond Range. The "
        "GM may stretch the bands for a skilled user of a long-ranged weapon.",
    ),
]

MOUNTED = Entry(
    "Mounted",
    "A rider has +1 Melee Attack and Defense against someone on foot or on a much smaller "
    "mount, and may use the mount's Strength when charging. Shooting from a moving mount is at "
    "−2 dice when thrown and −4 otherwise; the GM may halve that at a slow pace.",
)


def _combat(rules: Rules) -> list[Entry]:
    switches = rules.switches
    slow = "gives no action" if switches.negative_initiative == "skip" else "acts in phase 0"
    initiative = Entry(
        "Initiative",
        "Each 6-second round, roll 1d6 + Reflexes; the GM's characters may take Reflexes + 3. "
        "Phases count down to 0, equal scores act together, and anyone may wait for a later phase. "
        f"A score below 0 {slow}.",
    )
    damage = Entry(
        "Damage",
        "Roll the net in dice against the weapon's Damage, adding Strength dice in melee. A throw "
        f"adds half of Strength, rounded down, as {switches.thrown_strength}. A defender in armor "
        "rolls Constitution against its rating. The difference is lost from Health.",
    )
    return [initiative, *ATTACKS, damage, MOUNTED]


def reference(rules: Rules) -> Reference:
    meanings = [(f"{title(key)} ({c.short})", c.meaning) for key, c in CHARACTERISTICS.items()]
    formulas = [
        (title(key), f"({' + '.join(CHARACTERISTICS[each].short for each in of)}) ÷ {len(of)}")
        for key, of in DERIVED.items()
    ]
    grades = [(f"{2 * n + 1}–{2 * n + 2}", name) for n, name in enumerate(GRADES)]
    distances = [(f"Up to {metres} m", difficulty) for metres, difficulty in BANDS.items()]
    conditions = [(name, f"+{n}") for kind in HINDRANCES.values() for name, n in kind.items()]
    limit = point_limit(rules)
    budget = "There is no budget" if limit is None else f"They may total {limit} at creation"
    sections = [
        Section(
            "characteristics",
            "Characteristics",
            [
                Hint(f"Each runs from 0 to 10. {budget}; an average character totals 36."),
                table(["Characteristic", "Meaning"], meanings),
                table(["Score", "Called"], enumerate(SCORES)),
            ],
        ),
        Section(
            "derived",
            "Derived values",
            [
                table(["Value", "Rounded down"], formulas),
                Hint(f"{health_formula(rules)}.", True),
            ],
        ),
        Section(
            "abilities",
            "Abilities",
            [
                Hint(
                    "Players write their own, positive or negative. The GM may add one at any time."
                ),
                table(["Level", "Called"], grades),
            ],
        ),
        Section("rolls", "Rolls", [ROLLS]),
        Section(
            "combat",
            "Combat",
            [
                Prose(_combat(rules)),
                table(["Distance", "Difficulty"], [*distances, ("Farther", FARTHEST)]),
                table(["Condition", "Difficulty"], conditions),
            ],
        ),
        Section(
            "gear", "Gear", [Hint("Lower ratings are better."), gear_table(rules.shop.values())]
        ),
    ]
    return Reference(sections, RULINGS, house_rules(rules))
