"""What a character owns, as a sheet and an inventory list it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from rulesets.core.character import Character
from rulesets.core.gear import Carried, Gear, carried
from rulesets.core.sheet import Block, Button, Entry, Line, Place, Prose, Section, Table
from rulesets.core.words import dotted

R = TypeVar("R", default=Any)
C = TypeVar("C", bound=Character, default=Any)


def owned(rules: Any, character: Character) -> list[Carried]:
    return carried(rules.gear, character.owned)


def _as_stored(rules: Any, character: Character) -> dict[str, str]:
    return {item.id: item.slot for item in character.owned if item.equipped}


@dataclass(frozen=True, kw_only=True)
class Kit(Generic[R, C]):
    """How a game handles gear."""

    # The shapes that custom gear can have.
    kinds: Sequence[type[Gear]]
    currency: Callable[[R], str]
    # How a thing can be equipped: slots and their names, the usual one first.
    ways: Callable[[Gear], Mapping[str, str]]
    # The slot of each equipped item, by its id.
    slots: Callable[[R, C], dict[str, str]] = _as_stored
    load: Callable[[R, C], list[Carried]] = owned
    # Where a thing is when it is not equipped.
    stowed: str = "Carried"
    # Its state of repair or its ammunition, and the actions that see to them.
    condition: Callable[[Carried], str] = lambda each: ""
    upkeep: Callable[[Carried], list[Button]] = lambda each: []

    def statuses(self, rules: R, character: C) -> list[tuple[Carried, str]]:
        slots = self.slots(rules, character)
        found = []
        for each in self.load(rules, character):
            where = self.stowed
            if each.item.equipped:
                where = self.ways(each.gear).get(slots[each.item.id], "Equipped")
            found.append((each, dotted(where, self.condition(each))))
        return found

    def section(self, rules: R, character: C, place: Place) -> Section:
        lines = [
            Line(
                [each.counted, status],
                note=dotted(each.gear.facts, each.gear.description, each.item.notes),
                house=each.gear.house,
            )
            for each, status in self.statuses(rules, character)
        ]
        currency = self.currency(rules)
        purse = Entry(currency[:1].upper() + currency[1:], tag=f"{character.state.money:,}")
        blocks: list[Block] = [
            Table(["Item", "Where"], lines, "Nothing yet.", 3, self_explanatory=True),
            Prose([purse]),
        ]
        return Section("gear", "Gear", blocks, place)


def not_in_hand(line: Line, held: Carried) -> Line:
    """The attack line of a weapon that has to be equipped before it can be rolled."""
    cells = [cell if isinstance(cell, str) else cell._replace(roll="") for cell in line.cells]
    equip = [Button(f"equip.{held.item.id}", "Equip")]
    return Line(cells, dotted("Not in hand", line.note), line.house, equip)
