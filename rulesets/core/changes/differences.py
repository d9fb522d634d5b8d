"""Edits in words, for someone who must judge them. No number that changes is left out."""

from collections.abc import Iterable
from typing import Any

from rulesets.core.changes.edits import Edit
from rulesets.core.words import minus, signed, title

# What a player may always write for themselves. A long text there is not quoted.
DESCRIPTIVE = ("name", "details", "notes", "background")
QUOTED = 60
# Parts of a document whose own keys say enough.
_UNSAID = ("build", "state", "details", "custom")


def _name_of(row: dict[str, Any]) -> str:
    own = row.get("name") or (row.get("custom") or {}).get("name")
    return str(own or title(row.get("key", "")) or "one")


def _label(key: str) -> str:
    return title(key).capitalize()


def _shown(value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int():
            return minus(f"{value:,}")
        case None | "" | []:
            return "none"
        case str():
            return f"“{' '.join(value.split())}”"
        case list():
            return ", ".join(map(_shown, value))
    named = "id" in value
    facts = ", ".join(_facts(value, ("id", "name", "key") if named else ()))
    return f"{_name_of(value)} ({facts})".removesuffix(" ()") if named else facts


def _facts(row: dict[str, Any], without: Iterable[str]) -> list[str]:
    row = row | (row.get("custom") or {})
    told = (key for key in row if key not in (*without, "custom") and (row[key] or key == "value"))
    return [f"{title(key).lower()} {_shown(row[key])}" for key in told]


def _place(path: list[str], *documents: dict[str, Any]) -> str:
    words, holders = [], list[Any](documents)
    for step in path:
        rows = [row for each in holders if isinstance(each, list) for row in each]
        if holders := [row for row in rows if row["id"] == step] or [
            each[step] for each in holders if isinstance(each, dict) and step in each
        ]:
            words += [_name_of(holders[0])] if rows else [_label(step)] * (step not in _UNSAID)
    return ", ".join(words)


def _told(edit: Edit, before: dict[str, Any], after: dict[str, Any]) -> str:
    path, was, now = edit["path"], edit.get("before"), edit.get("after")
    if any(isinstance(each, dict) and "id" in each for each in (was, now)):
        change = f"added {_shown(now)}" if now else f"removed {_name_of(was or {})}"
        return f"{_place(path[:-1], after, before)}: {change}"
    if "by" in edit:
        change = signed(edit["by"])
    elif "added" in edit:
        change = f"added {_shown(edit['added'])}"
    elif "removed" in edit:
        change = f"removed {_shown(edit['removed'])}"
    elif path[0] in DESCRIPTIVE and len(f"{was}{now}") > 2 * QUOTED:
        change = "rewritten" if now else "emptied"
    else:
        change = f"{_shown(was)} → {_shown(now)}"
    return f"{_place(path, after, before)}: {change}"


def in_words(before: dict[str, Any], after: dict[str, Any], edits: Iterable[Edit]) -> list[str]:
    return [_told(edit, before, after) for edit in edits]
