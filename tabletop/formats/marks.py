"""How house values, numbers set by hand and dice are shown where there is no colour."""

from collections.abc import Iterable, Sequence

from rulesets.core.dice import Throw, sourced
from rulesets.core.sheet import Block, Cell, numbers_in


def house_marked(text: str, house: bool) -> str:
    return f"{text} (house)" if house else text


def starred(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.shown + "*" * bool(cell.overridden)


def footnotes(blocks: Iterable[Block]) -> list[str]:
    """Why each starred number was set by hand."""
    by_hand = (each for each in numbers_in(blocks) if each.overridden)
    return [f"* {each.label} {each.shown}. {each.overridden}" for each in by_hand]


def faces_in_words(throws: Sequence[Throw], typed: bool) -> str:
    said = "; ".join(
        f"{len(each.faces)}d{each.sides}: {' '.join(map(str, each.faces))}"
        + (source and f", {source}")
        for each, source in sourced(throws, typed)
    )
    return f"({said})" if throws else ""
