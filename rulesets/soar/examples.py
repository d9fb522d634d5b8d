from typing import Any

from rulesets.core.ruleset import Example
from rulesets.soar.catalog import STATS
from rulesets.soar.ideas import IDEAS


def _build(stats: tuple[int, ...], profession: str, skill: str, ability: str, flaw: str) -> Any:
    return {
        "stats": dict(zip(STATS, stats, strict=True)),
        "professions": [IDEAS.professions[profession].model_dump()],
        "skills": [IDEAS.skills[skill].model_dump()],
        "abilities": [IDEAS.abilities[ability].model_dump()],
        "flaws": [IDEAS.flaws[flaw].model_dump()],
    }


def _weapon(name: str, dice: str, stat: str, skill: str, hands: int, **more: int) -> Any:
    custom = {"name": name, "dice": dice, "stat": stat, "skill": skill, "hands": hands}
    return {"custom": {"kind": "weapon", **custom, **more}, "equipped": True}


EXAMPLES = [
    Example(
        "scout",
        "A quiet archer who reads the ground like a page.",
        {
            "name": "Lark Tanner",
            "details": {"age": "19", "race": "Human", "size": "Small"},
            "background": {
                "home": "A marsh village. The water rose, and I was the one sent for help."
            },
            "build": _build(
                (5, 8, 5, 4, 7, 5, 3, 4, 4), "scout", "search", "twin_shot", "tongue_tied"
            ),
            "items": [_weapon("Shortbow", "1d6", "agility", "Shoot", 2, range=50)],
        },
    ),
    Example(
        "soldier",
        "A veteran with a long sword and a short temper.",
        {
            "name": "Halden Rook",
            "details": {"age": "41", "race": "Human", "affiliations": "The Grey Company"},
            "background": {"want": "Back pay for every one of my old company."},
            "build": _build(
                (8, 6, 8, 4, 5, 5, 3, 2, 4), "soldier", "ride", "mighty_blow", "hot_headed"
            ),
            "items": [
                _weapon("Longsword", "1d8", "strength", "Swordplay", 1),
                {
                    "custom": {"kind": "armor", "name": "Mail shirt", "reduction": 2},
                    "equipped": True,
                },
            ],
        },
    ),
    Example(
        "mystic",
        "A wandering healer who cannot leave a mystery alone.",
        {
            "name": "Ione",
            "details": {"age": "63", "race": "Elf", "affiliations": "The Lantern Order"},
            "background": {"fear": "The visions stopped years ago. I have been guessing since."},
            "build": _build(
                (3, 4, 4, 5, 4, 5, 7, 7, 6), "mystic", "meditate", "mending_touch", "too_curious"
            ),
        },
    ),
]
