"""One foe for each leading area and weight. SOAR has no setting, so rename them to suit yours."""

from rulesets.core.creatures.bestiary import Creature
from rulesets.core.gear import Thing


def _is(area: str, weight: str, attack: str) -> dict[str, str]:
    return {"area": area, "weight": weight, "attack": attack}


CREATURES = [
    Creature(
        "Ruffian", "club", "One of many, and paid accordingly.",
        "Crowds one foe, and scatters when the odds turn.",
        _is("Body", "minion", "Rough blows"), [Thing(name="Loaded dice")], 3,
    ),
    Creature(
        "Duelist", "sword", "Fights for a living, and is still alive.",
        "Picks the best fighter, and will not be drawn off.",
        _is("Body", "equal", "Flurry"), [Thing(name="A letter of challenge")], 20,
    ),
    Creature(
        "Behemoth", "bull", "Whatever it is, there is a great deal of it.",
        "Flattens one foe at a time, the nearest first.",
        _is("Body", "boss", "Crushing charge"), [Thing(name="A trophy horn")], 100,
    ),
    Creature(
        "Lackey", "eye", "Watches, listens and reports.",
        "Harries from a distance, and runs to tell.",
        _is("Mind", "minion", "Dirty trick"), [Thing(name="A coded note")], 5,
    ),
    Creature(
        "Schemer", "mask", "Has already thought of that.",
        "Keeps out of reach, and goes for the one who leads.",
        _is("Mind", "equal", "Prepared trap"), [Thing(name="A ring of keys")], 30,
    ),
    Creature(
        "Mastermind", "crown", "The one that all the notes were for.",
        "Breaks the cleverest foe first, and always has a way out.",
        _is("Mind", "boss", "Master stroke"), [Thing(name="The plans")], 200,
    ),
    Creature(
        "Wisp", "flame", "A scrap of something that has not moved on.",
        "Drifts in swarms towards the strongest spirit.",
        _is("Spirit", "minion", "Chill"), [Thing(name="A faded keepsake")],
    ),
    Creature(
        "Zealot", "sun", "Believes, and it shows.",
        "Calls down wrath on unbelievers, and never yields.",
        _is("Spirit", "equal", "Wrath"), [Thing(name="A holy sign")], 10,
    ),
    Creature(
        "Ancient horror", "skull", "It was asleep, and somebody dug.",
        "Drains whoever meets its gaze, and does not follow past its threshold.",
        _is("Spirit", "boss", "Withering gaze"), [Thing(name="A relic")], 150,
    ),
]  # fmt: skip
