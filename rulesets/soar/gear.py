"""Gear is all player-written. What it is made of is house."""

from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from rulesets.core import gear
from rulesets.core.gear import Gear, Thing
from rulesets.core.shape import Count, Line
from rulesets.core.words import dotted, title
from rulesets.soar import own_dice

StatKey = Literal[
    "strength", "agility", "endurance", "intelligence", "cunning", "willpower", "power",
    "manipulation", "essence",
]  # fmt: skip


class Weapon(Gear):
    kind: Literal["weapon"] = "weapon"
    dice: Line = Field(default="1d6", title="Damage dice", description="What a hit deals (house).")
    stat: StatKey = Field(default="strength", title="Stat", description="It attacks with this.")
    skill: Line = Field(
        default="", title="Skill", description="The name of the skill that wields it."
    )
    hands: Literal[1, 2] = Field(default=1, title="Hands")
    range: Count = Field(default=0, title="Range in metres", description="0 for melee.")

    @field_validator("dice")
    @classmethod
    def _rolls(cls, dice: str, info: ValidationInfo) -> str:
        return own_dice.checked(dice, info)

    @property
    def facts(self) -> str:
        two_hands = "Two hands" if self.hands == 2 else ""
        reach = f"Range {self.range:,} m" if self.range else ""
        return dotted(f"Damage {self.dice}", title(self.stat), self.skill, reach, two_hands)


class Armor(Gear):
    kind: Literal["armor"] = "armor"
    reduction: Count = Field(
        default=1, title="Damage reduction", description="Taken off every hit (house)."
    )

    @property
    def facts(self) -> str:
        return f"Damage reduction {self.reduction}"


class Item(gear.Item):
    custom: Annotated[Weapon | Armor | Thing, Field(discriminator="kind")] | None = None


UNARMED = Weapon(name="Unarmed", dice="1d4", house=True)
