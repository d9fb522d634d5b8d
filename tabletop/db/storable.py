"""Text that SQLite stores and PostgreSQL refuses."""

from typing import Any

from rulesets.core.changes.answers import NOT_TEXT


def storable(value: Any) -> Any:
    match value:
        case str():
            return NOT_TEXT.sub("\N{REPLACEMENT CHARACTER}", value)
        case list():
            return [storable(each) for each in value]
        case dict():
            return {storable(key): storable(each) for key, each in value.items()}
    return value
