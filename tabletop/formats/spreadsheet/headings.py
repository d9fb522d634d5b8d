"""Which of the library's columns each heading of a spreadsheet is."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from rulesets.core.ruleset import Ruleset
from rulesets.core.words import slug
from tabletop.formats.spreadsheet.header_row import OTHER_NAMES
from tabletop.formats.spreadsheet.writing import KEY, columns, inputs_by_kind

USUAL_NAMES = {"cost": "price", "notes": "description", "damage": "dice"}
USUAL_NAMES |= dict.fromkeys(OTHER_NAMES, "name")
SURELY_MISSPELT = 0.75
MAX_UNKNOWN = 100


class Unknown(NamedTuple):
    key: str
    heading: str
    # As the GM chose, or else our guess. Empty to leave it out.
    column: str


@dataclass
class Header:
    # By place: our name for it, "" if it has no heading, or None if it is left out.
    columns: list[str | None] = field(default_factory=list)
    unknown: list[Unknown] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @property
    def left_out(self) -> list[str]:
        return [each.heading for each in self.unknown if not each.column]


def _keys(headings: Iterable[str]) -> Iterator[str]:
    """One for each, though a heading may be a mere sign, or the same as another."""
    seen: Counter[str] = Counter()
    for each in headings:
        key = slug(each) or ("sign" if each.strip() else "")
        seen[key] += 1
        yield f"{key}_{seen[key]}" if key and seen[key] > 1 else key


def read(game: Ruleset, row: list[str], chosen: Mapping[str, str]) -> Header:
    """`chosen` has a column, or "" for none, by heading."""
    names, header = list(_keys(row)), Header()
    chosen = {slug(heading) or "sign": slug(column) for heading, column in chosen.items()}
    labels = (each.label for asked in inputs_by_kind(game).values() for each in asked.values())
    known = {KEY, *columns(game), *map(slug, labels)}
    for usual, ours in USUAL_NAMES.items():
        free = ours in known and ours not in (*names, *chosen.values())
        if usual in names and usual not in known and free:
            names[names.index(usual)] = ours
    if sum(name not in known for name in filter(None, names)) > MAX_UNKNOWN:
        return Header(faults=[f"It has more than {MAX_UNKNOWN} columns that are not known."])
    for name, given in zip(names, row, strict=True):
        if not name or name in known:
            header.columns.append(name)
            continue
        heading, column = f"{given.strip():.50}", chosen.get(name, "")
        if column and column not in known:
            header.faults.append(f"“{heading}” cannot be “{column:.50}”, which is no column here.")
        if name not in chosen and slug(given) in known:
            header.faults.append(f"There are two columns called “{slug(given)}”.")
        elif name not in chosen and (near := get_close_matches(name, known, 1, SURELY_MISSPELT)):
            column = near[0]
            header.faults.append(f"“{heading}” is not a known column. Did you mean “{column}”?")
        header.columns.append(column or None)
        header.unknown.append(Unknown(name, heading, column))
    for column, times in Counter(filter(None, header.columns)).items():
        if times > 1:
            header.faults.append(f"There are two columns called “{column}”.")
    if "name" not in header.columns:
        header.faults.append("No column is called “name”. Say which one has the names.")
    return header
