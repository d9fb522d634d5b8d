"""The switches that a GM can set, and the ideas on offer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from rulesets.core import ruleset
from rulesets.core.shape import Number, Shape
from rulesets.core.words import slug
from rulesets.srpg.catalog import IDEAS
from rulesets.srpg.character import Ability
from rulesets.srpg.gear import GEAR


class Switches(Shape):
    point_limit: Number | None = Field(
        default=None,
        title="Point limit",
        description="The most that the nine characteristics may total at creation.",
    )
    health_per_constitution: Number = Field(
        default=2, title="Health per Constitution", description="The game gives no formula (house)."
    )
    thrown_strength: Literal["dice", "successes"] = Field(
        default="dice",
        title="Strength on a throw",
        description="Half the thrower's Strength adds dice to the damage, or automatic successes.",
    )
    negative_initiative: Literal["phase_zero", "skip"] = Field(
        default="phase_zero",
        title="Initiative below 0",
        description="Acts in phase 0, or gets no action that round.",
    )


@dataclass(frozen=True)
class Rules(ruleset.Rules[Switches]):
    abilities: Mapping[str, Ability]


DEFAULTS = Rules(
    Switches(),
    GEAR,
    {slug(name): Ability(name=name, description=text) for name, text in IDEAS.items()},
)
