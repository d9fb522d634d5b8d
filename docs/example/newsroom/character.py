"""What is stored of a reporter: choices, awards and play state, but no derived number."""

from pydantic import Field

from rulesets.core import character
from rulesets.core.shape import Count, Key, Shape, Table

from .gear import Item
from .rules import BURNT_OUT


class Build(Shape):
    beat: Key = ""
    # The steps bought, by approach.
    steps: Table[Count] = Field(default_factory=dict)


class Awards(Shape):
    bylines: Count = 0


class State(character.State):
    stress: int = Field(default=0, ge=0, le=BURNT_OUT)


class Character(character.Character[Build, Item]):
    details: character.Portrayal = Field(default_factory=character.Portrayal)
    build: Build = Field(default_factory=Build)
    awards: Awards = Field(default_factory=Awards)
    state: State = Field(default_factory=State)
