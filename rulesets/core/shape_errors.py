"""Pydantic's complaints, in a player's words."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

_REASONS = {
    "missing": "is missing",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "finite_number": "must be a whole number",
    **dict.fromkeys(("float_type", "float_parsing"), "must be a number"),
    "int_parsing_size": "is far too large a number",
    "less_than_equal": "must be at most {le:,}",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than": "must be below {lt}",
    "greater_than": "must be above {gt}",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "string_type": "must be text, in quotes",
    "string_too_long": "must be at most {max_length:,} characters",
    "string_too_short": "must not be empty",
    "string_unicode": "holds a character that is not allowed",
    "string_pattern_mismatch": "holds a character that is not allowed",
    "list_type": "must be a list, in [square brackets]",
    "tuple_type": "must be a list, in [square brackets]",
    "extra_forbidden": "is not a known key",
    "is_instance_of": "must be a file",
    **dict.fromkeys(
        ("datetime_type", "datetime_parsing", "datetime_from_date_parsing", "timezone_aware"),
        "must be a time with its zone, such as 2026-03-14T19:00:00Z",
    ),
    "too_short": "must not be empty",
    "too_long": "must have at most {max_length:,} entries",
    "dict_type": "must be a map, in {{curly brackets}}",
    "model_type": "must be a map, in {{curly brackets}}",
    "model_attributes_type": "must be a map, in {{curly brackets}}",
    "literal_error": "must be {expected}",
    "union_tag_invalid": "must have a kind of {expected_tags}",
    "union_tag_not_found": "must say its kind",
    "value_error": "{error}",
}


def reason(fault: Mapping[str, Any]) -> str:
    """What is wrong, to follow the name of the field."""
    details = dict(fault.get("ctx", {}))
    for name in {"expected", "expected_tags"} & details.keys():
        details[name] = re.sub(r"'([^']*)'", r"“\1”", details[name])
    return _REASONS.get(fault["type"], "is not valid").format(**details)


def explain(error: ValidationError) -> list[tuple[str, str]]:
    """Each fault as its place, with list positions counted from 1, and what is wrong there."""
    return [
        (".".join(str(e + 1) if isinstance(e, int) else e for e in fault["loc"]), reason(fault))
        for fault in error.errors()
    ]
