"""Tools of the trade. The one in hand adds its die to one approach."""

from typing import Annotated, Literal

from pydantic import Field

from rulesets.core import gear
from rulesets.core.belongings import Kit
from rulesets.core.gear import Gear, Thing


class Tool(Gear):
    kind: Literal["tool"] = "tool"
    helps: Literal["charm", "legwork", "nerve", "wits"] = Field(default="wits", title="Helps")
    die: Literal[4, 6, 8, 10, 12] = Field(default=4, title="Sides of its die")

    @property
    def facts(self) -> str:
        return f"d{self.die} with {self.helps.title()}"


class Item(gear.Item):
    custom: Annotated[Tool | Thing, Field(discriminator="kind")] | None = None


GEAR: dict[str, Gear] = {
    "notebook": Tool(name="Notebook", helps="wits", die=4, price=2),
    "good_cigars": Tool(name="Good cigars", helps="charm", die=6, price=15),
    "press_card": Tool(name="Press card", helps="nerve", die=6, price=20),
    "camera": Tool(name="Camera", helps="legwork", die=8, price=35),
    "tape_recorder": Tool(name="Tape recorder", helps="wits", die=10, price=90),
    "raincoat": Thing(name="Raincoat", description="It has seen things.", price=12),
}

KIT = Kit(
    kinds=(Tool, Thing),
    currency=lambda rules: "dollars",
    ways=lambda thing: {"": "In hand"} if isinstance(thing, Tool) else {},
)
