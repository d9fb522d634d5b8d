"""The columns, and a library or an empty template written under them."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from io import StringIO
from typing import Any

from rulesets.core import library
from rulesets.core.inputs import Input, inputs_of
from rulesets.core.library import Listed
from rulesets.core.ruleset import Ruleset
from rulesets.core.words import folded

# A spreadsheet would run text that starts like this. An apostrophe before it says that it is text.
FORMULA = re.compile(r"'*\s*[=+\-@]|[\t\r]")
# The column that says which entry a row is, where its name does not.
KEY = "library_key"


def inputs_by_kind(game: Ruleset) -> dict[str, dict[str, Input]]:
    return {
        kind: {each.key: each for each in inputs_of(shape)}
        for kind, shape in library.kinds(game).items()
    }


def columns(game: Ruleset) -> list[str]:
    return list(
        dict.fromkeys(
            ["kind", *(key for each in inputs_by_kind(game).values() for key in each), "hidden"]
        )
    )


def cell_of(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(value)
    if isinstance(value, str) and FORMULA.match(value):
        return f"'{value}"
    return "" if value is None else str(value)


def _written(game: Ruleset, rows: Iterable[Mapping[str, Any]], *more: str) -> bytes:
    text = StringIO()
    writer = csv.DictWriter(text, [*columns(game), *more], extrasaction="ignore")
    writer.writeheader()
    writer.writerows({key: cell_of(value) for key, value in row.items()} for row in rows)
    # Without the mark, Excel takes UTF-8 for the local code page.
    return text.getvalue().encode("utf-8-sig")


def exported(game: Ruleset, listing: Collection[Listed]) -> bytes:
    """All that differs from the game as it comes."""
    names = Counter(folded(each.thing.name) for each in listing)
    names.update(folded(each.usual.name) for each in listing if each.usual)
    rows = [
        each.thing.model_dump()
        | {"kind": each.kind, "hidden": each.hidden or None}
        | {KEY: each.key if each.usual or names[folded(each.thing.name)] > 1 else ""}
        for each in listing
        if each.hidden or each.thing != each.usual
    ]
    return _written(game, rows, *([KEY] if any(each[KEY] for each in rows) else []))


def blank_rows(game: Ruleset) -> list[dict[str, Any]]:
    return [
        {"kind": kind} | {k: each.default for k, each in asked.items()}
        for kind, asked in inputs_by_kind(game).items()
    ]


def template(game: Ruleset) -> bytes:
    """A row of each kind, with its usual figures and no name. Left so, it is passed over."""
    return _written(game, blank_rows(game))
