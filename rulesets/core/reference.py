"""The shapes of a game's rules page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulesets.core.gear import Gear
from rulesets.core.sheet import Line, Section, Table


class Ruling(NamedTuple):
    """Where the game is ambiguous: our reading, and why."""

    reading: str
    reason: str


@dataclass(frozen=True)
class Reference:
    sections: Sequence[Section]
    rulings: Sequence[Ruling] = ()
    # Where the game is silent: the values that we supply.
    house_rules: Sequence[str] = ()


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    return Table(columns, [Line([str(cell) for cell in row]) for row in rows])


def gear_table(gear: Iterable[Gear]) -> Table:
    lines = [Line([each.name, each.facts], each.description, each.house) for each in gear]
    return Table(["Item", "Figures"], lines)
