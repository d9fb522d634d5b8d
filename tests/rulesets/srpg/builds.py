from tests.rulesets.helpers import character

CHARACTERISTICS = (
    "strength", "dexterity", "agility", "constitution", "intelligence", "perception", "willpower",
    "charisma", "luck",
)  # fmt: skip


def srpg(*, rules=None, awards=None, items=None, abilities=None, **scores):
    """Characteristics not named are 4, and those given as None are left out."""
    scores = dict.fromkeys(CHARACTERISTICS, 4) | scores
    chosen = {key: score for key, score in scores.items() if score is not None}
    build = {"characteristics": chosen, "abilities": abilities}
    return character("srpg", build, rules=rules, awards={"characteristics": awards}, items=items)
