"""Rows that a GM has uploaded or pasted, as entries of the library and as faults."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from rulesets.core import library
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, shape_from
from rulesets.core.library import Listed, key_for
from rulesets.core.ruleset import Ruleset
from rulesets.core.shape import MAX_LINE
from rulesets.core.words import folded, listed, slug
from tabletop.formats.spreadsheet import headings, numbers, table
from tabletop.formats.spreadsheet.writing import (
    FORMULA,
    KEY,
    blank_rows,
    cell_of,
    inputs_by_kind,
)
from tabletop.limits import MAX_LIBRARY_ENTRIES

MAX_BYTES = MAX_LIBRARY_ENTRIES * table.MAX_ROW_BYTES
TOTALS = ("total", "totals", "subtotal", "grand_total", "sum")
YES = {
    "yes": True,
    "y": True,
    "true": True,
    "x": True,
    "1": True,
    "no": False,
    "n": False,
    "false": False,
    "0": False,
}
_HIDDEN = Input("hidden", "Hidden", "flag")


@dataclass
class Sheet:
    # With the number of its row.
    entries: list[tuple[int, Listed]] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)
    header: headings.Header = field(default_factory=headings.Header)


def _option(asked: Input, text: str) -> Any:
    for value, label in asked.options.items():
        if slug(text) in (slug(str(value)), slug(label)):
            return value
    raise Refusal(
        f"{asked.label} cannot be “{text}”. It can be "
        f"{listed(map(str, filter(None, asked.options)), 'or')}."
    )


def _value(asked: Input, text: str) -> Any:
    match asked.kind:
        case "flag" if slug(text) in YES:
            return YES[slug(text)]
        case "flag":
            raise Refusal(f"{asked.label} must be yes or no, not “{text}”.")
        case "choice":
            return _option(asked, text)
        case "choices":
            return [_option(asked, each) for each in re.split("[,;|/]", text) if each.strip()]
        case "number":
            return numbers.whole(asked.label, text)
    return _unescaped(text)


def _unescaped(text: str) -> str:
    return text[1:] if text.startswith("'") and FORMULA.match(text[1:]) else text


def _entry(
    game: Ruleset,
    fields: dict[str, dict[str, Input]],
    cells: dict[str, str],
    there: Listed | None,
    key: str,
    usual_kind: str,
) -> Listed:
    # An exported row is whole. In a typed one, an empty cell leaves the game's figure as it is.
    whole = bool(cells.pop(KEY, "")) or not (there and there.usual)
    kind = slug(cells.pop("kind", "")) or (there.kind if there else usual_kind)
    if kind not in fields:
        raise Refusal(f"“{kind}” is not a kind. It can be {listed(fields, 'or')}.")
    if there and there.kind != kind:
        raise Refusal(f"{there.thing.name} is already there, as another kind: {there.kind}.")
    hide = cells.pop("hidden", "")
    hidden = _value(_HIDDEN, hide) if hide else bool(there and there.usual and there.hidden)
    by_name = {
        name: each for each in fields[kind].values() for name in (slug(each.label), each.key)
    }
    values = there.thing.model_dump() if there else {}
    for column, text in cells.items():
        if text and column not in by_name:
            raise Refusal(
                f"The kind “{kind}” has no “{column}”, so leave that empty or choose another kind."
            )
        if text:
            values[by_name[column].key] = _value(by_name[column], text)
        elif column in by_name and whole:
            values.pop(by_name[column].key, None)
    thing = shape_from(library.kinds(game)[kind], values)
    usual = there.usual if there else None
    if usual and not usual.house:
        if thing.model_dump(exclude={"price", "name"}) != usual.model_dump(
            exclude={"price", "name"}
        ):
            raise Refusal(f"{usual.name} is the game's own, so only its price can change.")
        thing.name = usual.name
    return Listed(kind, key, thing, hidden, usual)


def _rows(
    game: Ruleset, content: bytes, chosen: Mapping[str, str], sheet: Sheet
) -> Iterator[tuple[int, dict[str, str]]]:
    top, rows = table.from_the_header(content)
    sheet.header = header = headings.read(game, next(rows), chosen)
    sheet.faults += [(top, each) for each in header.faults]
    every = ((n, row) for n, row in enumerate(rows, top + 1) if "".join(row).strip())
    filled = list(islice(every, MAX_LIBRARY_ENTRIES + 1))
    if len(filled) > MAX_LIBRARY_ENTRIES:
        raise Refusal(
            f"A library can hold {MAX_LIBRARY_ENTRIES:,} entries, and that has more rows."
        )
    for number, row in () if header.faults else filled:
        cells = dict.fromkeys(filter(None, header.columns), "")
        for place, text in enumerate(row):
            column = header.columns[place] if place < len(header.columns) else ""
            if text.strip() and column is not None:
                cells[column or f"column {place + 1}"] = text.strip().replace("\r\n", "\n")
        yield number, cells


class _Keys:
    """Which entry each row is: one that the library has, or a new one."""

    def __init__(self, listing: dict[str, Listed]) -> None:
        self.listing, self.by_name = listing, library.by_name(listing.values())
        self.taken = set(listing)
        self.given: dict[tuple[str, str], str] = {}

    def _known(self, name: str, key: str, kind: str) -> Listed | None:
        if not key:
            there = self.by_name.get(name)
            return None if there and there.deleted and kind not in ("", there.kind) else there
        # In another campaign, the same key may be that of something else.
        there = self.listing.get(key)
        return there if there and (there.usual or folded(there.thing.name) == name) else None

    def of(self, cells: dict[str, str]) -> tuple[Listed | None, str]:
        name, key = folded(_unescaped(cells["name"])), cells.get(KEY, "")
        if there := self._known(name, key, slug(cells.get("kind", ""))):
            return there, there.key
        if (name, key) not in self.given:
            usable = key and key == slug(key) and len(key) <= MAX_LINE and key not in self.taken
            self.given[name, key] = key if usable else key_for(name, self.taken)
            self.taken.add(self.given[name, key])
        return None, self.given[name, key]


def read(
    game: Ruleset,
    content: bytes,
    listing: dict[str, Listed],
    usual_kind: str,
    chosen: Mapping[str, str] = {},
) -> Sheet:
    """`chosen` is the GM's word on which column each unknown heading is."""
    sheet, fields, seen = Sheet(), inputs_by_kind(game), dict[str, tuple[int, Listed]]()
    keys, prices = _Keys(listing), numbers.Prices()
    untouched = [
        {key: cell_of(value) for key, value in each.items() if cell_of(value)}
        for each in blank_rows(game)
    ]
    for number, cells in _rows(game, content, chosen, sheet):
        if {key: text for key, text in cells.items() if text} in untouched:
            continue
        try:
            if not cells["name"]:
                raise Refusal("It has no name.")
            if slug(cells["name"]) in TOTALS and not cells.get("kind"):
                raise Refusal("It looks like a total. Delete the row, or give it a kind.")
            cells["name"] = cells["name"].replace("\N{NO-BREAK SPACE}", " ")
            if cells.get("price"):
                cells["price"] = prices.bare(number, cells["price"])
            there, key = keys.of(cells)
            entry = _entry(game, fields, dict(cells), there, key, usual_kind)
            first, same = seen.setdefault(entry.key, (number, entry))
            if same != entry:
                raise Refusal(f"{entry.thing.name} is also in row {first}, with other figures.")
            if first == number:
                sheet.entries.append((number, entry))
        except Refusal as refusal:
            sheet.faults.append((number, str(refusal)))
    return sheet
