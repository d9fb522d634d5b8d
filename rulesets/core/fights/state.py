"""What is stored of a fight. Wounds are not here: they are on the real sheets."""

from typing import Any

from pydantic import Field

from rulesets.core.boards.layout import StoredSquare
from rulesets.core.shape import Count, Line, Money, Shape

MAX_FIGHTERS = 100
# A standing preference that is no defense in any game: stop and ask.
ASK = "ask"


class Fighter(Shape):
    id: str
    side: Line
    initiative: int | None = None
    # Takes the game's fixed initiative rather than rolling.
    flat: bool = False
    # How it defends: the game's usual way if empty.
    preference: str = ""
    # What it ticks of the game's `defense_options`, when it is not asked.
    ticks: dict[str, list[str]] = Field(default_factory=dict)
    # Why it has stopped fighting, if not from wounds: "Yielded".
    out: str = ""
    mount: str = ""
    # The game's own notes, which last for the fight or for the round.
    marks: dict[str, int] = Field(default_factory=dict)
    this_round: dict[str, int] = Field(default_factory=dict)
    # The last round of each condition that ends by itself, by its id. 0 is the fight's end.
    lasting: dict[str, Count] = Field(default_factory=dict)
    # The weapon, target and `remembered` answers of its last attack, to offer again.
    last_attack: dict[Line, Line] = Field(default_factory=dict)
    # A summoned creature has no sheet: it is made afresh from its summoner's.
    summoner: str = ""
    # The game's `per_fight` numbers, while those on the sheet are another fight's.
    apart: dict[str, Count] | None = None
    # On a board: its square, and this round's halves of a square moved and use of its action.
    at: StoredSquare | None = None
    moved: int = Field(default=0, ge=0, le=10**9)
    action: Line = ""


class Hand(Shape):
    """One fighter's dice in an attack, so far."""

    # Typed in, and not yet used.
    faces: list[int] = Field(default_factory=list)
    # By strike and stage ("0.1"), so that changing one outcome leaves the other dice in place.
    used: dict[str, list[int]] = Field(default_factory=dict)
    # More will be typed in, rather than rolled by the server.
    typing: bool = False
    # How many of each stage's faces were typed in. They come before the server's.
    typed_in: dict[str, int] = Field(default_factory=dict)
    # All that the first release noted: that some were.
    typed: bool = False

    @property
    def so_far(self) -> int:
        return len(self.faces) + sum(map(len, self.used.values()))


class Attack(Shape):
    """All that is needed to resolve an attack again with the same dice, after a pause."""

    attacker: str
    targets: list[str]
    weapon: str
    answers: dict[str, Any]
    # By target, where the GM has changed the outcome for that one alone.
    rulings: dict[str, dict[str, Any]] = Field(default_factory=dict)
    ends_turn: bool = False
    # On a board: the middle of a blast, and whether the GM allows what the board does not.
    centre: StoredSquare | None = None
    allowed: bool = False
    defenses: dict[str, str] = Field(default_factory=dict)
    hands: dict[str, Hand] = Field(default_factory=dict)
    # While it is paused: who is waited for, and for which dice, or "" for a choice of defense.
    waits_for: str = ""
    needs: str = ""
    # How many faces `needs` asks for.
    missing: int = 0


class BoutResult(Shape):
    name: str
    result: str
    renown: int = 0
    purse: int = 0


class Belongings(Shape):
    """What a beaten NPC had as the fight ended."""

    money: Money = 0
    # By id: the key of its lot, and how many.
    items: dict[Line, tuple[Line, Count]] = Field(default_factory=dict)


class Fight(Shape):
    fighters: list[Fighter] = Field(default_factory=list)
    # Those who were removed once beaten, and still get a result or leave spoils.
    beaten: list[Fighter] = Field(default_factory=list)
    # 0 while it is being prepared.
    round: int = 0
    ended: bool = False
    # Groups that act together, first to last, and who has had their turn this round.
    order: list[list[str]] = Field(default_factory=list)
    done: list[str] = Field(default_factory=list)
    pending: Attack | None = None
    # Those whom starting it revealed, to hide again if that is undone.
    revealed: list[str] = Field(default_factory=list)
    # By NPC, once it has ended.
    left_behind: dict[Line, Belongings] = Field(default_factory=dict)
    # The answers to the game's `stakes`, for a bout on a bill.
    stakes: dict[Line, Money] = Field(default_factory=dict)
    # By fighter, in a game that keeps standings.
    results: dict[str, BoutResult] = Field(default_factory=dict)

    @property
    def running(self) -> bool:
        return self.round > 0 and not self.ended

    def acting(self, unseen: frozenset[str] = frozenset()) -> list[str]:
        """Whose turn it is. For those who cannot see `unseen`, it is the next that they can."""
        for group in self.order if self.running else ():
            if waiting := [each for each in group if each not in self.done and each not in unseen]:
                return waiting
        return []
