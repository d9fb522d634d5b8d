"""Gear is a kind of thing (a katana); an item is the one that a character owns."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal

from pydantic import Field
from typing_extensions import TypeVar

from rulesets.core.audit import Problem, illegal, unknown
from rulesets.core.errors import GONE, Refusal
from rulesets.core.shape import Count, Key, Money, Paragraph, Row, Titled
from rulesets.core.words import listed, title

HANDS = 2

# A catalog may list this key, so that a GM can change its figures. It is not for sale.
BARE_HANDS = "unarmed"


class Gear(Titled):
    kind: str
    description: Paragraph = Field(default="", title="Description")
    price: Money | None = Field(default=None, title="Price")
    house: bool = False

    @property
    def cost(self) -> int | None:
        return self.price

    @property
    def stacks(self) -> bool:
        """Whether a whole pile is equipped as one, as javelins are."""
        return False


class Thing(Gear):
    """Gear with no game numbers: a rope, a map, a keepsake."""

    kind: Literal["item"] = "item"


class Item(Row):
    key: Key = ""
    # The item's own definition, when it is not the catalog's.
    custom: Any = None
    equipped: bool = False
    # How or where it is equipped, in the game's words. Empty means the usual way.
    slot: Key = ""
    quantity: Count = 1
    notes: Paragraph = ""


GearT = TypeVar("GearT", bound=Gear, default=Any, covariant=True)
ItemT = TypeVar("ItemT", bound=Item, default=Any, covariant=True)
KindT = TypeVar("KindT", bound=Gear)


@dataclass(frozen=True, slots=True)
class Carried(Generic[ItemT, GearT]):
    item: ItemT
    gear: GearT

    @property
    def name(self) -> str:
        return self.gear.name

    @property
    def counted(self) -> str:
        return self.name if self.item.quantity == 1 else f"{self.name} × {self.item.quantity}"

    @property
    def path(self) -> str:
        return f"items.{self.item.id}"


def carried(catalog: Mapping[str, Gear], items: Iterable[ItemT]) -> list[Carried[ItemT, Gear]]:
    """Each item beside its definition. One that the game lacks is kept, as a plain thing."""
    return [
        Carried(item, item.custom or catalog.get(item.key) or Thing(name=title(item.key) or "?"))
        for item in items
    ]


def with_id(load: Iterable[Carried[ItemT, GearT]], item_id: str) -> Carried[ItemT, GearT]:
    for each in load:
        if each.item.id == item_id:
            return each
    raise Refusal(GONE)


def of_kind(load: Iterable[Carried[ItemT, Gear]], kind: type[KindT]) -> list[Carried[ItemT, KindT]]:
    return [Carried(each.item, each.gear) for each in load if isinstance(each.gear, kind)]


def equipped(
    load: Iterable[Carried[ItemT, Gear]], kind: type[KindT]
) -> list[Carried[ItemT, KindT]]:
    return of_kind((each for each in load if each.item.equipped), kind)


def stowed(
    load: Iterable[Carried[ItemT, Gear]], kind: type[KindT], ready: Iterable[Carried]
) -> list[Carried[ItemT, KindT]]:
    """The things of `kind` that are not among `ready`."""
    in_use = {each.item.id for each in ready}
    return [each for each in of_kind(load, kind) if each.item.id not in in_use]


def unknown_items(catalog: Mapping[str, Gear], items: Iterable[Item]) -> Iterator[Problem]:
    for item in items:
        if item.custom is None and item.key not in catalog:
            yield unknown("items", "item", item.key, catalog)


def one_at_a_time(worn: list[Carried], noun: str) -> Iterator[Problem]:
    if len(worn) > 1:
        names = listed(each.name for each in worn)
        message = f"Only one {noun} can be used at a time, but {names} are equipped."
        yield illegal(f"one_{noun}", "items", message, len(worn))


def two_hands(held: Iterable[tuple[str, int]]) -> Iterator[Problem]:
    """`held` is the name of each equipped thing, and the hands that it takes."""
    in_hand = [(name, hands) for name, hands in held if hands]
    needed = sum(hands for _, hands in in_hand)
    if needed > HANDS:
        names = listed(name for name, _ in in_hand)
        yield illegal("hands", "items", f"{names} take {needed} hands; you have two.", needed)


def wrong_slot(each: Carried, allowed: Iterable[str]) -> Iterator[Problem]:
    if each.item.equipped and each.item.slot and each.item.slot not in allowed:
        message = f"{each.name} cannot be equipped as “{each.item.slot}”."
        yield illegal("slot", each.path, message)
