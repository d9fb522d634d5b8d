"""The sheet's list of what a character owns."""

from collections.abc import Callable, Sequence

from rulesets.core.gear import Carried
from rulesets.core.sheet import Entry, Line, Place, Prose, Section, Table
from rulesets.core.words import dotted


def gear_section(
    load: Sequence[Carried],
    status: Callable[[Carried], str],
    currency: str,
    money: int,
    place: Place = "right",
) -> Section:
    """`status` says where an item is, and in what repair."""
    lines = [
        Line(
            [each.name + quantity(each), status(each)],
            note=dotted(each.gear.facts, each.gear.description, each.item.notes),
            house=each.gear.house,
        )
        for each in load
    ]
    purse = Prose([Entry(currency[:1].upper() + currency[1:], tag=f"{money:,}")])
    return Section(
        "gear", "Gear", [Table(["Item", "Where"], lines, "Nothing yet.", 3), purse], place
    )


def quantity(each: Carried) -> str:
    return "" if each.item.quantity == 1 else f" × {each.item.quantity}"
