"""What a campaign can add besides gear."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from pydantic import Field, model_validator

from rulesets.core.shape import Paragraph, Shape, Titled
from rulesets.core.words import dotted, signed
from rulesets.srpg.catalog import HIGHEST
from rulesets.srpg.character import Ability
from rulesets.srpg.rules import Rules


class AbilityEntry(Titled):
    description: Paragraph = Field(default="", title="When it applies")
    level: int = Field(
        default=1,
        ge=-HIGHEST,
        le=HIGHEST,
        title="Usual level",
        description="Below 0 for a failing.",
    )

    @model_validator(mode="after")
    def _has_a_level(self) -> Self:
        if not self.level:
            raise ValueError("must have a level other than 0")
        return self

    @property
    def facts(self) -> str:
        return dotted(signed(self.level), self.description)


def stock(rules: Rules, entries: Mapping[str, Shape]) -> Rules:
    own = {
        key: Ability(**each.model_dump())
        for key, each in entries.items()
        if key not in rules.hidden
    }
    return replace(rules, abilities={**own, **rules.abilities, **own})
