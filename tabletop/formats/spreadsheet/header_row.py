"""Telling a header from a title above it, or from a row of gear."""

from rulesets.core.words import slug

CERTAIN = 2
# A shop list's headings for the names. A row of gear may start so too, so it needs a price.
OTHER_NAMES = ("item", "item_name", "gear", "equipment")


def likeness(row: list[str]) -> int:
    """To a header. One with no heading that we know is at least several words, and no number."""
    names = set(map(slug, row)) - {""}
    if "name" in names:
        return CERTAIN + 1
    if names & {*OTHER_NAMES} and names & {"price", "cost"}:
        return CERTAIN
    return len(names) > 1 and not any(each[0].isdigit() for each in names)


MAX_TITLE_ROWS = 20
