"""Finding line-ups of foes that give a party the fight that is wanted, by playing them out.

More foes are never easier, so each mix at each strength is a ladder, and is searched by doubling
and halving.
A few fights say which way to go. Only many fights rule a line-up out.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice, product
from random import Random
from typing import Any, NamedTuple

from rulesets.core.creatures.stat_block import toughened
from rulesets.core.fights.combat import Memory
from rulesets.core.fights.rehearsal import Tally, interval, play_once
from rulesets.core.fights.state import Fight, Fighter
from rulesets.core.subject import Subject

PARTY, FOES = "Party", "Foes"
OFFERS = 3
# Fights before a line-up is judged at all, before it is offered, and after which it is left.
GLANCE, FIRST_OFFER, ENOUGH = 3, 10, 400
MAX_FOES, FOES_EACH = 24, 4
# In half steps of toughness, those nearest to the bestiary first.
HALVES = (0, 2, -2, 1, -1, 4, -4, 3, -3)
# Ruling one out takes 90% confidence.
Z = 1.64
# With a small party, one foe more can jump over what is wanted. So near a miss is offered too.
NEAR = 0.05


class Difficulty(NamedTuple):
    label: str
    # The party's chance of a win.
    least: float
    most: float

    def miss(self, chance: float) -> float:
        """Above 0 it is too easy, and below too hard."""
        return max(0, chance - self.most) + min(0, chance - self.least)


DIFFICULTIES = {
    "easy": Difficulty("Easy", 0.8, 0.97),
    "even": Difficulty("Even", 0.4, 0.65),
    "deadly": Difficulty("Deadly", 0.1, 0.35),
}


class Lineup(NamedTuple):
    # Positions among the kinds of foe, which take turns to make up the number.
    mix: tuple[int, ...]
    # With an odd number, every second foe has the extra step.
    halves: int
    size: int

    @property
    def key(self) -> str:
        return f"{''.join(map(str, self.mix))}_{self.halves}_{self.size}"

    @classmethod
    def of(cls, key: str) -> "Lineup":
        mix, halves, size = key.split("_")
        return cls(tuple(map(int, mix)), int(halves), int(size))

    @property
    def foes(self) -> list[tuple[int, int]]:
        """Each one's kind, and its steps of toughness."""
        kinds = sorted(islice(cycle(self.mix), self.size))
        return [(kind, (self.halves + place % 2) // 2) for place, kind in enumerate(kinds)]


_UNPLAYED = Tally()


@dataclass(frozen=True)
class Search:
    kinds: int
    party: int
    wanted: Difficulty
    # By the key of a line-up.
    tallies: Mapping[str, Tally]
    # Whether the game can make a foe weaker or tougher.
    graded: bool = True

    def tally(self, lineup: Lineup) -> Tally:
        return self.tallies.get(lineup.key, _UNPLAYED)

    def miss(self, lineup: Lineup) -> float:
        tally = self.tally(lineup)
        return self.wanted.miss(tally.wins.get(PARTY, 0) / max(1, tally.fights))

    def _ruled_out(self, lineup: Lineup) -> bool:
        tally = self.tally(lineup)
        low, high = interval(tally.wins.get(PARTY, 0), tally.fights, Z)
        outside = tally.fights >= GLANCE and (low > self.wanted.most or high < self.wanted.least)
        return outside or (tally.fights >= ENOUGH // 8 and abs(self.miss(lineup)) > NEAR)

    def _ladders(self) -> Iterator[list[Lineup]]:
        """The `_rungs` of each, those nearest to what was asked for first."""
        alone = [(each,) for each in range(self.kinds)]
        mixes = [tuple(range(self.kinds))] * (self.kinds > 1) + alone
        out = [each for each in map(Lineup.of, self.tallies) if self._ruled_out(each)]
        for halves, mix in product(HALVES if self.graded else HALVES[:1], mixes):
            # As many tougher ones were too easy, or as many weaker ones too hard.
            known = [each for each in out if each.mix == mix and each.halves != halves]
            easy = [e.size + 1 for e in known if e.halves > halves and self.miss(e) > 0]
            hard = [e.size - 1 for e in known if e.halves < halves and self.miss(e) < 0]
            least = max(len(mix), 1 + halves % 2, *easy)
            most = min(MAX_FOES, FOES_EACH * self.party + 2, *hard)
            yield self._rungs(Lineup(mix, halves, least), most)

    def _rungs(self, foot: Lineup, most: int) -> list[Lineup]:
        """The one to look at, or the two that lie either side of what is wanted."""
        low, high = foot.size, most
        while low <= high:
            # It doubles until it is too hard, since a large fight is slow to play.
            upward = self.party if low == foot.size else 2 * (low - 1)
            size = max(low, min(high, upward)) if high == most else (low + high) // 2
            middle = foot._replace(size=size)
            if self.tally(middle).fights < GLANCE or not (miss := self.miss(middle)):
                return [middle]
            low, high = (middle.size + 1, high) if miss > 0 else (low, middle.size - 1)
        return [foot._replace(size=each) for each in (high, low) if foot.size <= each <= most]

    @property
    def candidates(self) -> list[Lineup]:
        ladders = ([e for e in rungs if not self._ruled_out(e)] for rungs in self._ladders())
        nearest = (min(each, key=lambda e: abs(self.miss(e))) for each in ladders if each)
        return list(islice(nearest, OFFERS))

    @property
    def next(self) -> Lineup | None:
        """The one to play once more, until there is no more to learn."""
        waiting = [each for each in self.candidates if self.tally(each).fights < ENOUGH]
        # So that one offer comes early, and does not wait for the search of the others.
        first = [each for each in waiting[:1] if self.tally(each).fights < FIRST_OFFER]
        return min(first or waiting, key=lambda each: self.tally(each).fights, default=None)

    @property
    def progress(self) -> float:
        played = [self.tally(each).fights for each in self.candidates]
        return sum(min(ENOUGH, each) for each in played) / (ENOUGH * len(played)) if played else 1

    @property
    def offers(self) -> list[Lineup]:
        """Those that fit or nearly do, or else the nearest so far."""
        known = (each for each in self.candidates if self.tally(each).fights >= FIRST_OFFER)
        if fitting := [each for each in known if abs(self.miss(each)) <= NEAR]:
            return fitting

        def distance(lineup: Lineup) -> tuple[float, ...]:
            # Of those that are all won or all lost, the most extreme is nearest.
            miss = self.miss(lineup)
            return abs(miss), -miss * lineup.halves, -miss * lineup.size

        tried = (each for each in map(Lineup.of, self.tallies) if self.tally(each).fights >= GLANCE)
        return sorted(tried, key=distance)[:1]


def played(
    party: Fight,
    documents: Mapping[str, Any],
    foes: Sequence[Subject],
    wanted: Difficulty,
    tallies: dict[str, Tally],
    random: Random,
) -> Iterator[None]:
    """Yields after each fight that it adds to `tallies`, until the search is over."""
    game, rules = foes[0].game, foes[0].rules
    search = Search(len(foes), len(party.fighters), wanted, tallies, bool(game.bestiary))

    @cache
    def foe(kind: int, steps: int) -> dict[str, Any]:
        return toughened(foes[kind], steps).character.document()

    memories: dict[str, Memory] = {}
    while lineup := search.next:
        against = {f"foe{n}": foe(*each) for n, each in enumerate(lineup.foes)}
        fight = Fight(fighters=[*party.fighters, *(Fighter(id=e, side=FOES) for e in against)])
        tally = tallies.setdefault(lineup.key, Tally())
        play_once(game, rules, fight, {**documents, **against}, random, tally, memories=memories)
        yield
