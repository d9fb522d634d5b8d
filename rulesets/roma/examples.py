from rulesets.core.ruleset import Example
from rulesets.roma.catalog import STATS


def _stats(*scores: int) -> dict[str, int]:
    return dict(zip(STATS, scores, strict=True))


def _equipped(*keys: str) -> list[dict[str, object]]:
    return [{"key": key, "equipped": True} for key in keys]


EXAMPLES = [
    Example(
        "murmillo",
        "Sword, shield and mail: slow, and very hard to hurt.",
        {
            "name": "Decimus Ferrox",
            "details": {"origin": "A disgraced legionary from Capua", "age": "34"},
            "build": {
                "stats": _stats(7, 7, 8, 7, 6, 5),
                "ranks": {"sword": 2, "block": 2, "threatening": 2, "crafting": 2},
                "languages": ["Latin"],
            },
            "items": _equipped("gladius", "shield", "mail"),
        },
    ),
    Example(
        "huntress",
        "A quick spear-fighter who is gone before the answer comes.",
        {
            "name": "Brenna",
            "details": {"origin": "Taken in northern Gaul", "age": "22"},
            "build": {
                "stats": _stats(6, 9, 6, 8, 6, 5),
                "ranks": {"spear": 2, "dodge": 2, "sneak": 2, "steal": 1, "languages": 3},
                "languages": ["Gaulish", "Latin", "Greek"],
            },
            "items": _equipped("spear", "leather"),
        },
    ),
    Example(
        "favorite",
        "Clever and adored. The crowd may yet save his life.",
        {
            "name": "Felix of Rhodes",
            "details": {"origin": "An actor with debts", "age": "27"},
            "build": {
                "stats": _stats(5, 7, 5, 7, 7, 9),
                "ranks": {"dagger": 2, "dodge": 2, "persuasion": 3, "etiquette": 1, "languages": 3},
                "languages": ["Greek", "Latin", "Egyptian"],
            },
            "items": _equipped("dagger", "leather"),
        },
    ),
]
