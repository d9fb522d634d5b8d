"""Weapons, armor and shields."""

from typing import Annotated, Literal

from pydantic import Field

from rulesets.core import gear
from rulesets.core.gear import Gear, Thing
from rulesets.core.shape import Count, Few, Number
from rulesets.core.words import dotted, signed, slug

GOLD_PER_POINT = 20
RANGES = {"short": "50 ft", "long": "4 miles"}
USUAL_RANGE = "450 ft"

Trait = Literal[
    "accurate", "area", "concealable", "inaccurate", "long", "parry", "penetrating", "reach",
    "short", "slow", "spreading", "static", "throwable", "thrown", "trip", "two_handed",
]  # fmt: skip

TRAITS = {
    "Range": "Short reaches 50 ft and Long 4 miles. Any other ranged weapon reaches 450 ft.",
    "Accurate, Inaccurate": "+2 or −2 to hit.",
    "Area": "Everyone within a third of the weapon's damage, in metres, must defend. A successful "
    "defense still takes half, unless the GM allows an escape by flight, acrobatics "
    "or solid cover.",
    "Concealable": "Takes one hand and can be hidden under clothing.",
    "Parry": "Can be used to block.",
    "Penetrating": "Armor and shields stop only half of the damage.",
    "Reach": "Strikes at 6 ft and keeps foes away. If it is blocked, an attacker with the higher "
    "Body pushes the defender back to 5 ft.",
    "Spreading": "The defense roll is at −1. Every 15 weapon damage catches one more target who "
    "stands in line or close by.",
    "Shots N": "Fires for N rounds, then takes a round to reload.",
    "Slow": "Each attack takes one action of preparation first.",
    "Static": "Cannot be used on the move, and allows no defense rolls that round.",
    "Two-handed": "Takes both hands, so only a hands-free shield fits beside it.",
    "Body N": "Anyone may own it, but wielding it needs that much Body.",
    "Trip": "A tag with no rule of its own.",
    "Thrown": "Throwing uses up the stock, so there is no reloading (house).",
    "Throwable": "May be thrown as a Short ranged attack (house).",
}
# In a few words, for someone who is choosing a weapon.
GISTS = {
    "accurate": "+2 to hit",
    "area": "hits everyone nearby",
    "concealable": "can be hidden",
    "inaccurate": "−2 to hit",
    "parry": "can block",
    "penetrating": "armor stops only half",
    "reach": "strikes at 6 ft",
    "slow": "takes an action to prepare",
    "spreading": "harder to avoid, and can hit several",
    "static": "no moving or defending that round",
    "throwable": "can be thrown (house)",
    "thrown": "is used up (house)",
}


class Weapon(Gear):
    kind: Literal["weapon"] = "weapon"
    ranged: bool = Field(default=False, title="Ranged weapon")
    damage: Count = Field(default=5, title="Damage")
    two_handed_damage: Count | None = Field(
        default=None,
        title="Damage in two hands",
        description="For a weapon that can be held either way.",
    )
    both_barrels_damage: Count | None = Field(
        default=None, title="Damage with both barrels", description="For a double-barrelled gun."
    )
    shots: Count = Field(default=0, title="Shots", description="0 if it never needs reloading.")
    body: Count = Field(default=0, title="Body needed")
    traits: Few[Trait] = Field(
        default_factory=list,
        title="Traits",
        description=" ".join(f"{each.capitalize()}: {gist}." for each, gist in GISTS.items()),
    )

    @property
    def to_hit(self) -> int:
        return 2 * ("accurate" in self.traits) - 2 * ("inaccurate" in self.traits)

    @property
    def stacks(self) -> bool:
        return "thrown" in self.traits

    @property
    def range(self) -> str:
        return next((RANGES[trait] for trait in self.traits if trait in RANGES), USUAL_RANGE)

    @property
    def qualities(self) -> str:
        named = [each.replace("_", "-").capitalize() for each in self.traits if each not in RANGES]
        return dotted(
            f"Range {self.range}" if self.ranged else "",
            *named,
            f"Shots {self.shots}" if self.shots else "",
            f"Body {self.body}" if self.body else "",
        )

    @property
    def gist(self) -> str:
        meanings = [f"{each.capitalize()}: {GISTS[each]}." for each in self.traits if each in GISTS]
        return " ".join(filter(None, [self.description, *meanings]))

    @property
    def damages(self) -> str:
        if self.two_handed_damage is not None:
            return f"{self.damage}, or {self.two_handed_damage} in two hands"
        if self.both_barrels_damage is not None:
            return f"{self.damage}, or {self.both_barrels_damage} with both barrels"
        return str(self.damage)

    @property
    def facts(self) -> str:
        return dotted(f"Damage {self.damages}", self.qualities)


