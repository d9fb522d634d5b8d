"""The rules page."""

from rulesets.core.reference import Reference, gear_table, table
from rulesets.core.sheet import Entry, Hint, Prose, Section
from rulesets.core.words import title
from rulesets.roma.catalog import BUDGET_NAMES, RANKS, STATS, TRACK
from rulesets.roma.legality import rank_cost
from rulesets.roma.rules import Rules
from rulesets.roma.rulings import HOUSE_RULES, RULINGS

FORMULAS = [
    Entry("Damage shift", "+1 for each Strength above 6, and −1 for each below 5."),
    Entry("Action points", "7 at Dexterity 6, and 2 more or fewer a point. Armor caps them."),
    Entry(
        "Defense",
        "Constitution ÷ 2 + Armor Value + ½ per Block rank when holding a shield, rounded up.",
    ),
    Entry(
        "Chance to hit",
        "60 + 15 × (your Perception − their Dexterity) + 5 per rank in the weapon's skill − 5 per "
        "rank of their Dodge.",
    ),
    Entry(
        "Everything else",
        "Strength decides grappling. Intelligence spots an advantage, and helps to train, earn "
        "gold and take easy fights without losing renown. Charisma wins renown, mercy and "
        "arguments. The game gives no numbers, so the GM calls for a test.",
    ),
]

COMBAT = [
    Entry(
        "1. Spend action points",
        "1 for each metre moved, the weapon's cost to attack, 3 to dodge actively (−15 for the "
        "round), or 3 (house) to block actively with a shield (−5 per Block rank).",
    ),
    Entry("2. Roll to hit", "1d100 lower than the chance hits, so 60 lands 59 times in 100."),
    Entry("3. Roll damage", "Within the weapon's range, plus the damage shift."),
    Entry(
        "4. Wound",
        "Take away Defense. 0 or less glances. 1–2 is one step down the track, 3–4 two, and so on. "
        "Steps add up.",
    ),
    Entry(
        "Aimed blows, injuries, grapples, disarming and mercy",
        "They exist but have no numbers. The GM gives a modifier, and may record an injury with a "
        "penalty to a stat.",
    ),
]


def reference(rules: Rules) -> Reference:
    switches = rules.switches
    starting = Hint(
        f"All start at 6, with {switches.stat_points} points to add. Lowering one to 5 or 4 gives "
        "1 or 2 more. None starts below 4 or at 10, and only one may be 9. No human passes 10; a "
        "mythical creature or a spark of magic needs the GM's consent."
    )
    budgets = Hint(
        f"Two budgets that never mix: {switches.combat_points} combat points, and "
        f"{switches.noncombat_points} non-combat points plus 15 per Intelligence above 6. "
        "Languages starts at rank 1, and each further rank costs a flat 5."
    )
    stats = table(["Stat", "Decides"], [(title(key), text) for key, text in STATS.items()])
    ranks = [(rank, name, rank_cost("", rank)) for rank, name in enumerate(RANKS, 1)]
    skills = [
        Section(
            budget,
            f"{name} skills",
            [table(["Skill", "Use"], [(title(k), use) for k, use in rules.skills[budget].items()])],
        )
        for budget, name in BUDGET_NAMES.items()
    ]
    gear = Hint("Prices are the GM's. Too little Strength for an item is a warning, not a bar.")
    sections = [
        Section("stats", "Stats", [starting, stats]),
        Section("ranks", "Ranks", [budgets, table(["Rank", "Called", "Total cost"], ranks)]),
        *skills,
        Section("formulas", "Formulas", [Prose(FORMULAS)]),
        Section("fighting", "Combat", [Prose(COMBAT), table(["Wound track", "Effect"], TRACK)]),
        Section("gear", "Gear", [gear, gear_table(rules.gear.values())]),
    ]
    return Reference(sections, RULINGS, HOUSE_RULES)
