"""The exact odds of an attack, folded from the stages that play rolls."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

import icepool

from rulesets.core.dice import TypedDice
from rulesets.core.errors import Refusal
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.attacking import assumed_defense, by_hand, strikes_of
from rulesets.core.fights.combat import Combatant, Strike
from rulesets.core.fights.stages import Blow
from rulesets.core.fights.state import Attack
from rulesets.core.play.expression import OPERATIONS, Expression, Product, Term

MAX_PIPS = 1_200
MAX_PIPS_TO_KEEP_FROM = 200
MAX_BRANCHES = 30_000
TOO_MANY = "There are too many dice to work out exact odds."

# The chance of each pair: whether anything hits, and the harm in all.
Results = dict[tuple[bool, int], Fraction]
NO_MORE: Results = {(False, 0): Fraction(1)}


@dataclass(frozen=True)
class Odds:
    """Of all the blows at one target."""

    # The defense that they assume, in words.
    defense: str
    blows: int
    # That any of them hits.
    hit: Fraction
    # The chance of each loss, misses included, in rising order.
    harm: dict[int, Fraction]
    drop: Fraction

    @property
    def average(self) -> Fraction:
        return sum((loss * chance for loss, chance in self.harm.items()), Fraction())


def _sum_of(number: int, face: Any) -> Any:
    """By halves: icepool's `@` recurses once for each die."""
    if number == 1:
        return face
    half = _sum_of(number // 2, face)
    return half + half + face if number % 2 else half + half


def _of_dice(term: Term) -> Any:
    if term.sides < 2:
        return icepool.Die([term.roll(TypedDice([1] * term.number if term.sides else []))])
    face: Any = icepool.d(term.sides)
    if term.again:
        face = face.reroll(range(1, term.again + 1), depth=1)
    if term.target is not None:
        face = face.map(lambda shown: int(term.succeeds(shown)))
    if not term.keep:
        return term.sign * _sum_of(term.number, face)
    kept = term.kept if term.keep.startswith("k") else term.number - term.kept
    highest = term.keep in ("kh", "dl")
    # The faces that are kept are those likeliest to succeed, or else those least likely.
    highest ^= term.target is not None and term.comparison.startswith("<")
    return term.sign * (face.highest if highest else face.lowest)(term.number, kept)


def _die(roll: Expression | Product | Term) -> Any:
    if isinstance(roll, Expression):
        return sum(map(_die, roll.terms))
    if isinstance(roll, Term):
        return _of_dice(roll)
    result: Any = 1
    for how, each in roll.factors:
        result = OPERATIONS[how](result, _die(each))
    return roll.sign * result


def _check_size(roll: Expression) -> None:
    if any(term.explodes for term in roll.dice):
        raise Refusal("Exploding dice have no greatest result, so there are no exact odds.")
    pips = sum(term.number * term.sides for term in roll.dice)
    if any(isinstance(term, Product) for term in roll.terms):
        pips = max(pips, roll.largest)
    keeping = [term for term in roll.dice if term.keep]
    exact = any(term.comparison == "=" for term in keeping)
    if exact or pips > (MAX_PIPS_TO_KEEP_FROM if keeping else MAX_PIPS):
        raise Refusal(TOO_MANY)


@lru_cache(maxsize=1024)
def spread(dice: Expression | None) -> dict[int, Fraction]:
    if dice is None:
        return {0: Fraction(1)}
    _check_size(dice)
    die = _die(dice)
    return {result: Fraction(ways, die.denominator()) for result, ways in die.items() if ways}


def _endings(blow: Blow) -> dict[Any, Fraction]:
    """Equal states are merged after each stage, which is what keeps it quick."""
    states = {blow.start: Fraction(1)}
    for stage in blow.stages:
        branches = [(state, chance, spread(stage.dice(state))) for state, chance in states.items()]
        if sum(len(results) for _, _, results in branches) > MAX_BRANCHES:
            raise Refusal(TOO_MANY)
        states = defaultdict(Fraction)
        for state, chance, results in branches:
            for result, share in results.items():
                states[stage.then(state, result)] += chance * share
    return states


def _blow(arena: Arena, attack: Attack, strike: Strike) -> Blow:
    return arena.combat.blow(arena[attack.attacker], strike, assumed_defense(arena, attack, strike))


def _results(arena: Arena, attack: Attack, strikes: list[Strike]) -> Results:
    """A later blow meets the target as the one before left it, with worn armor or less mana."""
    first, *rest = strikes
    blow = _blow(arena, attack, first)
    results: Results = defaultdict(Fraction)
    following: dict[str, Results] = {}

    def after(state: Any) -> Results:
        target: Combatant = first.target.double()
        _blow(arena, attack, first._replace(target=target)).land(state)
        left = target.character.model_dump_json() + target.fighter.model_dump_json()
        if left not in following:
            following[left] = _results(arena, attack, [s._replace(target=target) for s in rest])
        return following[left]

    for rolled, chance in _endings(blow).items():
        state = by_hand(blow, rolled, first.answers)
        for (hit, harm), share in (after(state) if rest else NO_MORE).items():
            results[bool(state.hit or hit), state.harm + harm] += chance * share
    return results


def _odds(arena: Arena, attack: Attack, strikes: list[Strike]) -> Odds:
    first, results = strikes[0], _results(arena, attack, strikes)
    harm: dict[int, Fraction] = defaultdict(Fraction)
    for (_, loss), chance in results.items():
        harm[loss] += chance
    drops_at = max(1, _blow(arena, attack, first).drops_at)
    return Odds(
        arena.combat.defenses(first.target, first.weapon)[assumed_defense(arena, attack, first)],
        len(strikes),
        sum((chance for (hit, _), chance in results.items() if hit), Fraction()),
        dict(sorted(harm.items())),
        sum((chance for loss, chance in harm.items() if loss >= drops_at), Fraction()),
    )


def odds_of(arena: Arena, attack: Attack) -> dict[str, Odds]:
    """For each target, by id."""
    strikes: dict[str, list[Strike]] = defaultdict(list)
    for strike in strikes_of(arena, attack):
        strikes[strike.target.id].append(strike)
    return {key: _odds(arena, attack, each) for key, each in strikes.items()}
