"""A roll as arithmetic on dice: how it is written, and what it comes to."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod

from rulesets.core.dice import MAX_DICE, Dice

# How a face is held against a target, and that in words.
COMPARISONS = {
    ">=": (operator.ge, "{} or more"),
    ">": (operator.gt, "more than {}"),
    "<=": (operator.le, "{} or less"),
    "<": (operator.lt, "less than {}"),
    "=": (operator.eq, "exactly {}"),
}
OPERATIONS = {"×": operator.mul, "/": operator.floordiv}


@dataclass(frozen=True, slots=True)
class Term:
    sign: int
    number: int
    # 0 for a constant, which `number` then is.
    sides: int = 0
    # Keep or drop, the highest or the lowest: "kh", "kl", "dh" or "dl".
    keep: str = ""
    kept: int = 0
    target: int | None = None
    comparison: str = ">="
    explodes: bool = False
    # Faces up to this are rolled again, once.
    again: int = 0
    # Of the character's number that a constant is.
    name: str = ""

    def __str__(self) -> str:
        if not self.sides:
            return f"{self.name} {self.number}".strip()
        return "".join(
            [
                f"{self.number}d{self.sides}",
                f"ro{self.again}" * bool(self.again),
                "!" * self.explodes,
                f"{self.keep}{self.kept}" * bool(self.keep),
                f"{' ' * self.explodes}{self.comparison}{self.target}" * (self.target is not None),
            ]
        )

    @property
    def dice(self) -> list["Term"]:
        return [self] if self.sides else []

    @property
    def largest(self) -> int:
        return (MAX_DICE if self.explodes else abs(self.number)) * (self.sides or 1)

    def succeeds(self, face: int) -> bool:
        return self.target is None or COMPARISONS[self.comparison][0](face, self.target)

    def _throw(self, dice: Dice) -> tuple[list[int], list[int]]:
        """Every face, and the places of those that were not rolled again."""
        faces = list(dice.roll(self.number, self.sides, str(self)))
        low = {place for place, face in enumerate(faces) if face <= self.again}
        faces += dice.roll(len(low), self.sides, "again")
        more = faces.count(self.sides)
        while self.explodes and more:
            faces += (extra := dice.roll(more, self.sides, "exploded"))
            more = extra.count(self.sides)
        return faces, [place for place in range(len(faces)) if place not in low]

    def _kept(self, faces: Sequence[int], places: list[int]) -> list[int]:
        places = sorted(places, key=faces.__getitem__, reverse=self.keep.endswith("h"))
        return places[: self.kept] if self.keep.startswith("k") else places[self.kept :]

    def roll(self, dice: Dice) -> int:
        if not self.sides:
            return self.sign * self.number
        first = len(dice.throws)
        faces, standing = self._throw(dice)
        counted = {place for place in self._kept(faces, standing) if self.succeeds(faces[place])}
        dice.ignore([n for n in range(len(faces)) if n not in counted], len(dice.throws) - first)
        return self.sign * (sum(faces[n] for n in counted) if self.target is None else len(counted))


@dataclass(frozen=True, slots=True)
class Product:
    """Worked from left to right, and the first operation is "×". Division rounds down."""

    sign: int
    factors: tuple[tuple[str, "Expression"], ...]

    def __str__(self) -> str:
        def bracketed(factor: Expression) -> str:
            first, *others = factor.terms
            plain = isinstance(first, Term) and first.sign > 0 and not others
            return str(factor) if plain else f"({factor})"

        return " ".join(f"{how} {bracketed(each)}" for how, each in self.factors).removeprefix("× ")

    @property
    def dice(self) -> list[Term]:
        return [term for _, each in self.factors for term in each.dice]

    @property
    def largest(self) -> int:
        return prod(max(1, each.largest) for how, each in self.factors if how == "×")

    def roll(self, dice: Dice) -> int:
        result = 1
        for how, each in self.factors:
            result = OPERATIONS[how](result, each.roll(dice))
        return self.sign * result


@dataclass(frozen=True, slots=True)
class Expression:
    terms: tuple[Term | Product, ...]
    label: str = ""

    def __str__(self) -> str:
        text = " ".join(f"{'−' if term.sign < 0 else '+'} {term}" for term in self.terms)
        return text.removeprefix("+ ")

    @property
    def dice(self) -> list[Term]:
        return [each for term in self.terms for each in term.dice]

    @property
    def largest(self) -> int:
        """No step of working it out is further from 0 than this."""
        return sum(each.largest for each in self.terms)

    @property
    def counts_successes(self) -> bool:
        return any(term.target is not None for term in self.dice)

    def what_counts(self) -> Iterator[str]:
        """In words, because some rollers read ">" as ">="."""
        for term in self.dice:
            if term.target is not None:
                yield COMPARISONS[term.comparison][1].format(term.target)

    def roll(self, dice: Dice) -> int:
        return sum(term.roll(dice) for term in self.terms)
