"""Text that SQLite stores and PostgreSQL refuses."""

import re
from typing import Any

from tabletop.backups.archive import Column

# NUL, and half of a surrogate pair.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def _storable(value: Any) -> Any:
    match value:
        case str():
            return UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)
        case list():
            return [_storable(each) for each in value]
        case dict():
            return {_storable(key): _storable(each) for key, each in value.items()}
    return value


def mended(column: Column, value: Any) -> tuple[Any, str]:
    """The value as PostgreSQL will take it, and what had to be done to it, if anything."""
    storable = _storable(value)
    if isinstance(value, str) and column.max_length and len(value) > column.max_length:
        return storable[: column.max_length], f"cut to {column.max_length} characters"
    return storable, "" if storable == value else "replaced what PostgreSQL cannot store"
