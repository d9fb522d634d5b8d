"""The nine stats, and the tables of advancement."""

from typing import NamedTuple


class Stat(NamedTuple):
    short: str
    area: str
    meaning: str


STATS = {
    "strength": Stat("ST", "Body", "Muscle."),
    "agility": Stat("AG", "Body", "Coordination and shooting."),
    "endurance": Stat("EN", "Body", "Stamina: Hit Points, Wounds and Physical energy."),
    "intelligence": Stat("IN", "Mind", "Mental force."),
    "cunning": Stat("CN", "Mind", "Recall and calculation."),
    "willpower": Stat("WP", "Mind", "Mental stamina: Mental energy."),
    "power": Stat("PW", "Spirit", "Spiritual force."),
    "manipulation": Stat("MN", "Spirit", "Spiritual control and faith, not persuasion."),
    "essence": Stat("ES", "Spirit", "Spiritual stamina: Spiritual energy."),
}
AREAS = {
    area: [key for key in STATS if STATS[key].area == area] for area in ("Body", "Mind", "Spirit")
}
# The part that each stat plays in its area, in the order of `AREAS`. The names are ours.
ROLES = ("Force", "Control", "Reserve")
ENERGIES = {"physical": "endurance", "mental": "willpower", "spiritual": "essence"}

LEAST_STAT = 1
SKILLS_IN_A_PROFESSION = 3
TOP_SUB_PROFESSION_LEVEL = 5


def exp_gained(level: int) -> int:
    return level + 4


def skill_cost(level: int) -> int:
    """Like the next two, the price of the one step that reaches `level`."""
    return 2 * level + 2


def main_profession_cost(level: int) -> int:
    return 4 * level + 4


def sub_profession_cost(level: int) -> int:
    return 4 * level + 8


def skills_due(level: int) -> int:
    """A free skill comes at levels 1, 4, 7 and so on."""
    return 1 + (max(1, level) - 1) // 3


def ability_levels(level: int) -> list[int]:
    """The levels so far at which an ability came: the first, and every even one."""
    return [1, *range(2, level + 1, 2)]
