"""The switches that a GM can set, and the ideas on offer."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from rulesets.core import ruleset
from rulesets.core.shape import MAX_NUMBER, Count, Line, Number, Shape
from rulesets.soar.ideas import IDEAS, Ideas


class Switches(Shape):
    stat_points: Number = Field(
        default=45,
        title="Stat points",
        description="Spread over the nine stats at creation (house).",
    )
    stat_maximum: Number = Field(
        default=10, title="Highest stat", description="The most that a stat may start at (house)."
    )
    rounding: Literal["toward_zero", "down"] = Field(
        default="toward_zero",
        title="Rounding the handicap",
        description="Toward zero turns −1.5 into −1, as the game's example does. Down gives −2.",
    )
    check_level: Literal["stat_plus_skill", "stat", "higher"] = Field(
        default="stat_plus_skill",
        title="What a check uses",
        description="The stat plus the skill's level, the stat alone, or the higher of the two.",
    )
    profession_pool: Literal["pp", "sp"] = Field(
        default="pp",
        title="Professions are paid in",
        description="Profession Points, or Skill Points. With Skill Points, PP do not exist.",
    )
    tool_limit: Number = Field(
        default=2, title="Tools", description="How many things can be kept at hand in a fight."
    )
    currency: Line = Field(default="coins", title="Currency", description="What money is called.")
    trainer_price: Number = Field(
        default=10, title="Trainer's price", description="What a trainer charges for a die (house)."
    )
    stat_price: Count = Field(
        default=1,
        title="Price of a stat",
        description="Raising a stat costs this many times its new value, in experience (house).",
    )
    hit_points_per_endurance: Count = Field(
        default=2,
        title="Hit Points per Endurance",
        description="The game gives no formula (house).",
    )
    hit_points_per_level: Count = Field(
        default=2, title="Hit Points per level", description="On top of Endurance's (house)."
    )
    endurance_per_wound: int = Field(
        default=2,
        ge=1,
        le=MAX_NUMBER,
        title="Endurance per Wound",
        description="A character can bear Endurance ÷ this, rounded up (house).",
    )
    energy_per_level: Count = Field(
        default=1, title="Energy per level", description="Added to each of the three (house)."
    )


@dataclass(frozen=True)
class Rules(ruleset.Rules[Switches]):
    ideas: Ideas


DEFAULTS = Rules(Switches(), {}, IDEAS)
