from pydantic import Field

from rulesets.core import character
from rulesets.core.shape import Count, Few, Line, Named, Number, Page, Paragraph, Shape, Table
from rulesets.srpg.gear import Item


class Ability(Named):
    level: Number = 1
    description: Paragraph = ""


class Build(Shape):
    characteristics: Table[Number] = Field(default_factory=dict)
    abilities: Few[Ability] = Field(default_factory=list)


class Awards(Shape):
    characteristics: Table[Number] = Field(default_factory=dict)


class Details(character.Details):
    form: Line = Field(
        default="", title="Form", description="A human, a dragon, a ship's computer…"
    )
    personality: Paragraph = Field(default="", title="Personality")
    past: Page = Field(default="", title="Past")
    quirks: Paragraph = Field(default="", title="Quirks")


class State(character.State):
    damage: Count = 0


class Character(character.Character[Build, Item]):
    details: Details = Field(default_factory=Details)
    build: Build = Field(default_factory=Build)
    awards: Awards = Field(default_factory=Awards)
    state: State = Field(default_factory=State)

    def score(self, key: str) -> int:
        return self.build.characteristics.get(key, 0) + self.awards.characteristics.get(key, 0)
