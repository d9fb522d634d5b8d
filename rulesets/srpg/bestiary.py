"""Creatures for any setting. The game's appendix of them is missing, so these are house."""

from typing import Any

from rulesets.core.creatures.bestiary import Creature
from rulesets.core.gear import Thing
from rulesets.srpg.catalog import CHARACTERISTICS


def _is(form: str, *scores: int, abilities: str, **more: Any) -> dict[str, Any]:
    scored = dict(zip(CHARACTERISTICS, scores, strict=True))
    return {"shape": form, **scored, "abilities": abilities, **more}


CREATURES = [
    Creature(
        "Bandit", "mask", "Cheap trouble on any road.",
        "Shoots from the trees, and closes in only with numbers.",
        _is("Human", 4, 4, 4, 3, 3, 4, 3, 2, 3, abilities="Stealth 1"),
        ["axe", "bow", "leather"], 8,
    ),
    Creature(
        "Wolf", "wolf", "Fast, and never alone.",
        "The pack pulls down one foe at a time.",
        _is("Wolf", 4, 3, 6, 3, 2, 6, 3, 2, 3, abilities="Natural fighter 2, Keen nose 3",
            attack="Bite", hits=4, wounds=4),
    ),
    Creature(
        "Horse", "horse", "A mount for a rider.",
        "Bolts from fire, and kicks whatever is behind it.",
        _is("Horse", 7, 1, 5, 6, 1, 4, 2, 3, 3, abilities="Tireless runner 3, Skittish -2",
            attack="Hooves", hits=5, wounds=4),
        [Thing(name="Saddle and bridle")],
    ),
    Creature(
        "Goblin", "dagger", "Small, spiteful and one of dozens.",
        "Stabs from behind, and flees from the front.",
        _is("Goblin", 2, 4, 5, 2, 3, 4, 2, 1, 4, abilities="Stealth 2, Cowardly -2"), ["knife"], 2,
    ),
    Creature(
        "Skeleton", "skull", "Still guarding something that was stolen long ago.",
        "Advances in step, and fights until it is broken.",
        _is("Undead", 4, 4, 3, 3, 1, 3, 8, 0, 2, abilities="Feels no pain 3"), ["sword", "shield"],
    ),
    Creature(
        "Giant spider", "spider", "The web across the path was not an accident.",
        "Waits overhead, and bites whoever is stuck.",
        _is("Spider", 5, 5, 7, 4, 1, 5, 3, 0, 3, abilities="Venom 3, Climbs anything 4",
            attack="Fangs", hits=4, wounds=3, hide=6),
    ),
    Creature(
        "Ogre", "club", "Hungry, and easily confused.",
        "Hits whoever shouted last.",
        _is("Ogre", 8, 3, 3, 8, 1, 3, 3, 1, 3, abilities="Toughness 3, Gullible -3", hide=6),
        ["axe"], 25,
    ),
    Creature(
        "Gangster", "pistol", "A sharp suit with a bulge in it.",
        "Shoots from behind the car, and leaves before the police come.",
        _is("Human", 4, 5, 4, 4, 3, 4, 4, 4, 4, abilities="Shooting 2, Threats 2"), ["pistol"], 60,
    ),
    Creature(
        "Soldier", "crosshair", "Trained, armored and in radio contact.",
        "Takes cover, and fires at whoever is in the open.",
        _is("Human", 5, 6, 5, 5, 4, 5, 5, 3, 3, abilities="Shooting 3, Tactics 2"),
        ["rifle", "knife", "mail"], 20,
    ),
    Creature(
        "Security robot", "robot", "Polite, plated and not open to argument.",
        "Warns once, then fires at the nearest intruder.",
        _is("Robot", 7, 5, 2, 7, 3, 7, 9, 0, 0, abilities="Sees in the dark 3, Literal-minded -3",
            hide=4),
        ["pistol", Thing(name="Power cell")],
    ),
    Creature(
        "Ghost", "ghost", "Cold air, and a grievance.",
        "Passes through walls to reach the one that it blames.",
        _is("Spirit", 3, 5, 8, 4, 4, 6, 7, 5, 1, abilities="Passes through walls 6, Dread 3",
            attack="Icy touch", hits=3, wounds=4, hide=4),
        [Thing(name="A tarnished locket")],
    ),
    Creature(
        "Dragon", "dragon", "Bring friends.",
        "Breathes on a crowd, then lands on whoever is still standing.",
        _is("Dragon", 10, 5, 6, 10, 7, 7, 8, 6, 5,
            abilities="Natural fighter 4, Fiery breath 6, Vain -3",
            attack="Claws and teeth", hits=3, wounds=3, hide=4),
        [Thing(name="A jewelled cup")], 2_000,
    ),
]  # fmt: skip
