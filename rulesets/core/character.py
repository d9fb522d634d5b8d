"""What a character holds in every game: choices, awards and play state, never a derived number."""

from typing import Any, ClassVar, Generic

from pydantic import Field
from typing_extensions import TypeVar

from rulesets.core.errors import Refusal
from rulesets.core.gear import Item
from rulesets.core.shape import (
    Few,
    Key,
    Line,
    Money,
    Named,
    Number,
    Page,
    Paragraph,
    Row,
    Shape,
    Table,
)

BuildT = TypeVar("BuildT", bound=Shape, default=Any)
ItemT = TypeVar("ItemT", bound=Item, default=Any)


class Details(Shape):
    """Descriptive fields. A game adds its own; each title is the label on screen."""

    player: Line = Field(default="", title="Player")


class Portrayal(Details):
    """The descriptive fields for a game that prescribes none."""

    age: Line = Field(default="", title="Age")
    origin: Line = Field(default="", title="Origin")
    appearance: Paragraph = Field(default="", title="Appearance")
    story: Page = Field(default="", title="Story")


class State(Shape):
    money: Money = 0
    prices: Table[Money] = Field(default_factory=dict)
    conditions: Few[Named] = Field(default_factory=list)

    # Numbers that note where another stood. Undo puts them back, and does not count them down.
    snapshots: ClassVar[tuple[str, ...]] = ()

    def pay(self, amount: int, currency: str) -> str:
        """Returns the price in words."""
        if amount > self.money:
            raise Refusal(f"That costs {amount:,} {currency}, and you have {self.money:,}.")
        self.money -= amount
        return f"{amount:,} {currency}"


class Override(Shape):
    value: Number
    reason: Line = ""


class Waiver(Row):
    # A problem's key, and how bad it was when the GM let it pass.
    problem: Paragraph
    size: Money = 1
    reason: Line = ""


class Nature(Shape):
    """What a bestiary says of a creature."""

    emblem: Key = ""
    description: Line = ""
    habit: Line = ""


class Character(Shape, Generic[BuildT, ItemT]):
    name: Line = ""
    details: Details = Field(default_factory=Details)
    notes: Page = ""
    build: BuildT
    # The build as it stood when last confirmed: the floor for advancement. A draft has none.
    committed: BuildT | None = None
    awards: Shape = Field(default_factory=Shape)
    # None until the character is finished and the game's starting gear arrives.
    items: Few[ItemT] | None = None
    state: State = Field(default_factory=State)
    overrides: Table[Override] = Field(default_factory=dict)
    waivers: Few[Waiver] = Field(default_factory=list)
    # A GM's creature: free of budgets, of creation limits and of the floor.
    npc: bool = False
    # Left out when there is none, so that the first release can read a player's file.
    nature: Nature | None = Field(default=None, exclude_if=lambda nature: nature is None)

    @property
    def finished(self) -> bool:
        return self.committed is not None

    @property
    def advancing(self) -> bool:
        return self.finished and not self.npc

    @property
    def owned(self) -> list[ItemT]:
        return self.items or []

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed character"

    def document(self) -> dict[str, Any]:
        return self.model_dump(mode="json")
