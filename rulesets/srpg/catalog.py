"""The characteristics, what their scores are called, and ideas for abilities."""

from typing import NamedTuple


class Characteristic(NamedTuple):
    short: str
    meaning: str


CHARACTERISTICS = {
    "strength": Characteristic("STR", "Muscle, and melee damage."),
    "dexterity": Characteristic("DEX", "Handwork and aim."),
    "agility": Characteristic("AGI", "Speed and suppleness."),
    "constitution": Characteristic("CON", "Resisting injury, illness and poison."),
    "intelligence": Characteristic("INT", "Reason and quick thinking."),
    "perception": Characteristic("PER", "Noticing things."),
    "willpower": Characteristic("WIL", "Discipline."),
    "charisma": Characteristic("CHA", "Presence and charm."),
    "luck": Characteristic("LCK", "How often chance takes your side."),
}

SCORES = (
    "Abyssal", "Useless", "Substandard", "Below Average", "Average", "Above Average", "Talented",
    "Legendary", "Superhuman", "Demigodly", "Godly",
)  # fmt: skip
AVERAGE = 4
HIGHEST = 10
AVERAGE_TOTAL = AVERAGE * len(CHARACTERISTICS)

# Each is the average of its characteristics, rounded down.
DERIVED = {
    "reflexes": ("dexterity", "agility", "intelligence", "perception"),
    "melee_attack": ("strength", "dexterity", "agility"),
    "melee_defense": ("dexterity", "agility", "constitution"),
    "ranged_attack": ("dexterity", "perception"),
    "ranged_defense": ("agility", "perception"),
}

GRADES = ("Minor", "Medium", "Major", "Great", "Superhuman")

IDEAS = {
    "Iron will": "Fear, pain and temptation slide off you.",
    "Toughness": "You keep going when others drop.",
    "Quick reflexes": "You move before you think.",
    "Natural fighter": "Claws, teeth or sheer instinct.",
    "Martial arts": "Trained to fight, armed or not.",
    "Shooting": "Bows or guns.",
    "Driving and piloting": "Anything with reins, wheels or wings.",
    "Computers": "Using them, and getting into them.",
    "Repairs": "Making broken things work.",
    "Stealth": "Going unnoticed.",
    "Detection": "Finding what is hidden.",
    "Tactics": "Reading a fight.",
    "Languages": "Understanding and being understood.",
    "History": "Knowing how it came to this.",
}


def score_name(score: int) -> str:
    return SCORES[score] if 0 <= score <= HIGHEST else ""


def grade(level: int) -> str:
    return GRADES[(abs(level) - 1) // 2] if 0 < abs(level) <= HIGHEST else ""
