from typing import Annotated

from pydantic import Field

from rulesets.core import character
from rulesets.core.shape import (
    MAX_NUMBER,
    Count,
    Few,
    Key,
    Line,
    Named,
    Number,
    Page,
    Paragraph,
    Shape,
    Table,
)
from rulesets.soar.catalog import LEAST_STAT
from rulesets.soar.gear import Item

Faces = Annotated[list[Number], Field(max_length=MAX_NUMBER)]
# For lists inside lists, where the usual limit would multiply into minutes of checking.
MAX_NESTED = 12


class Talent(Named):
    stats: list[Key] = Field(default_factory=list, max_length=MAX_NESTED)


class Skill(Talent):
    level: Number = 1


class ProfessionSkill(Talent):
    # The level that each separate raise reached.
    bought: Few[Number] = Field(default_factory=list)


class Profession(Named):
    level: Number = 1
    skills: list[ProfessionSkill] = Field(default_factory=list, max_length=MAX_NESTED)
    # For a sub-profession, the character's level when it was begun.
    started_at: Number | None = None

    def level_of(self, skill: ProfessionSkill) -> int:
        return self.level + len(skill.bought)


class Ability(Named):
    level: Number = 1
    description: Paragraph = ""
    required_stat: Key = ""
    required_score: Count = 0
    dice: Line = ""
    # The effect that may be taken in place of the usual one.
    alternative: Line = ""
    heals: bool = False
    # The level that granted it, which an exchange leaves as it is.
    gained_at: Number | None = None


class Flaw(Named):
    description: Paragraph = ""
    # The id of the ability that it balances.
    paired_with: Line = ""


class Retraining(Shape):
    """A skill given up. What was paid for it stays spent."""

    name: Line
    level: Number
    at: Number


class Pools(Shape):
    sp: Faces = Field(default_factory=list)
    pp: Faces = Field(default_factory=list)


class Build(Shape):
    level: Number = 1
    stats: Table[Number] = Field(default_factory=dict)
    stat_raises: Table[Number] = Field(default_factory=dict)
    skills: Few[Skill] = Field(default_factory=list)
    professions: Few[Profession] = Field(default_factory=list)
    abilities: Few[Ability] = Field(default_factory=list)
    flaws: Few[Flaw] = Field(default_factory=list)
    dice: Pools = Field(default_factory=Pools)
    trainer_dice: Pools = Field(default_factory=Pools)
    retrained: Few[Retraining] = Field(default_factory=list)
    # The fifth levels whose exchange of an ability has been used.
    exchanged_at: Few[Number] = Field(default_factory=list)
    # Tells whether the main profession has been raised since the last level-up.
    main_level_at_level_up: Number | None = None

    def at_creation(self, stat: str) -> int:
        return self.stats.get(stat, LEAST_STAT)

    def stat(self, stat: str) -> int:
        return self.at_creation(stat) + self.stat_raises.get(stat, 0)

    @property
    def every_skill(self) -> list[tuple[Talent, int]]:
        """Each skill with its level, those of professions first."""
        trained = [(each, job.level_of(each)) for job in self.professions for each in job.skills]
        return [*trained, *((each, each.level) for each in self.skills)]


class Awards(Shape):
    exp: Number = 0
    sp: Number = 0
    pp: Number = 0


class Details(character.Details):
    gender: Line = Field(default="", title="Gender")
    age: Line = Field(default="", title="Age")
    race: Line = Field(default="", title="Race")
    size: Line = Field(default="", title="Size")
    affiliations: Line = Field(default="", title="Affiliations")


class Background(Shape):
    home: Paragraph = Field(default="", title="Where did you grow up, and why did you leave?")
    people: Paragraph = Field(
        default="", title="Who would cross the world for you, and who against you?"
    )
    training: Paragraph = Field(default="", title="Who taught you your profession?")
    want: Paragraph = Field(default="", title="What do you want badly enough to risk your life?")
    fear: Paragraph = Field(default="", title="What do you hope nobody finds out?")
    impression: Paragraph = Field(default="", title="What does a stranger notice first?")
    story: Page = Field(default="", title="Back-story")


class Extra(Named):
    value: Line = ""


class State(character.State):
    damage: Count = 0
    wounds: Count = 0
    physical_spent: Count = 0
    mental_spent: Count = 0
    spiritual_spent: Count = 0


class Character(character.Character[Build, Item]):
    details: Details = Field(default_factory=Details)
    background: Background = Field(default_factory=Background)
    extras: Few[Extra] = Field(default_factory=list)
    build: Build = Field(default_factory=Build)
    awards: Awards = Field(default_factory=Awards)
    state: State = Field(default_factory=State)
