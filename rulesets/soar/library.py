"""What a campaign can add besides gear. It is how a Narrator shapes a setting."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator

from rulesets.core.shape import Count, Line, Paragraph, Shape, Titled
from rulesets.core.words import dotted, listed, title
from rulesets.soar import own_dice
from rulesets.soar.catalog import STATS
from rulesets.soar.character import Ability, Profession, ProfessionSkill, Skill
from rulesets.soar.gear import StatKey
from rulesets.soar.rules import Rules

Stats = Annotated[list[StatKey], Field(min_length=1, max_length=len(STATS))]
Name = Annotated[Line, Field(min_length=1)]


class SkillEntry(Titled):
    stats: Stats = Field(title="Governed by")

    @property
    def facts(self) -> str:
        return listed(map(title, self.stats), "or")


class ProfessionEntry(Titled):
    first_skill: Name = Field(title="First skill")
    first_stats: Stats = Field(title="First skill's stats")
    second_skill: Name = Field(title="Second skill")
    second_stats: Stats = Field(title="Second skill's stats")
    third_skill: Name = Field(title="Third skill")
    third_stats: Stats = Field(title="Third skill's stats")

    @property
    def skills(self) -> list[ProfessionSkill]:
        return [
            ProfessionSkill(name=getattr(self, f"{n}_skill"), stats=getattr(self, f"{n}_stats"))
            for n in ("first", "second", "third")
        ]

    @property
    def facts(self) -> str:
        return listed(skill.name for skill in self.skills)


class AbilityEntry(Titled):
    description: Paragraph = Field(default="", title="What it does")
    dice: Line = Field(default="", title="Dice", description="Such as 1d8.")
    heals: bool = Field(default=False, title="Its dice heal")
    alternative: Line = Field(default="", title="Interchangeable effect")
    required_stat: Literal["", StatKey] = Field(default="", title="Required stat")
    required_score: Count = Field(default=0, title="Required score")

    @field_validator("dice")
    @classmethod
    def _rolls(cls, dice: str, info: ValidationInfo) -> str:
        return own_dice.checked(dice, info) if dice else ""

    @property
    def facts(self) -> str:
        return dotted(self.dice, self.description)


KINDS: dict[str, type[Titled]] = {
    "profession": ProfessionEntry,
    "skill": SkillEntry,
    "ability": AbilityEntry,
}


def stock(rules: Rules, entries: Mapping[str, Shape]) -> Rules:
    own: dict[str, dict[str, Any]] = {"professions": {}, "skills": {}, "abilities": {}}
    for key, entry in entries.items():
        match entry:
            case _ if key in rules.hidden:
                continue
            case ProfessionEntry():
                own["professions"][key] = Profession(name=entry.name, skills=entry.skills)
            case SkillEntry():
                own["skills"][key] = Skill(**entry.model_dump())
            case AbilityEntry():
                own["abilities"][key] = Ability(**entry.model_dump())
    # The campaign's own come first, and replace a house idea of the same name.
    merged = {name: {**mine, **getattr(rules.ideas, name), **mine} for name, mine in own.items()}
    return replace(rules, ideas=replace(rules.ideas, **merged))
