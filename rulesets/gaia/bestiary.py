"""Foes for a world of guns and elemental magic. The game prints only the Golem: these are house."""

from typing import Any

from rulesets.core.creatures.bestiary import Creature
from rulesets.core.gear import Thing


def _levels(body: int, mind: int, **more: Any) -> dict[str, Any]:
    named = {f"known_{k}" if isinstance(e, list) else k: e for k, e in more.items()}
    return {"body": body, "mind": mind, **named}


CREATURES = [
    Creature(
        "Street thug", "club", "Muscle by the hour, and not much of it.",
        "Picks on whoever looks weakest, and runs once badly hurt.",
        _levels(4, 3, melee=1), ["club"], 10,
    ),
    Creature(
        "Wolf", "wolf", "Lean, grey and never alone.",
        "Circles with the pack, then all go for one straggler.",
        _levels(4, 4, melee=3, dodge=2, attack="Bite", damage=8),
    ),
    Creature(
        "Giant spider", "spider", "As wide as a cart, and quite silent.",
        "Drops from above on the last in line.",
        _levels(4, 5, melee=4, dodge=1, attack="Fangs", damage=12, hide=10),
        [Thing(name="Spider silk", price=60)],
    ),
    Creature(
        "Bandit gunman", "pistol", "A highway robber with a stolen pistol.",
        "Shoots from cover, and gives up when the leader falls.",
        _levels(4, 4, health=1, ranged=2, dodge=1), ["heavy_pistol", "reinforced_robes"], 35,
    ),
    Creature(
        "Town guard", "shield", "Drilled, bored and better armored than you.",
        "Holds the line, blocks, and shouts for more guards.",
        _levels(5, 3, health=1, melee=2, block=2),
        ["broadsword", "small_shield", "rough_leather"], 20,
    ),
    Creature(
        "Cave bear", "bear", "Half a ton of bad temper.",
        "Mauls whoever hurt it last.",
        _levels(8, 2, health=3, melee=1, skills=["strength"], attack="Claws", damage=10, hide=15),
        [Thing(name="Bear pelt", price=120)],
    ),
    Creature(
        "Sniper", "crosshair", "A glint on a far roof.",
        "Aims for a turn, shoots the caster, and moves on.",
        _levels(3, 6, health=1, ranged=4, dodge=2, focus_damage=1, skills=["aim"]),
        ["sniper_rifle", "reinforced_robes"], 80,
    ),
    Creature(
        "Ronin", "sword", "A masterless sword, for sale to anyone.",
        "Calls out the best fighter, and parries until there is an opening.",
        _levels(6, 4, health=2, melee=4, block=3, focus_damage=1, skills=["double_attack"]),
        ["katana", "rough_leather"], 60,
    ),
    Creature(
        "Rogue magi", "star", "Cast out of the college, and still taking notes.",
        "Keeps far off and throws Bolts until the mana runs dry.",
        _levels(3, 7, mana=3, health=1, dodge=2, elements=["darkness"],
                spells=["create_manipulate", "deflect", "dispel", "bolt", "force_armor"]),
        ["wooden_staff", "reinforced_robes"], 150,
    ),
    Creature(
        "Fire elemental", "flame", "A bonfire that has got up and walked.",
        "Hurls Bolts, then wades in burning. It will not cross water.",
        _levels(6, 6, mana=2, health=2, melee=3, dodge=2, elements=["fire"],
                spells=["create_manipulate", "bolt", "self_centered_aoe"],
                attack="Burning touch", damage=15),
        [Thing(name="Everwarm cinder", price=200)],
    ),
    Creature(
        "Earth elemental", "mountain", "A hillside with a grudge.",
        "Walks straight at the nearest foe, and never dodges in time.",
        _levels(10, 2, health=4, melee=1, elements=["earth"], spells=["create_manipulate"],
                skills=["strength"], attack="Stone fists", damage=10, hide=60),
        [Thing(name="Heartstone", price=300)],
    ),
    Creature(
        "Storm drake", "dragon", "It nests in thunderheads, and hunts airships.",
        "Opens with Bolts from the air, and lands to finish the fallen.",
        _levels(11, 8, mana=3, health=8, melee=4, dodge=1, focus_damage=2, elements=["wind"],
                spells=["create_manipulate", "bolt", "bolt_aoe", "flight"], skills=["strength"],
                attack="Talons", damage=20, hide=80),
        [Thing(name="Drake scales", price=900)], 500,
    ),
]  # fmt: skip
