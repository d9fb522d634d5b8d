"""Weapons and armor. The game's own appendix is missing, so every figure is house."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rulesets.core import gear
from rulesets.core.gear import Gear, Thing
from rulesets.core.shape import Count, Number
from rulesets.core.words import dotted, signed, slug


def _rating(default: int, title: str) -> Any:
    lower = "A die succeeds at this or above, so lower is better."
    return Field(default=default, ge=1, le=7, title=title, description=lower)


class Weapon(Gear):
    damage: int = _rating(4, "Damage")


class Melee(Weapon):
    kind: Literal["melee_weapon"] = "melee_weapon"
    attack: int = _rating(4, "Attack")
    defense: int = _rating(5, "Defense")
    complementary_attack: Count = Field(
        default=0, title="Complementary Attack", description="Dice that it adds as a second weapon."
    )
    complementary_defense: Count = Field(
        default=0, title="Complementary Defense", description="The same, when defending."
    )
    charges: bool = Field(default=False, title="Can charge from a mount")

    @property
    def facts(self) -> str:
        extra = (self.complementary_attack, self.complementary_defense)
        return dotted(
            f"Attack {self.attack}+",
            f"Defense {self.defense}+",
            f"Damage {self.damage}+",
            "As a second weapon +{} Attack, +{} Defense dice".format(*extra) if any(extra) else "",
            "Charges" if self.charges else "",
        )


class Ranged(Weapon):
    kind: Literal["ranged_weapon"] = "ranged_weapon"
    accuracy: Number = Field(default=0, title="Accuracy", description="Dice added to the attack.")
    range: Count = Field(default=50, title="Range in metres")
    thrown: bool = Field(default=False, title="Thrown")

    @property
    def stacks(self) -> bool:
        return self.thrown

    @property
    def facts(self) -> str:
        return dotted(
            f"Accuracy {signed(self.accuracy)}",
            f"Damage {self.damage}+",
            f"Range {self.range} m",
            "Thrown" if self.thrown else "",
        )


class Armor(Gear):
    kind: Literal["armor"] = "armor"
    rating: int = _rating(6, "Rating")

    @property
    def facts(self) -> str:
        return f"Rating {self.rating}+"


class Item(gear.Item):
    custom: Annotated[Melee | Ranged | Armor | Thing, Field(discriminator="kind")] | None = None


def _melee(name: str, attack: int, defense: int, damage: int, extra: tuple[int, int]) -> Melee:
    return Melee(
        name=name, attack=attack, defense=defense, damage=damage, house=True,
        complementary_attack=extra[0], complementary_defense=extra[1], charges=name == "Lance",
    )  # fmt: skip


UNARMED = _melee("Unarmed", 5, 5, 5, (0, 0))

_GEAR = [
    UNARMED,
    _melee("Knife", 4, 6, 5, (1, 0)),
    _melee("Sword", 4, 4, 4, (1, 1)),
    _melee("Axe", 4, 5, 3, (1, 0)),
    _melee("Spear", 3, 5, 4, (0, 0)),
    _melee("Lance", 4, 6, 3, (0, 0)),
    _melee("Shield", 6, 3, 6, (0, 2)),
    Ranged(name="Bow", accuracy=0, damage=3, range=100, house=True),
    Ranged(name="Crossbow", accuracy=1, damage=3, range=80, house=True),
    Ranged(name="Pistol", accuracy=0, damage=3, range=50, house=True),
    Ranged(name="Rifle", accuracy=1, damage=2, range=300, house=True),
    Ranged(name="Throwing Knife", accuracy=0, damage=5, range=15, thrown=True, house=True),
    Ranged(name="Javelin", accuracy=-1, damage=4, range=30, thrown=True, house=True),
    Armor(name="Leather", rating=6, house=True),
    Armor(name="Mail", rating=5, house=True),
    Armor(name="Plate", rating=4, house=True),
]

GEAR: dict[str, Gear] = {slug(each.name): each for each in _GEAR}
