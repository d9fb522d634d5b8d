"""How house values, and numbers set by hand, are marked where there is no colour."""

from collections.abc import Iterable

from rulesets.core.sheet import Block, Cell, numbers_in


def house_marked(text: str, house: bool) -> str:
    return f"{text} (house)" if house else text


def starred(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.shown + "*" * bool(cell.overridden)


def footnotes(blocks: Iterable[Block]) -> list[str]:
    """Why each starred number was set by hand."""
    by_hand = (each for each in numbers_in(blocks) if each.overridden)
    return [f"* {each.label} {each.shown}. {each.overridden}" for each in by_hand]
