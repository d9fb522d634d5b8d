"""The rules page."""

from rulesets.core.reference import Reference, table
from rulesets.core.sheet import Entry, Hint, Prose, Section
from rulesets.core.words import signed, title
from rulesets.soar.catalog import (
    STATS,
    TOP_SUB_PROFESSION_LEVEL,
    exp_gained,
    main_profession_cost,
    skill_cost,
    sub_profession_cost,
)
from rulesets.soar.checks import GREATEST_HANDICAP, roll_needed
from rulesets.soar.rules import Rules
from rulesets.soar.rulings import HOUSE_RULES, RULINGS

CREATION = [
    Entry("Profession", "One, at level 1: a name for exactly three skills."),
    Entry("Skill", "One free-standing skill at level 1. Every skill names its governing stats."),
    Entry(
        "Ability",
        "One, with a name, a level and a description. It may have a stat requirement, dice that "
        "harm or heal, and one effect that can be taken in their place.",
    ),
    Entry(
        "Flaws",
        "They balance a character, and may be paired with an ability. They cost nothing (house).",
    ),
    Entry("Hit Points", "2 × (Endurance + level).", house=True),
    Entry("Wounds", "Endurance ÷ 2, rounded up.", house=True),
    Entry("Energies", "Endurance, Willpower and Essence, each + level.", house=True),
    Entry("Initiative", "Agility.", house=True),
    Entry(
        "Gear",
        "Slots for head, body, each hand, feet and five other items. Two tools are at hand even in "
        "a fight, and the rest is in the pack. Nothing has weight.",
    ),
]

ADVANCEMENT = [
    Entry(
        "Parts, Chapters and Scenes",
        "A Part spans several levels, and a Chapter is one sitting. Closing a Chapter levels the "
        "party, though the Narrator may leave someone out.",
    ),
    Entry(
        "Experience (EXP)",
        "1 EXP buys 1d6 of Skill Points (SP) or Profession Points (PP), named before the roll. "
        "Trainers sell the same dice. EXP also raises stats, each step for the new value (house).",
    ),
    Entry(
        "New skills",
        "One comes free at levels 1, 4, 7, 10 and so on. With consent, one may be retrained.",
    ),
    Entry(
        "Sub-professions",
        "Starting one costs 12, needs consent, and replaces raising the main profession at that "
        "level-up. It stops at level 5, though its skills can be raised alone.",
    ),
    Entry(
        "New abilities",
        "Every even level brings one of that level. At every fifth level, a weaker one may be "
        "exchanged for one of that level.",
    ),
]


def reference(rules: Rules) -> Reference:
    stats = [
        (f"{title(key)} ({stat.short})", stat.area, stat.meaning) for key, stat in STATS.items()
    ]
    switches = rules.switches
    points = Hint(
        f"{switches.stat_points} points, each stat from 1 to {switches.stat_maximum}.", True
    )
    checking = Hint(
        "The handicap is half the gap between your number and the difficulty, or the opponent's "
        "number, kept within ±5. Roll 1d10 + handicap: 5 or more succeeds. Anyone may try a "
        "common skill untrained."
    )
    handicaps = range(GREATEST_HANDICAP, -GREATEST_HANDICAP - 1, -1)
    needed = [(signed(each), roll_needed(each) or "none") for each in handicaps]
    prices = [
        (
            level,
            exp_gained(level),
            skill_cost(level),
            main_profession_cost(level),
            sub_profession_cost(level) if level <= TOP_SUB_PROFESSION_LEVEL else "–",
        )
        for level in range(2, 12)
    ]
    each_step = Hint("EXP gained, and the price of the one step that reaches each level.")
    costs = table(["Level", "EXP", "Skill", "Main", "Sub"], prices)
    sections = [
        Section("stats", "Stats", [points, table(["Stat", "Area", "Meaning"], stats)]),
        Section("creation", "Creation", [Prose(CREATION)]),
        Section("checks", "Checks", [checking, table(["Handicap", "Roll needed"], needed)]),
        Section("advancement", "Advancement", [Prose(ADVANCEMENT), each_step, costs]),
    ]
    return Reference(sections, RULINGS, HOUSE_RULES)
