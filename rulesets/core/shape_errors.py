"""Pydantic's complaints, in a player's words."""

from pydantic import ValidationError

_REASONS = {
    "missing": "is missing",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "finite_number": "must be a whole number",
    "int_parsing_size": "is far too large a number",
    "less_than_equal": "must be at most {le:,}",
    "greater_than_equal": "must be at least {ge:,}",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "string_type": "must be text, in quotes",
    "string_too_long": "must be at most {max_length:,} characters",
    "string_too_short": "must not be empty",
    "string_unicode": "holds a character that is not allowed",
    "string_pattern_mismatch": "holds a character that is not allowed",
    "list_type": "must be a list, in [square brackets]",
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


def explain(error: ValidationError) -> list[tuple[str, str]]:
    """Each fault as its place, with list positions counted from 1, and what is wrong there."""
    return [
        (
            ".".join(str(part + 1) if isinstance(part, int) else part for part in fault["loc"]),
            _REASONS.get(fault["type"], "is not valid").format(**fault.get("ctx", {})),
        )
        for fault in error.errors()
    ]
