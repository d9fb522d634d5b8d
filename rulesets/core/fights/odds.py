from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

import icepool

from rulesets.core.errors import Refusal
from rulesets.core.fights.stages import Blow
from rulesets.core.notation import Expression, Term

MOST_PIPS = 1_200
MOST_PIPS_TO_KEEP_FROM = 200
MOST_BRANCHES = 30_000
TOO_MANY = "There are too many dice to work out exact odds."


@dataclass(frozen=True)
class Odds:
    hit: Fraction
    # The chance of each loss, misses included, in rising order.
    harm: dict[int, Fraction]
    drop: Fraction

    @property
    def average(self) -> Fraction:
        return sum((loss * chance for loss, chance in self.harm.items()), Fraction())


def _die(term: Term) -> Any:
    if not term.sides:
        return icepool.Die([term.sign * term.number])
    face: Any = icepool.d(term.sides)
    if (target := term.target) is not None:
        face = face.map(lambda shown: int(shown >= target))
    if term.keep:
        keep = face.highest if term.keep == "kh" else face.lowest
        return term.sign * keep(term.number, term.kept)
    return term.sign * (term.number @ face)


@lru_cache(maxsize=1024)
def spread(dice: Expression | None) -> dict[int, Fraction]:
    if dice is None:
        return {0: Fraction(1)}
    pips = sum(term.number * term.sides for term in dice.terms)
    if pips > (MOST_PIPS_TO_KEEP_FROM if any(term.keep for term in dice.terms) else MOST_PIPS):
        raise Refusal(TOO_MANY)
    die: Any = sum(map(_die, dice.terms))
    return {result: Fraction(ways, die.denominator()) for result, ways in die.items() if ways}


def odds(blow: Blow) -> Odds:
    """Exact. Equal states are merged after each stage, which is what keeps it quick."""
    states = {blow.start: Fraction(1)}
    for stage in blow.stages:
        branches = [(state, chance, spread(stage.dice(state))) for state, chance in states.items()]
        if sum(len(results) for _, _, results in branches) > MOST_BRANCHES:
            raise Refusal(TOO_MANY)
        states = defaultdict(Fraction)
        for state, chance, results in branches:
            for result, share in results.items():
                states[stage.then(state, result)] += chance * share
    harm: dict[int, Fraction] = defaultdict(Fraction)
    for state, chance in states.items():
        harm[state.harm] += chance
    return Odds(
        sum((chance for state, chance in states.items() if state.hit), Fraction()),
        dict(sorted(harm.items())),
        sum((chance for loss, chance in harm.items() if loss >= max(1, blow.drops_at)), Fraction()),
    )
