"""Classes, the price list, skills and elements."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rulesets.core.words import title

SKILL_OR_SPELL_PRICE = 2
ELEMENT_PRICE = 2
SECOND_ELEMENT_MIND = 10
MAX_ELEMENTS = 2
STRENGTH_SLOTS = 2

ELEMENTS = ("fire", "water", "wind", "earth", "darkness", "light")


@dataclass(frozen=True)
class Class:
    name: str
    blurb: str
    # Body, Mind and the free levels.
    levels: Mapping[str, int]
    armor: str
    affinities: int
    spells: tuple[str, ...] = ()
    elements: int = 0
    fixed_weapon: str = ""
    extra_skill_slots: int = 0


CLASSES = {
    "magi": Class(
        "Magi",
        "Frail, with the most mana and room for spells.",
        {"body": 3, "mind": 5, "mana": 2},
        "reinforced_robes",
        affinities=1,
        spells=("create_manipulate", "deflect", "dispel", "telekinesis"),
        elements=1,
        fixed_weapon="wooden_staff",
    ),
    "battle_magi": Class(
        "Battle Magi",
        "A weapon in one hand and an element in the other.",
        {"body": 4, "mind": 4, "mana": 1, "health": 1},
        "reinforced_robes",
        affinities=1,
        spells=("create_manipulate", "deflect", "dispel"),
        elements=1,
    ),
    "fighter": Class(
        "Fighter",
        "Tough, and at home in close combat.",
        {"body": 5, "mind": 3, "health": 2, "melee": 1, "block": 1},
        "rough_leather",
        affinities=2,
    ),
    "ranged": Class(
        "Ranged",
        "A sharp-eyed shot with a bow or a gun.",
        {"body": 3, "mind": 5, "health": 1, "ranged": 1, "dodge": 1, "kensei": 1, "deception": 1},
        "rough_leather",
        affinities=1,
        extra_skill_slots=2,
    ),
}


class Purchase(NamedTuple):
    price: int
    # The attribute that a specialization stands under.
    under: str
    effect: str
    # Whether its levels add to a roll of 3d6 + that attribute.
    rolled: bool = True


PURCHASES = {
    "body": Purchase(3, "", "Melee, Block and Health. Above 3, each is a skill slot.", False),
    "mind": Purchase(3, "", "Shooting, Dodge and magic. Above 3, each is a spell slot.", False),
    "mana": Purchase(4, "", "Fuel for spells.", False),
    "melee": Purchase(2, "body", "+1 to melee attacks."),
    "focus_damage": Purchase(4, "body", "+5 damage on every weapon hit.", False),
    "block": Purchase(2, "body", "+1 to block, with a shield or a Parry weapon."),
    "health": Purchase(3, "body", "+25 Health.", False),
    "athletics": Purchase(1, "body", "+1 to acrobatics and sports."),
    "ranged": Purchase(2, "mind", "+1 to ranged attacks."),
    "dodge": Purchase(2, "mind", "+1 to dodge."),
    "deception": Purchase(1, "mind", "+1 to hide your body language."),
    "kensei": Purchase(
        2, "mind", "+1 to notice things and read people. Eases the −4 for aiming at one spot by 1."
    ),
    "memory": Purchase(1, "mind", "+1 to recall."),
    "artisan": Purchase(1, "mind", "+1 to crafts."),
    "wilderness_survival": Purchase(1, "mind", "+1 to live outdoors."),
}

SKILLS = {
    "quick_draw": "Ready a weapon fast. The game prints no effect, so it is the GM's call.",
    "aim": "Each turn spent aiming adds 2 to the attack, but you cannot move or defend.",
    "double_attack": "Strike with two weapons, or once at two nearby foes. Roll each attack.",
    "steady_hand": "Shooting on the move is at −1 instead of −4.",
    "ambidexterity": "Wield two one-handed weapons at once.",
    "weapon_affinity": "One more weapon affinity. Can be taken again.",
    "sprint": "Move half as fast again, up to Body × 6 mph.",
    "strength": "Lift half a ton, and deal +10 melee damage.",
}
REPEATABLE_SKILL = "weapon_affinity"
SKILLS_THAT_CHANGE_NO_NUMBER = ("quick_draw", "weapon_affinity")

SPELLINGS = {
    "dispell": "dispel",
    "telekenesis": "telekinesis",
    "telekenetic_mending": "telekinetic_mending",
    "bolt_straffe": "bolt_strafe",
    "weapon_afinity": "weapon_affinity",
    "nunchuku": "nunchaku",
    "chain_maile": "chain_mail",
    "splint_maile": "splint_mail",
    "tower_shiled": "tower_shield",
    "baton": "club",
}


def level_name(key: str) -> str:
    """Health and Mana name both a level and the pool that it buys."""
    return f"{title(key)} level" if key in ("health", "mana") else title(key)
