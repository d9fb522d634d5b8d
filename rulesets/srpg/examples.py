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
        "dragon", "A character can be any creature. This one is young, and vain.", "Emberwing",
        "Dragon", (7, 3, 5, 6, 4, 5, 4, 3, 3),
        {"Natural fighter": 3, "Fiery breath": 3, "Vain": -3},
    ),
]  # fmt: skip
