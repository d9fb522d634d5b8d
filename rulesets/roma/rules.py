"""The switches that a GM can set, and the tables in force."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from rulesets.core import ruleset
from rulesets.core.shape import Count, Number, Shape
from rulesets.roma.catalog import SKILLS
from rulesets.roma.gear import GEAR


class Switches(Shape):
    stat_points: Number = Field(default=4, title="Stat points", description="Added to stats of 6.")
    combat_points: Number = Field(
        default=30, title="Combat points", description="For combat skills."
    )
    noncombat_points: Number = Field(
        default=30, title="Non-combat points", description="For other skills, before Intelligence."
    )
    intelligence_bonus: Literal["above_six", "symmetric", "every_point"] = Field(
        default="above_six",
        title="Intelligence bonus",
        description="Above six: 15 non-combat points for each point above 6. Symmetric: also −15 "
        "for each point below. Every point: 15 × Intelligence.",
    )
    weak_below: Literal[5, 6] = Field(
        default=5, title="Weak below", description="Damage drops by 1 for each Strength below this."
    )
    defense: Literal["half_constitution", "half_sum"] = Field(
        default="half_constitution",
        title="Defense",
        description="Whether only Constitution is halved, or the whole sum.",
    )
    hit_roll: Literal["under", "at_or_under"] = Field(
        default="under",
        title="Hit roll",
        description="Under: a chance of 60 hits 59 times in 100. At or under: exactly 60.",
    )
    damage_roll: Literal["coins", "flat"] = Field(
        default="coins",
        title="Damage roll",
        description="Coins: middling damage is the most likely. Flat: every value is as likely.",
    )
    block_cost: Count = Field(
        default=3,
        title="Cost of an active block",
        description="In action points. The game prices only the active dodge (house).",
    )
    reactions: bool = Field(
        default=True,
        title="Reactions",
        description="An active dodge or block can be paid for when attacked (house). If off, only "
        "on the fighter's own turn.",
    )
    always_one_attack: bool = Field(
        default=True,
        title="Always one attack",
        description="Whoever has spent nothing this round may attack, even with too few action "
        "points (house).",
    )
    test_chance: Count = Field(
        default=60,
        title="Chance of an even test",
        description="When the stat equals the difficulty, with no skill (house).",
    )
    test_per_stat: Count = Field(
        default=15,
        title="Test chance per stat point",
        description="For each point above or below the difficulty (house).",
    )
    test_per_rank: Count = Field(
        default=5,
        title="Test chance per rank",
        description="For each rank of a fitting skill (house).",
    )


@dataclass(frozen=True)
class Rules(ruleset.Rules[Switches]):
    # By budget, then by key: what each skill is for.
    skills: Mapping[str, Mapping[str, str]]

    @property
    def every_skill(self) -> list[str]:
        return [skill for skills in self.skills.values() for skill in skills]


DEFAULTS = Rules(Switches(), GEAR, SKILLS)
