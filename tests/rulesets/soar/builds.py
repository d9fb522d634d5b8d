from tests.rulesets.helpers import character

STATS = (
    "strength", "agility", "endurance", "intelligence", "cunning", "willpower", "power",
    "manipulation", "essence",
)  # fmt: skip


def skill(**more):
    return {"name": "Climb", "stats": ["strength"], **more}


def profession(level=1, bought=(), skills=3):
    others = [skill(name=f"Craft {n}") for n in range(1, skills)]
    return {
        "name": "Scout",
        "level": level,
        "skills": [skill(name="Track", bought=bought), *others],
    }


def ability(**more):
    return {"name": "Leap", **more}


def stats(**changed):
    return dict.fromkeys(STATS, 5) | changed


def soar(*, rules=None, awards=None, items=None, overrides=None, **build):
    """A legal new character with every stat at 5, but for `build`. Rows have the ids 1, 2, 3."""
    usual = {
        "stats": stats(),
        "professions": [profession()],
        "skills": [skill()],
        "abilities": [ability()],
    }
    return character(
        "soar", usual | build, rules=rules, awards=awards, items=items, overrides=overrides
    )
