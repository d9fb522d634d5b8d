"""The rules page."""

from rulesets.core.reference import Reference, table
from rulesets.core.sheet import Entry, Hint, Prose, Section
from rulesets.core.words import count, signed, title
from rulesets.soar.catalog import (
    AREAS,
    ROLES,
    STATS,
    TOP_SUB_PROFESSION_LEVEL,
    exp_gained,
    main_profession_cost,
    skill_cost,
    sub_profession_cost,
)
from rulesets.soar.checks import GREATEST_HANDICAP, roll_needed
from rulesets.soar.rules import Rules
from rulesets.soar.rulings import RULINGS, house_rules, stat_price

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
]

CHECK_LEVELS = {
    "stat_plus_skill": "the governing stat + the skill's level",
    "stat": "the governing stat alone",
    "higher": "the governing stat or the skill's level, whichever is higher",
}

CHAPTERS = Entry(
    "Parts, Chapters and Scenes",
    "A Part spans several levels, and a Chapter is one sitting. Closing a Chapter levels the "
    "party, though the Narrator, as this game calls the GM, may leave someone out.",
)

LEVELS = [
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


def _derived(rules: Rules) -> list[Entry]:
    switches = rules.switches
    per_level = "" if switches.energy_per_level == 1 else f"{switches.energy_per_level} × "
    return [
        Entry(
            "Hit Points",
            f"{switches.hit_points_per_endurance} × Endurance + "
            f"{switches.hit_points_per_level} × level.",
            house=True,
        ),
        Entry("Wounds", f"Endurance ÷ {switches.endurance_per_wound}, rounded up.", house=True),
        Entry(
            "Energies", f"Endurance, Willpower and Essence, each + {per_level}level.", house=True
        ),
        Entry("Initiative", "Agility.", house=True),
    ]


def _gear(rules: Rules) -> Entry:
    tools = count(max(0, rules.switches.tool_limit), "tool")
    return Entry(
        "Gear",
        f"Slots for head, body, each hand, feet and five other items, and for {tools} at hand even "
        "in a fight. The rest is in the pack. Nothing has weight, and money is counted in "
        f"{rules.switches.currency}.",
    )


def _experience(rules: Rules) -> Entry:
    buys = (
        "Skill Points (SP), which pay for skills and professions alike"
        if rules.switches.profession_pool == "sp"
        else "Skill Points (SP) or Profession Points (PP), named before the roll"
    )
    return Entry(
        "Experience (EXP)",
        f"1 EXP buys 1d6 of {buys}. Trainers sell the same dice. EXP also raises stats, each step "
        f"for {stat_price(rules)} (house).",
    )


def reference(rules: Rules) -> Reference:
    stats = [
        (f"{title(key)} ({STATS[key].short})", f"{area}, {role.lower()}", STATS[key].meaning)
        for area, keys in AREAS.items()
        for key, role in zip(keys, ROLES, strict=True)
    ]
    switches = rules.switches
    points = Hint(
        f"{max(0, switches.stat_points)} points, each stat from 1 to {switches.stat_maximum}.", True
    )
    checking = Hint(
        f"Your number is {CHECK_LEVELS[switches.check_level]}. Take away the difficulty, or the "
        f"opponent's number, and halve it, rounding {switches.rounding.replace('_', ' ')}: that is "
        "the handicap, kept within ±5. Roll 1d10 (a ten-sided die) + handicap: 5 or more succeeds. "
        "Anyone may try a common skill untrained."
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
    each_step = Hint(
        "The EXP gained at each level, and the price of the one step that takes a skill, the main "
        "profession or a sub-profession to it."
    )
    costs = table(["Level", "EXP", "Skill", "Main", "Sub"], prices)
    sections = [
        Section("stats", "Stats", [points, table(["Stat", "Area", "Meaning"], stats)]),
        Section("creation", "Creation", [Prose([*CREATION, *_derived(rules), _gear(rules)])]),
        Section("checks", "Checks", [checking, table(["Handicap", "Roll needed"], needed)]),
        Section(
            "advancement",
            "Advancement",
            [Prose([CHAPTERS, _experience(rules), *LEVELS]), each_step, costs],
        ),
    ]
    return Reference(sections, RULINGS, house_rules(rules))
