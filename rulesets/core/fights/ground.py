"""What a game says about a board. One that says nothing has no limit on moving or reaching."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.action import Answers
from rulesets.core.inputs import Input

if TYPE_CHECKING:
    from rulesets.core.fights.combat import Combatant

# In metres: farther than any board is long.
ANY_DISTANCE = 100_000


class Pace(NamedTuple):
    """The metres that a fighter may move in the whole of this turn."""

    beside_action: int
    as_action: int
    # Why it cannot move at all.
    barred: str = ""
    # Where moving and attacking are paid for alike: as far as leaves enough for an attack.
    to_strike: int | None = None


class Reach(NamedTuple):
    metres: int = 0
    # It reaches the eight neighbouring squares too, whatever their size.
    melee: bool = False
    # In metres, for a blast. One that reaches no distance is around the attacker, and spares them.
    radius: int | None = None
    # Its other targets must stand next to the first.
    clustered: bool = False

    @property
    def around_me(self) -> bool:
        return self.radius is not None and not (self.metres or self.melee)


MELEE = Reach(melee=True)


class Shot(NamedTuple):
    """What the board knows of one blow."""

    metres: int
    # Of the target's square, from 0 for none to 3.
    cover: int
    # The answers to the game's `conditions`.
    conditions: Mapping[str, int]
    # The GM allows it, whatever stands against it.
    allowed: bool


@dataclass(frozen=True, kw_only=True)
class Ground:
    # It is given the metres that have been moved so far.
    pace: Callable[["Combatant", int], Pace] = lambda me, moved: Pace(ANY_DISTANCE, ANY_DISTANCE)
    # Pays for so many more metres, and says the price.
    pay_to_move: Callable[["Combatant", int], str] = lambda me, metres: ""
    reach: Callable[["Combatant", str, Answers], Reach] = lambda me, weapon, answers: Reach(
        ANY_DISTANCE
    )
    # The answers with which a weapon reaches farther, to be tried in this order.
    farther: Callable[["Combatant", str], Sequence[Answers]] = lambda me, weapon: ()
    # The board's answers to the attack's options, and the options and offers that it replaces.
    answers: Callable[["Combatant", str, Shot], Answers] = lambda me, weapon, shot: {}
    replaces: Collection[str] = ()
    # The families of what is a turn's action, and so cannot go with a run.
    actions: Collection[str] = ("attack",)
    # The families of moves that a player can make only on a neighbour.
    by_touch: Collection[str] = ()
    # Choices of a number, which the GM sets for the whole board.
    conditions: Sequence[Input] = ()
    uses_cover: bool = False
    measure: Callable[[int], str] = lambda metres: f"{metres:,} m"
    # All of this in a sentence or two, for the fight's page.
    in_words: str = "This game sets no limit on moving or on range."
