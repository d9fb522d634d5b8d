"""A character at a glance: what a dashboard shows of it to one viewer."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulesets.core.sheet import Pool, Track
from rulesets.core.values import Value
from tabletop.characters.models import Character

# The first column.
NAME = "Name"


@dataclass(frozen=True)
class Card:
    """Whoever may not read the sheet gets only the first three."""

    character: Character
    name: str
    player: str
    summary: str = ""
    gauges: Sequence[Pool | Track] = ()
    values: Sequence[Value] = ()
    afflictions: Sequence[str] = ()
    claims: Sequence[str] = ()
    money: str = ""
    faults: int = 0
    # For sorting the table, by column.
    figures: dict[str, int] = field(default_factory=dict)


def card(character: Character, player: str) -> Card:
    if not character.right.reads:
        return Card(character, character.document["name"].strip() or "Unnamed character", player)
    subject = character.subject
    values = [subject.values[key] for key in subject.game.glance]
    figures = {
        each.label: each.current if isinstance(each, Pool) else -each.position
        for each in subject.gauges
    }
    return Card(
        character,
        subject.character.title,
        player,
        subject.summary,
        subject.gauges,
        values,
        subject.afflictions,
        [claim.text for claim in subject.claims],
        f"{subject.character.state.money:,} {subject.currency}",
        len(subject.audit.faults),
        figures
        | {each.label: each.total for each in values}
        | {"Money": subject.character.state.money},
    )


def columns(cards: Sequence[Card]) -> dict[str, bool]:
    """Whether each is a house value: the gauges that are not of one's gear, then the values."""
    gauges = {
        each.label: isinstance(each, Pool) and each.maximum.house
        for card in cards
        for each in card.gauges
        if not each.path.startswith("items")
    }
    return gauges | {each.label: each.house for card in cards for each in card.values}


def ordered(cards: list[Card], by: str) -> list[Card]:
    """`by` is a column's label, with "-" before it for highest first."""
    column, descending = by.removeprefix("-"), by.startswith("-")
    if not by:
        # A player's own characters come first.
        return sorted(cards, key=lambda each: not each.character.right.owner)
    if column == NAME:
        return sorted(cards, key=lambda each: each.name.casefold(), reverse=descending)
    return sorted(cards, key=lambda each: each.figures.get(column, 0), reverse=descending)
