"""Dice are passed in, so that server rolls, typed-in faces and tests take one path."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, TypedDict

from rulesets.core.errors import Refusal
from rulesets.core.words import count

MAX_DICE = 1_000
TYPED_IN, BY_THE_SERVER = "typed in", "rolled by the server"
# Ends the label of a typed throw that is kept together with the server's.
TYPED_MARK = f" · {TYPED_IN}"
# The notation that ends the label of a throw whose successes are counted.
_A_POOL = re.compile(rf"[0-9]d[0-9]\S* ?[<>=]+-?[0-9]+(?:{TYPED_MARK})?$")


class Throw(NamedTuple):
    """Dice thrown together, as the history keeps them."""

    label: str
    sides: int
    faces: tuple[int, ...]
    # The positions of the faces that do not count: dropped dice, or failures in a pool.
    ignored: tuple[int, ...] = ()


class Roll(TypedDict):
    """One roll that was asked for, however many throws it took."""

    label: str
    total: int
    dice: list[int]


def as_roll(throw: Throw) -> Roll:
    label, _, faces, ignored = throw[:4]
    counted = [face for place, face in enumerate(faces) if place not in ignored]
    total = len(counted) if _A_POOL.search(label) else sum(counted)
    return Roll(label=label, total=total, dice=list(faces))


def split(throws: Sequence[Throw], first: int) -> tuple[list[Throw], list[Throw]]:
    """The first so many faces, and the rest."""
    head, tail = [], []
    for label, sides, faces, ignored in throws:
        cut = min(first, len(faces))
        head.append(Throw(label, sides, faces[:cut], tuple(n for n in ignored if n < cut)))
        tail.append(Throw(label, sides, faces[cut:], tuple(n - cut for n in ignored if n >= cut)))
        first -= cut
    return [each for each in head if each.faces], [each for each in tail if each.faces]


def sourced(throws: Sequence[Throw], typed: bool) -> list[tuple[Throw, str]]:
    """Each with who rolled it. If that is the same for all, only the last one says so."""
    mixed = any(label.endswith(TYPED_MARK) for label, *_ in throws)
    found = []
    for place, (label, *rest) in enumerate(throws, 1):
        source = TYPED_IN if (label.endswith(TYPED_MARK) if mixed else typed) else BY_THE_SERVER
        throw = Throw._make([label.removesuffix(TYPED_MARK), *rest])
        found.append((throw, source if mixed or place == len(throws) else ""))
    return found


@dataclass
class Dice:
    """Gives faces, and remembers every throw."""

    throws: list[Throw] = field(default_factory=list, kw_only=True)
    # For each roll that has said so: where its throws are, what it came to, and its label.
    totals: list[tuple[range, int, str]] = field(default_factory=list, kw_only=True)

    def roll(self, number: int, sides: int, label: str = "") -> tuple[int, ...]:
        if number <= 0:
            return ()
        if number + sum(len(throw.faces) for throw in self.throws) > MAX_DICE:
            raise Refusal(f"That is more than {MAX_DICE:,} dice.")
        faces = self._faces(number, sides, label)
        self.throws.append(Throw(label, sides, faces))
        return faces

    def successes(self, number: int, sides: int, target: int, label: str = "") -> int:
        faces = self.roll(number, sides, label)
        self.ignore([place for place, face in enumerate(faces) if face < target])
        return sum(face >= target for face in faces)

    def ignore(self, positions: list[int], throws: int = 1) -> None:
        """Mark faces of the last `throws`, counted through them, as not counting."""
        for place in range(-throws, 0) if positions else ():
            size = len(self.throws[place].faces)
            own = tuple(each for each in positions if each < size)
            self.throws[place] = self.throws[place]._replace(ignored=own)
            positions = [each - size for each in positions if each >= size]

    def came_to(self, total: int, label: str = "", throws: int = 0) -> int:
        """Says that the last `throws`, or all since the roll before, are one roll."""
        last = self.totals[-1][0].stop if self.totals else 0
        first = len(self.throws) - throws if throws else last
        self.totals.append((range(first, len(self.throws)), total, label))
        return total

    @property
    def rolls(self) -> list[Roll]:
        """A throw that nothing has given a total is a roll by itself."""
        found = {place: as_roll(throw) for place, throw in enumerate(self.throws)}
        for places, total, label in (each for each in self.totals if each[0]):
            parts = [found.pop(place) for place in places]
            faces = [face for part in parts for face in part["dice"]]
            found[places[0]] = Roll(label=label or parts[0]["label"], total=total, dice=faces)
        return [found[place] for place in sorted(found)]

    def close(self) -> None:
        """Called when the action is over."""

    def _faces(self, number: int, sides: int, label: str) -> tuple[int, ...]:
        raise NotImplementedError


@dataclass
class RandomDice(Dice):
    random: Random

    def _faces(self, number: int, sides: int, label: str) -> tuple[int, ...]:
        return tuple(self.random.randint(1, sides) for _ in range(number))


class BadFaces(Refusal):
    pass


class MoreFaces(BadFaces):
    """The typed faces ran out. The message says what to roll next."""

    def __init__(self, what: str, missing: int) -> None:
        super().__init__(f"This needs {what}: type {count(missing, 'more face')}.")
        self.missing = missing


@dataclass
class TypedDice(Dice):
    """The faces of real dice, in the order that they are asked for."""

    faces: list[int]
    used: int = 0

    def _faces(self, number: int, sides: int, label: str) -> tuple[int, ...]:
        taken = tuple(self.faces[self.used : self.used + number])
        for face in taken:
            if not 1 <= face <= sides:
                raise BadFaces(f"A d{sides} cannot show {face}.")
        if len(taken) < number:
            what = f"{number}d{sides}"
            what += f" ({label})" if label not in ("", what) else ""
            raise MoreFaces(what, number - len(taken))
        self.used += number
        return taken

    def close(self) -> None:
        if self.used < len(self.faces):
            typed = count(len(self.faces), "face")
            raise BadFaces(f"You typed {typed}, but this takes {self.used or 'no dice'}.")


def dice_for(faces: Sequence[int], random: Random) -> Dice:
    return TypedDice(list(faces)) if faces else RandomDice(random)


def read_faces(typed: str) -> tuple[int, ...]:
    """The faces of real dice, as a person types them."""
    if not typed.strip():
        return ()
    words = re.split(r"[\s,;+]+", typed.strip(" ,;+\r\n\t"), maxsplit=MAX_DICE)
    if len(words) > MAX_DICE:
        raise Refusal(f"That is more than {MAX_DICE:,} dice.")
    for word in words:
        if not re.fullmatch(r"[0-9]{1,7}", word):
            raise Refusal(f"“{word[:20]}” is not a face. Type numbers with spaces between: 4 2 6.")
    # Percentile dice show 100 as 00.
    return tuple(100 if word == "00" else int(word) for word in words)
