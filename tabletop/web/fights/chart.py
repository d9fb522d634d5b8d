"""The odds of each harm, as the bars of a small chart."""

from fractions import Fraction
from typing import NamedTuple

from rulesets.core.fights.odds import Odds

MAX_BARS = 12
RARE = Fraction(1, 100)


class Bar(NamedTuple):
    label: str
    chance: Fraction
    # Of the tallest, from 0 to 1.
    height: float


def bars(odds: Odds) -> list[Bar]:
    """No harm keeps a bar of its own; the rest share bars if there are many."""
    losses = [loss for loss in odds.harm if loss]
    # Rare losses at the far end share one bar.
    tail: list[int] = []
    while losses and sum(odds.harm[each] for each in (losses[-1], *tail)) < RARE:
        tail.insert(0, losses.pop())
    size = max(1, -(-len(losses) // (MAX_BARS - 1 - bool(tail))))
    groups = [[0], *(losses[at : at + size] for at in range(0, len(losses), size))]
    groups += [tail] if tail else []
    chances = [
        sum((odds.harm.get(loss, Fraction()) for loss in each), Fraction()) for each in groups
    ]
    return [
        Bar(
            f"{each[0]}–{each[-1]}" if each[1:] else str(each[0]),
            chance,
            float(chance / max(chances)),
        )
        for each, chance in zip(groups, chances, strict=True)
    ]
