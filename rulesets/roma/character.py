from typing import Literal, Self

from pydantic import Field, model_validator

from rulesets.core import character
from rulesets.core.character import Portrayal
from rulesets.core.shape import Count, Few, Key, Line, Money, Named, Number, Row, Shape, Table
from rulesets.core.words import signed, title
from rulesets.roma.catalog import AVERAGE, LANGUAGES, TRACK
from rulesets.roma.gear import Item


class Build(Shape):
    stats: Table[Number] = Field(default_factory=dict)
    stat_raises: Table[Number] = Field(default_factory=dict)
    ranks: Table[Number] = Field(default_factory=dict)
    languages: Few[Line] = Field(default_factory=list)
    non_human: bool = False

    def at_creation(self, stat: str) -> int:
        return self.stats.get(stat, AVERAGE)

    def stat(self, stat: str) -> int:
        """A stat before wounds and injuries."""
        return self.at_creation(stat) + self.stat_raises.get(stat, 0)

    def rank(self, skill: str) -> int:
        return self.ranks.get(skill, 1 if skill == LANGUAGES else 0)

    @property
    def spoken(self) -> list[str]:
        return [name.strip() for name in self.languages if name.strip()]


class Awards(Shape):
    combat: Number = 0
    noncombat: Number = 0


class Injury(Named):
    stat: Key = ""
    penalty: Count = 0

    @property
    def effect(self) -> str:
        return f"{title(self.stat)} {signed(-self.penalty)}" if self.stat and self.penalty else ""


class Bout(Row):
    opponent: Line = ""
    result: Literal["won", "lost", "drawn"] = "won"
    renown: Number = 0
    purse: Money = 0
    note: Line = ""


class State(character.State):
    wounds: int = Field(default=0, ge=0, lt=len(TRACK))
    # Wounds lower action points only from the next round, so the round remembers where it began.
    wounds_as_round_began: int | None = Field(default=None, ge=0, lt=len(TRACK))
    action_points_spent: Count = 0
    injuries: Few[Injury] = Field(default_factory=list)
    renown: Number = 0
    record: Few[Bout] = Field(default_factory=list)

    snapshots = ("wounds_as_round_began",)

    @model_validator(mode="after")
    def _in_a_first_round(self) -> Self:
        if self.wounds_as_round_began is None:
            self.wounds_as_round_began = self.wounds
        return self


class Character(character.Character[Build, Item]):
    details: Portrayal = Field(default_factory=Portrayal)
    build: Build = Field(default_factory=Build)
    awards: Awards = Field(default_factory=Awards)
    state: State = Field(default_factory=State)