class Protection(Gear):
    """Armor or a shield: gear that wears out, and is priced by its points."""

    points: Count
    dodge: Number = Field(default=0, title="Dodge modifier")

    @property
    def cost(self) -> int:
        return GOLD_PER_POINT * self.points if self.price is None else self.price


class Armor(Protection):
    kind: Literal["armor"] = "armor"
    points: Count = Field(default=25, title="Armor protection")

    @property
    def facts(self) -> str:
        return dotted(f"Protection {self.points}", f"Dodge {signed(self.dodge)}")


class Shield(Protection):
    kind: Literal["shield"] = "shield"
    points: Count = Field(default=50, title="Durability")
    block: Number = Field(default=0, title="Block modifier")
    hands_free: bool = Field(default=False, title="Hands-free")

    @property
    def facts(self) -> str:
        return dotted(
            f"Durability {self.points}",
            f"Block {signed(self.block)}",
            f"Dodge {signed(self.dodge)}",
            "Hands-free" if self.hands_free else "",
        )


class Item(gear.Item):
    custom: Annotated[Weapon | Armor | Shield | Thing, Field(discriminator="kind")] | None = None
    # Points lost since the last repair, and the repairs that have lowered the maximum.
    wear: Count = 0
    repairs: Count = 0
    fired: Count = 0


def _melee(name: str, damage: int, *traits: Trait, **more: int | str) -> Weapon:
    return Weapon.model_validate({"name": name, "damage": damage, "traits": traits, **more})


def _ranged(name: str, damage: int, *traits: Trait, **more: int | str) -> Weapon:
    return _melee(name, damage, *traits, ranged=True, **more)


BARE_HANDS = Weapon(name="Bare hands", damage=0, house=True)

_GEAR = [
    _melee("Gauntlets", 5),
    _melee("Battle Axe", 10),
    _melee("Club", 5, "parry", description="Or a baton."),
    _melee("Wooden Staff", 4, "reach", "trip"),
    _melee("Metal Staff", 8, "reach", "trip"),
    _melee("Bokken", 5, "parry", two_handed_damage=10),
    _melee("Broadsword", 10, "parry"),
    _melee("Knife", 5, "concealable"),
    _melee("Naginata", 10, "reach", "trip"),
    _melee("Nunchaku", 5),
    _melee("Yari", 8, "reach", "throwable", description="A spear."),
    _melee("Whip", 5, "reach", "trip", "concealable"),
    _melee("Wakizashi", 10, "concealable", "parry"),
    _melee("Katana", 10, "parry", two_handed_damage=15),
    _melee("No-dachi", 15, "parry", two_handed_damage=20, body=7),
    _ranged("Crossbow", 10, "two_handed", "slow"),
    _ranged("Dai-kyu", 10, "two_handed", description="A longbow."),
    _ranged("Light Pistol", 5, "concealable", "short"),
    _ranged("Heavy Pistol", 10, "concealable", "short", body=4),
    _ranged("Hunting Rifle", 10, "two_handed"),
    _ranged("Sniper Rifle", 15, "two_handed", "accurate"),
    _ranged("Shotgun", 15, "two_handed", "spreading", "short", shots=6),
    _ranged(
        "Double-barreled Shotgun", 15, "two_handed", "spreading", "short",
        both_barrels_damage=30, shots=1, body=4,
    ),
    _ranged("Blaster Pistol", 8, "concealable", "penetrating"),
    _ranged("Blaster Rifle", 16, "two_handed", "penetrating"),
    _ranged(
        "Rocket Launcher", 30, "two_handed", "area", "inaccurate", "penetrating", "long", "slow",
        "static", shots=1, body=7,
    ),
    _ranged("Grenade", 15, "thrown", "area", "penetrating", "concealable", "short", shots=1),
    _ranged("Shuriken", 5, "thrown", "concealable", "short", shots=4),
    _ranged("Thrown Knife", 5, "thrown", "concealable", "short", shots=1),
    Armor(name="Reinforced Robes", points=15),
    Armor(name="Rough Leather", points=25, dodge=-2),
    Armor(name="Studded Leather", points=35, dodge=-4),
    Armor(name="Chain Mail", points=50, dodge=-6),
    Armor(name="Splint Mail", points=65, dodge=-8),
    Armor(name="Half Plate", points=80, dodge=-10),
    Armor(name="Full Plate", points=100, dodge=-12),
    Shield(name="Leather Bracers", points=15, block=-2, hands_free=True),
    Shield(name="Buckler", points=40, hands_free=True),
    Shield(name="Small Shield", points=50, block=1, dodge=-1),
    Shield(name="Kite Shield", points=65, block=2, dodge=-2),
    Shield(name="Tower Shield", points=75, block=4, dodge=-4),
]  # fmt: skip

GEAR: dict[str, Gear] = {slug(each.name): each for each in _GEAR}
