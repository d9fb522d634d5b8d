"""An attack is a short chain of stages. Play rolls them, and the odds fold the very same ones.

Each stage names its dice and maps the result to a small state: a named tuple of the game's, with
at least `hit` and `harm`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from typing_extensions import TypeVar

from rulesets.core.play.expression import Expression, Term

S = TypeVar("S", default=Any)


@dataclass(frozen=True, slots=True)
class Stage(Generic[S]):
    by: Literal["attacker", "defender"]
    # None when nothing is rolled, and the result is then 0.
    dice: Callable[[S], Expression | None]
    then: Callable[[S, int], S]
    # The referee's words, from the state before and the result. "" says nothing.
    say: Callable[[S, int], str]
    # What is said to those who may not know the roller's numbers.
    veiled: str = ""
    # Its words give away the other fighter's numbers too.
    reveals_both: bool = False
    # Rolled once for all the targets of an attack.
    shared: bool = False


@dataclass(frozen=True, slots=True)
class Blow(Generic[S]):
    """One attack on one target."""

    start: S
    stages: Sequence[Stage[S]]
    # Applies the final state to the fighters, and says what it did to the target.
    land: Callable[[S], list[str]]
    # The harm that would put the target down.
    drops_at: int
    # On a board, whether the final state drives the target a square back.
    drives_back: Callable[[S], bool] = lambda state: False


def sum_of(number: int, sides: int) -> Expression | None:
    return Expression((Term(1, number, sides),)) if number > 0 else None


def pool_of(number: int, sides: int, target: int) -> Expression | None:
    return Expression((Term(1, number, sides, target=target),)) if number > 0 else None
