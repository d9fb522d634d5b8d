"""The rules page."""

from rulesets.core.reference import Reference, gear_table, table
from rulesets.core.sheet import Entry, Hint, Prose, Section
from rulesets.core.words import title
from rulesets.roma.blows import needing
from rulesets.roma.catalog import BUDGET_NAMES, RANKS, STAT_NAMES, STATS, TRACK
from rulesets.roma.legality import rank_cost
from rulesets.roma.rules import Rules
from rulesets.roma.rulings import RULINGS, house_rules
from rulesets.roma.values import BASE_CHANCE

INTELLIGENCE = {
    "above_six": "plus 15 per Intelligence above 6",
    "symmetric": "plus 15 per Intelligence above 6, or less 15 for each point below",
    "every_point": "plus 15 × Intelligence",
}
ADVANCEMENT = Hint(
    "The GM awards points to one budget or the other, and renown and gold. A sheet keeps those "
    "and the record of its bouts."
)


def _formulas(rules: Rules) -> list[Entry]:
    switches = rules.switches
    protection = "Armor Value + ½ per Block rank when holding a shield"
    defense = (
        f"(Constitution + {protection}) ÷ 2"
        if switches.defense == "half_sum"
        else f"Constitution ÷ 2 + {protection}"
    )
    return [
        Entry(
            "Damage shift",
            "Added to a weapon's damage: +1 for each Strength above 6, and −1 for each below "
            f"{switches.weak_below}.",
        ),
        Entry(
            "Action points",
            "7 at Dexterity 6, and 2 more or fewer a point. Armor caps them, and a shield then "
            "takes its cost.",
        ),
        Entry("Defense", f"{defense}, rounded up."),
        Entry(
            "Chance to hit",
            "60 + 15 × (your Perception − their Dexterity) + 5 per rank in the weapon's skill − 5 "
            "per rank of their Dodge.",
        ),
        Entry(
            "Everything else",
            "Strength decides grappling. Intelligence spots an advantage, and helps to train, earn "
            "gold and take easy fights without losing renown. Charisma wins renown, mercy and "
            "arguments. The game gives no numbers, so the GM calls for a test.",
        ),
    ]


def _combat(rules: Rules) -> list[Entry]:
    switches = rules.switches
    flat = "each value as likely" if switches.damage_roll == "flat" else "the middle most likely"
    return [
        Entry(
            "1. Spend action points",
            "1 for each metre moved, the weapon's cost to attack, 3 to dodge actively (−15 for the "
            f"round), or {switches.block_cost} (house) to block actively with a shield (−5 per "
            "Block rank).",
        ),
        Entry(
            "2. Roll to hit",
            f"Roll 1d100, a die from 1 to 100. At a chance of 60, {needing(rules, BASE_CHANCE)}.",
        ),
        Entry("3. Roll damage", f"Within the weapon's range, with {flat}. Add the damage shift."),
        Entry(
            "4. Wound",
            "Take away Defense. 0 or less glances. 1–2 is one step down the track, 3–4 two, and so "
            "on. Steps add up.",
        ),
        Entry(
            "Aimed blows, injuries, grapples, disarming and mercy",
            "They exist but have no numbers. The GM gives a modifier, and may record an injury "
            "with a penalty to a stat.",
        ),
    ]


def reference(rules: Rules) -> Reference:
    switches = rules.switches
    starting = Hint(
        f"All start at 6, with {max(0, switches.stat_points)} points to add. Lowering one to 5 or "
        "4 gives 1 or 2 more. None starts below 4 or at 10, and only one may be 9. No human passes "
        "10. A mythical creature or a spark of magic needs the GM's consent, and untrained magic "
        "is usually fatal."
    )
    budgets = Hint(
        f"Two budgets that never mix: {max(0, switches.combat_points)} combat points, and "
        f"{switches.noncombat_points} non-combat points "
        f"{INTELLIGENCE[switches.intelligence_bonus]}. "
        "Languages starts at rank 1, and each further rank costs a flat 5."
    )
    stats = table(["Stat", "Decides"], [(title(key), text) for key, text in STATS.items()])
    scores = table(["Score", "Is"], STAT_NAMES.items())
    ranks = [(rank, name, rank_cost("", rank)) for rank, name in enumerate(RANKS, 1)]
    skills = [
        Section(
            budget,
            f"{name} skills",
            [table(["Skill", "Use"], [(title(k), use) for k, use in rules.skills[budget].items()])],
        )
        for budget, name in BUDGET_NAMES.items()
    ]
    track = table(["Wound track", "Effect"], TRACK)
    gear = Hint("Prices are the GM's. Too little Strength for an item is a warning, not a bar.")
    sections = [
        Section("stats", "Stats", [starting, stats, scores]),
        Section("ranks", "Ranks", [budgets, table(["Rank", "Called", "Total cost"], ranks)]),
        *skills,
        Section("formulas", "Formulas", [Prose(_formulas(rules))]),
        Section("fighting", "Combat", [Prose(_combat(rules)), track]),
        Section("gear", "Gear", [gear, gear_table(rules.shop.values())]),
        Section("advancement", "Advancement", [ADVANCEMENT]),
    ]
    return Reference(sections, RULINGS, house_rules(rules))
