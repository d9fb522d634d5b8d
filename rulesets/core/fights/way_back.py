"""What a step changed of a stored fight, as the changes that take it back.

Each is a path and the value that was there, or a path alone for what was not: a key of a map, or
the rest of a list.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

Change = list[Any]


def _changes(path: list[Any], after: Any, before: Any) -> Iterator[Change]:
    if isinstance(after, dict) and isinstance(before, dict):
        yield from ([[*path, key]] for key in after if key not in before)
        for key, was in before.items():
            here = [*path, key]
            yield from _changes(here, after[key], was) if key in after else [[here, was]]
    elif isinstance(after, list) and isinstance(before, list) and len(after) >= len(before):
        yield from [[[*path, len(before)]]] * (len(after) > len(before))
        for place, was in enumerate(before):
            yield from _changes([*path, place], after[place], was) if after[place] != was else ()
    elif after != before:
        yield [path, before]


def way_back(after: dict[str, Any], before: dict[str, Any]) -> list[Change]:
    return list(_changes([], after, before))


def gone_back(after: dict[str, Any], changes: Sequence[Change]) -> Any:
    root: Any = [deepcopy(after)]
    for path, *was in changes:
        steps: list[Any] = [0, *path]
        parent, last = reduce(getitem, steps[:-1], root), steps[-1]
        if was:
            parent[last] = was[0]
        else:
            del parent[slice(last, None) if isinstance(parent, list) else last]
    return root[0]
