"""Stats, skills and the wound track."""

from rulesets.core.sheet import Stage

AVERAGE = 6
LEAST_AT_CREATION = 4
MAX_AT_CREATION = 9
MAX_FOR_A_HUMAN = 10

POINTS_PER_RANK = 5
POINTS_PER_INTELLIGENCE = 15
LANGUAGES = "languages"

STATS = {
    "strength": "Damage shift, which is added to a weapon's damage. Grappling and heavy gear.",
    "dexterity": "Action points, which pay for moving and attacking. Lowers the chance to be hit.",
    "constitution": "Defense: how much of a blow you shrug off.",
    "perception": "Your chance to hit.",
    "intelligence": "Non-combat points, spotting a weakness, training and earning gold.",
    "charisma": "Renown, the crowd's mercy, and talk outside the arena.",
}
STAT_NAMES = {
    6: "average",
    7: "notable",
    8: "far above average",
    9: "exceptional",
    10: "the human peak",
}

SKILLS = {
    "combat": {
        "dagger": "+5 to hit with a dagger.",
        "sword": "+5 to hit with a sword.",
        "hammer": "+5 to hit with a hammer.",
        "axe": "+5 to hit with an axe.",
        "spear": "+5 to hit with a spear.",
        "bow": "+5 to hit with a bow.",
        "throwing": "+5 to hit with anything thrown.",
        "unarmed": "+5 to hit with fists and feet.",
        "dodge": "−5 to every chance to hit you.",
        "block": "+½ Defense with a shield, and −5 to be hit when you block actively.",
    },
    "noncombat": {
        "steal": "Lifting purses and picking locks.",
        "sneak": "Moving unseen and unheard.",
        "etiquette": "Behaving well among your betters.",
        "persuasion": "Winning people over.",
        "threatening": "Frightening them instead.",
        "crafting": "Making and mending things.",
        LANGUAGES: "One language a rank. The first is free.",
        "lore": "Scholarship and the occult.",
        "trading": "Knowing a price, and getting it.",
    },
}
# Only what a test's form starts from: the GM may call for any stat.
USUAL_STAT = {
    **dict.fromkeys(SKILLS["combat"], "perception"),
    **dict.fromkeys(("dodge", "block", "steal", "sneak"), "dexterity"),
    **dict.fromkeys(("etiquette", "persuasion", "threatening"), "charisma"),
    **dict.fromkeys(("crafting", LANGUAGES, "lore", "trading"), "intelligence"),
}
BUDGET_NAMES = {"combat": "Combat", "noncombat": "Non-combat"}

RANKS = (
    "dabbling", "amateur", "journeyman", "trained", "professional", "veteran", "elite",
    "world-class",
)  # fmt: skip

TRACK = (
    Stage("Healthy"),
    Stage("Lightly Wounded"),
    Stage("Wounded", "all stats −1"),
    Stage("Gravely Wounded", "all stats −2"),
    Stage("Unconscious"),
    Stage("Dead"),
)
LIGHTLY_WOUNDED, UNCONSCIOUS, DEAD = 1, 4, 5
WOUND_PENALTIES = (0, 0, -1, -2, -2, -2)
