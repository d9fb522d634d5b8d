from rulesets.core.ruleset import Example
from rulesets.srpg.catalog import CHARACTERISTICS


def _example(
    key: str,
    blurb: str,
    name: str,
    form: str,
    scores: tuple[int, ...],
    abilities: dict[str, int],
    gear: tuple[str, ...] = (),
) -> Example:
    build = {
        "characteristics": dict(zip(CHARACTERISTICS, scores, strict=True)),
        "abilities": [{"name": each, "level": level} for each, level in abilities.items()],
    }
    items = [{"key": each, "equipped": True} for each in gear]
    character = {"name": name, "details": {"form": form}, "build": build, "items": items}
    return Example(key, blurb, character)


EXAMPLES = [
    _example(
        "knight", "Sword, shield and a bad knee.", "Dame Petra Voss", "Human",
        (5, 5, 4, 6, 3, 3, 5, 4, 3), {"Martial arts": 3, "Tactics": 1, "Bad knee": -1},
        ("sword", "shield", "mail"),
    ),
    _example(
        "detective", "A pistol, a long memory and no luck at all.", "Emeka Cole", "Human",
        (3, 5, 4, 3, 6, 6, 4, 4, 2), {"Detection": 3, "Shooting": 2, "Heavy sleeper": -1},
        ("pistol",),
    ),
    _example(
        "bandit", "A house creature: cheap trouble on any road.", "Bandit", "Human",
        (4, 4, 4, 3, 3, 4, 3, 2, 3), {"Stealth": 1}, ("axe", "bow", "leather"),
    ),
    _example(
        "wolf", "A house creature: fast, and never alone.", "Wolf", "Wolf",
        (4, 3, 6, 3, 2, 6, 3, 2, 3), {"Natural fighter": 2, "Keen nose": 3},
    ),
    _example(
        "horse", "A house creature: a mount for a rider.", "Horse", "Horse",
        (7, 1, 5, 6, 1, 4, 2, 3, 3), {"Tireless runner": 3, "Skittish": -2},
    ),
    _example(
        "dragon", "A house creature: bring friends.", "Dragon", "Dragon",
        (10, 5, 6, 10, 7, 7, 8, 6, 5), {"Natural fighter": 4, "Fiery breath": 6, "Vain": -3},
        ("plate",),
    ),
]  # fmt: skip
