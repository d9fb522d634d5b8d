"""Weapons and protection. Nearly every figure is house: the game prints only four."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rulesets.core import gear
from rulesets.core.gear import Gear, Thing
from rulesets.core.shape import Count
from rulesets.core.words import count, dotted, slug, title

WeaponSkill = Literal["dagger", "sword", "hammer", "axe", "spear", "bow", "throwing", "unarmed"]

# Damage is rolled as a coin for each point of the range.
MAX_DAMAGE = 100


class Equipment(Gear):
    strength: Count = Field(
        default=0, title="Strength needed", description="Too little only warns."
    )

    @property
    def hands(self) -> int:
        return 0

    @property
    def weight(self) -> str:
        return f"Strength {self.strength}" if self.strength else ""


class Weapon(Equipment):
    kind: Literal["weapon"] = "weapon"
    skill: WeaponSkill = Field(default="sword", title="Skill")
    action_points: Count = Field(default=4, title="Action points to attack")
    least: int = Field(default=4, ge=0, le=MAX_DAMAGE, title="Least damage")
    most: int = Field(default=8, ge=0, le=MAX_DAMAGE, title="Most damage")
    grip: int = Field(default=1, ge=0, le=2, title="Hands")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.most < self.least:
            raise ValueError("must not have its most damage below its least")
        return self

    @property
    def hands(self) -> int:
        return self.grip

    @property
    def stacks(self) -> bool:
        return self.skill == "throwing"

    @property
    def facts(self) -> str:
        return dotted(
            f"{title(self.skill)} skill",
            f"Damage {self.least}–{self.most}",
            count(self.action_points, "action point"),
            "Two hands" if self.grip == 2 else "",
            self.weight,
        )


class Armor(Equipment):
    kind: Literal["armor"] = "armor"
    armor_value: Count = Field(default=1, title="Armor Value", description="Added to Defense.")
    most_action_points: Count | None = Field(default=None, title="Action points at most")

    @property
    def facts(self) -> str:
        cap = self.most_action_points
        limit = "" if cap is None else f"At most {count(cap, 'action point')}"
        return dotted(f"Armor Value {self.armor_value}", limit, self.weight)


class Shield(Equipment):
    kind: Literal["shield"] = "shield"
    armor_value: Count = Field(default=0, title="Armor Value")
    action_points: Count = Field(default=2, title="Action points lost")

    @property
    def hands(self) -> int:
        return 1

    @property
    def facts(self) -> str:
        return dotted(
            f"Armor Value {self.armor_value}" if self.armor_value else "",
            "+½ Defense per Block rank",
            count(-self.action_points, "action point"),
            self.weight,
        )


class Item(gear.Item):
    custom: Annotated[Weapon | Armor | Shield | Thing, Field(discriminator="kind")] | None = None


def _weapon(
    name: str, skill: WeaponSkill, cost: int, damage: tuple[int, int], hands: int, strength: int = 0
) -> Weapon:
    least, most = damage
    return Weapon(
        name=name, skill=skill, action_points=cost, least=least, most=most, grip=hands,
        strength=strength, house=True,
    )  # fmt: skip


UNARMED = _weapon("Unarmed", "unarmed", 3, (2, 4), hands=0)

_GEAR = [
    UNARMED,
    _weapon("Dagger", "dagger", 3, (3, 6), hands=1),
    _weapon("Gladius", "sword", 4, (4, 8), hands=1),
    _weapon("Spear", "spear", 5, (4, 9), hands=1),
    _weapon("Axe", "axe", 5, (5, 9), hands=1, strength=6),
    _weapon("Warhammer", "hammer", 7, (6, 12), hands=2, strength=7),
    _weapon("Bow", "bow", 5, (3, 7), hands=2),
    _weapon("Javelin", "throwing", 4, (3, 7), hands=1),
    Armor(name="Leather", armor_value=1, most_action_points=12),
    Armor(name="Mail", armor_value=2, most_action_points=9, strength=6, house=True),
    Armor(name="Segmented Plate", armor_value=3, most_action_points=7, strength=7, house=True),
    Shield(name="Shield", house=True),
]

GEAR: dict[str, Gear] = {slug(each.name): each for each in _GEAR}
