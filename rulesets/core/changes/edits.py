"""What a change did to a character, in a form that can be stored and later reversed.

A counter (money, damage, an award) is stored as a difference, so it can be reversed whatever came
after. So is an entry added to a list or taken from it. Anything else is stored as before and
after, and can be reversed only while it still has the later value.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any, TypedDict

Path = list[str]


class Edit(TypedDict, total=False):
    path: Path
    by: int
    added: list[Any]
    removed: list[Any]
    before: Any
    after: Any
    # Where a removed row stood.
    position: int


class Overtaken(Exception):
    """The edit cannot be reversed, because of a later change at `path`."""

    def __init__(self, path: Path) -> None:
        self.path = path


def edits_between(
    before: dict[str, Any], after: dict[str, Any], snapshots: Collection[str] = ()
) -> list[Edit]:
    """`snapshots` are the numbers in `state` that are no counters."""
    # The floor follows the build, so only its arrival is an edit of its own.
    finishing = (before["committed"] is None) != (after["committed"] is None)
    edits = list(_compare([], before | {"committed": None}, after | {"committed": None}))
    for place, edit in enumerate(edits):
        if "by" in edit and edit["path"][0] == "state" and (name := edit["path"][1]) in snapshots:
            was, now = before["state"][name], after["state"][name]
            edits[place] = Edit(path=edit["path"], before=was, after=now)
    return [*edits, Edit(path=["committed"])] if finishing else edits


def replaced_floor(before: dict[str, Any], after: dict[str, Any]) -> list[Edit]:
    """To go first among the edits of a change that can take committed choices away."""
    was = before["committed"]
    return [Edit(path=["committed"], before=was)] if was != after["committed"] else []


def reverse(document: dict[str, Any], edits: Sequence[Edit]) -> dict[str, Any]:
    document = deepcopy(document)
    for edit in reversed(edits):
        if edit["path"] == ["committed"]:
            document["committed"] = deepcopy(edit.get("before"))
            continue
        _reverse(document, edit["path"], edit)
        if edit["path"][0] == "build" and _moves_the_floor(document, edit):
            # A choice that was not yet committed is not there to take back.
            with suppress(Overtaken):
                _reverse(document["committed"], edit["path"][1:], edit)
    return document


def _moves_the_floor(document: dict[str, Any], edit: Edit) -> bool:
    if not document["committed"] or "removed" in edit:
        return False
    build, floor = document["build"], document["committed"]
    for step in edit["path"][1:] if "added" in edit else ():
        build, floor = _child(build, step), _child(floor, step)
    # Of something taken twice, the copy that goes is the one that is not yet committed.
    return "added" not in edit or any(
        (floor or []).count(each) > build.count(each) for each in edit["added"]
    )


def _is_counter(path: Path, *values: Any) -> bool:
    if path[0] == "items":
        return len(path) == 3 and all(type(value) is int for value in values)
    if path[0] == "awards":
        return all(type(value) is int or value is None for value in values)
    return path[0] == "state" and len(path) == 2 and all(type(value) is int for value in values)


def _are_rows(*lists: list[Any]) -> bool:
    return all(isinstance(each, dict) and "id" in each for rows in lists for each in rows)


def _compare(path: Path, before: Any, after: Any) -> Iterator[Edit]:
    # A remembered price is no part of the purchase that taught it.
    if before == after or path == ["state", "prices"]:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _compare([*path, key], before.get(key), after.get(key))
    elif isinstance(before, list) and isinstance(after, list):
        yield from (_compare_rows if _are_rows(before, after) else _compare_lists)(
            path, before, after
        )
    elif _is_counter(path, before, after):
        yield Edit(path=path, by=(after or 0) - (before or 0))
    else:
        yield Edit(path=path, before=before, after=after)


def _compare_rows(path: Path, before: list[Any], after: list[Any]) -> Iterator[Edit]:
    later = {row["id"]: row for row in after}
    for position, row in reversed(list(enumerate(before))):
        if row["id"] in later:
            yield from _compare([*path, row["id"]], row, later.pop(row["id"]))
        else:
            yield Edit(path=[*path, row["id"]], before=row, after=None, position=position)
    for row in later.values():
        yield Edit(path=[*path, row["id"]], before=None, after=row)


def _compare_lists(path: Path, before: list[Any], after: list[Any]) -> Iterator[Edit]:
    if after[: len(before)] == before:
        yield Edit(path=path, added=after[len(before) :])
    elif before[: len(after)] == after:
        yield Edit(path=path, removed=before[len(after) :])
    else:
        yield Edit(path=path, before=before, after=after)


def _child(parent: Any, name: str) -> Any:
    if isinstance(parent, list):
        return next((row for row in parent if row["id"] == name), None)
    return parent.get(name) if parent else None


def _reverse(root: dict[str, Any], path: Path, edit: Edit) -> None:
    *above, name = path
    parent: Any = root
    for step in above:
        parent = _child(parent, step)
    if parent is None:
        raise Overtaken(edit["path"])
    current = _child(parent, name)
    if "by" in edit:
        parent[name] = (current or 0) - edit["by"]
    elif "removed" in edit:
        current.extend(edit["removed"])
    elif "added" in edit:
        for each in edit["added"]:
            if each not in current:
                raise Overtaken(edit["path"])
            del current[len(current) - 1 - current[::-1].index(each)]
    elif current != edit["after"]:
        raise Overtaken(edit["path"])
    elif isinstance(parent, list):
        if current is None:
            parent.insert(edit["position"], deepcopy(edit["before"]))
        else:
            parent.remove(current)
    elif edit["before"] is None:
        del parent[name]
    else:
        parent[name] = deepcopy(edit["before"])
