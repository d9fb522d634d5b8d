from pydantic import Field

from rulesets.core import character
from rulesets.core.character import Portrayal
from rulesets.core.shape import Count, Few, Key, Number, Shape, Table
from rulesets.gaia.gear import Item


class Build(Shape):
    class_: Key = Field(default="", alias="class")
    bought: Table[Number] = Field(default_factory=dict)
    skills: Few[Key] = Field(default_factory=list)
    spells: Few[Key] = Field(default_factory=list)
    elements: Few[Key] = Field(default_factory=list)
    affinities: Few[Key] = Field(default_factory=list)
    starting_weapon: Key = ""


class Awards(Shape):
    points: Number = 0


class Effects(Shape):
    """The lasting spells in force, each as the mana that it was cast with."""

    embument: int | None = Field(default=None, ge=1, le=3)
    weapon_creation: int | None = Field(default=None, ge=1, le=4)
    force_armor: int | None = Field(default=None, ge=1, le=3)
    flight: int | None = Field(default=None, ge=1, le=4)
    element_form: Count | None = None
    golem: int | None = Field(default=None, ge=7, le=7)


class State(character.State):
    damage: Count = 0
    mana_spent: Count = 0
    force_armor_wear: Count = 0
    golem_damage: Count = 0
    # The hours of rest since each was cast.
    flight_rested: Count = 0
    element_form_rested: Count = 0
    effects: Effects = Field(default_factory=Effects)


class Character(character.Character[Build, Item]):
    details: Portrayal = Field(default_factory=Portrayal)
    build: Build = Field(default_factory=Build)
    awards: Awards = Field(default_factory=Awards)
    state: State = Field(default_factory=State)
