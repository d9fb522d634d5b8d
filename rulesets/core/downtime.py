"""What characters do with the time between adventures."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from rulesets.core.character import Character

R = TypeVar("R", default=Any)
C = TypeVar("C", bound=Character, default=Any)


class Pursuit(NamedTuple):
    """One way to spend a period, as it stands for one character."""

    key: str
    label: str
    # What a period of it would bring, or why there can be none.
    effect: str
    allowed: bool = True


@dataclass(frozen=True, kw_only=True)
class Downtime(Generic[R, C]):
    # The game's name for it, and for one period: "Between bouts", "week".
    title: str
    period: str
    # Whoever has not chosen, or cannot do as they chose, takes the first that is allowed.
    pursuits: Callable[[R, C], list[Pursuit]]
    # Spends one period, on a copy. Returns what was gained, by the name of each amount.
    spend: Callable[[R, C, str], dict[str, int]]
    help: str = ""

    def taken(self, rules: R, character: C, plan: str) -> Pursuit | None:
        allowed = [each for each in self.pursuits(rules, character) if each.allowed]
        return max(allowed, key=lambda each: each.key == plan, default=None)
