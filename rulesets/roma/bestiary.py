"""What the arena sends in. The game names the Minotaur and the Frost Giant, but no numbers."""

from typing import Any

from rulesets.core.creatures.bestiary import Creature
from rulesets.core.gear import Thing
from rulesets.roma.catalog import STATS
from rulesets.roma.gear import Weapon

TRIDENT = Weapon(name="Trident", skill="spear", action_points=5, least=4, most=9, house=True)
SICA = Weapon(name="Sica", skill="dagger", action_points=4, least=4, most=8, house=True)


def _person(*stats: int, **more: Any) -> dict[str, Any]:
    return dict(zip(STATS, stats, strict=True)) | more


def _beast(*stats: int, attack: tuple[str, int, int, int], **more: Any) -> dict[str, Any]:
    own = dict(zip(("attack", "least", "most", "cost"), attack, strict=True))
    return _person(*stats, non_human=True, **own, **more)


CREATURES = [
    Creature(
        "Condemned prisoner", "chain", "Sent in with a knife and no training.",
        "Hangs back, then rushes in all at once. Yields at the first wound.",
        _person(5, 6, 5, 5, 6, 5), ["dagger"],
    ),
    Creature(
        "Legionary", "standard", "Twenty years of drill behind a big shield.",
        "Stays beside a comrade, blocks, and stabs once a round.",
        _person(7, 6, 7, 7, 6, 6, sword=3, block=2, throwing=1, renown=10),
        ["gladius", "shield", "mail", "javelin"], 12,
    ),
    Creature(
        "Murmillo", "helm", "The fish-crested heavy: sword, shield and patience.",
        "Walks forward behind the shield, and lets the foe tire.",
        _person(8, 6, 8, 7, 5, 6, sword=3, block=3, renown=30), ["gladius", "shield", "mail"], 20,
    ),
    Creature(
        "Retiarius", "trident", "Net and trident, and nothing to hide behind.",
        "Keeps two metres off, dodges, and grapples with the net.",
        _person(6, 8, 6, 8, 6, 7, spear=3, dodge=2, renown=20),
        [TRIDENT, Thing(name="Weighted net")], 15,
    ),
    Creature(
        "Thraex", "sica", "A Thracian with a hooked blade that reaches round a shield.",
        "Gets close, and cuts as often as the action points allow.",
        _person(7, 8, 6, 7, 6, 6, dagger=3, dodge=1, block=1, renown=20),
        [SICA, "shield", "leather"], 15,
    ),
    Creature(
        "Hoplomachus", "spear", "Armed like the Greeks of old.",
        "Holds the foe at the spear's point, and gives ground slowly.",
        _person(7, 7, 7, 7, 6, 6, spear=3, block=2, renown=25), ["spear", "shield", "leather"], 18,
    ),
    Creature(
        "Sagittarius", "bow", "An archer from the eastern frontier.",
        "Shoots, and spends what is left on getting further away.",
        _person(6, 8, 5, 8, 6, 6, bow=3, dodge=1, renown=15), ["bow", "leather"], 10,
    ),
    Creature(
        "Wolf", "wolf", "Starved for three days before the games.",
        "Goes with the pack for whoever is already bleeding.",
        _beast(5, 7, 5, 7, 2, 4, attack=("Bite", 4, 8, 6), unarmed=1),
    ),
    Creature(
        "Boar", "boar", "Low, fast and too angry to die.",
        "Charges the nearest foe in a straight line, and never yields.",
        _beast(7, 6, 8, 6, 2, 3, attack=("Tusks", 4, 8, 5), hide=1),
    ),
    Creature(
        "Lion", "lion", "The crowd's favourite, shipped from Numidia.",
        "Stalks along the wall, then springs on the one who looks away.",
        _beast(8, 8, 7, 8, 3, 8, attack=("Claws", 4, 8, 6), unarmed=1),
        [Thing(name="Lion skin", price=40)],
    ),
    Creature(
        "Bear", "bear", "A Caledonian, taller than a man when it stands.",
        "Grapples whoever hurt it last, and does not let go.",
        _beast(9, 6, 10, 6, 3, 4, attack=("Paws", 4, 8, 6), unarmed=1, hide=1),
        [Thing(name="Bear skin", price=25)],
    ),
    Creature(
        "Minotaur", "labrys", "One of the few that the Empire holds, and it knows its worth.",
        "Charges the strongest foe, and finishes one before starting on the next.",
        _person(11, 7, 11, 7, 4, 5, non_human=True, axe=3, hide=1, renown=80),
        [Weapon(name="Labrys", skill="axe", action_points=6, least=5, most=10, grip=2,
                strength=9, house=True)],
    ),
    Creature(
        "Frost Giant", "snowflake", "There is exactly one, and the Emperor keeps him on ice.",
        "Slow to move, and ends a fighter with each blow that lands.",
        _person(14, 5, 14, 8, 5, 6, non_human=True, hammer=3, hide=2, renown=200),
        [Weapon(name="Pine trunk", skill="hammer", action_points=5, least=6, most=12, grip=2,
                strength=12, house=True)],
    ),
]  # fmt: skip
