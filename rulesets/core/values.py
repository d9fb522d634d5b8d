"""A derived number is the sum of its labelled parts. Caps, rounding and overrides are parts too."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rulesets.core.character import Character
from rulesets.core.words import minus

PLAIN = "{}"
SIGNED = "{:+}"

_FRACTIONS = dict(
    zip(map(Fraction, ("1/2", "1/3", "2/3", "1/4", "3/4")), "½⅓⅔¼¾", strict=True),
)


class Part(NamedTuple):
    label: str
    amount: int | Fraction

    @property
    def sign(self) -> str:
        return "−" if self.amount < 0 else "+"

    @property
    def size(self) -> str:
        if isinstance(self.amount, int):
            return str(abs(self.amount))
        whole, rest = divmod(abs(self.amount), 1)
        return f"{whole or ''}{_FRACTIONS.get(rest, f' {rest}')}" if rest else str(whole)


class Value(NamedTuple):
    key: str
    label: str
    parts: tuple[Part, ...]
    total: int
    form: str = PLAIN
    note: str = ""
    house: bool = False
    # The action that rolls it, if it can be rolled.
    roll: str = ""
    # Why the number was set by hand, if it was.
    overridden: str = ""

    @property
    def shown(self) -> str:
        return minus(self.form.format(self.total))

    @property
    def part(self) -> Part:
        """This number as a part of another."""
        return Part(self.label, self.total)

    @property
    def working(self) -> str:
        return f"{self.label} {self.shown} = {written_out(self.parts)}"


def written_out(parts: Iterable[Part]) -> str:
    return " ".join(f"{part.sign} {part.label} {part.size}" for part in parts).removeprefix("+ ")


def total(parts: Iterable[Part]) -> int | Fraction:
    # Adding Fractions one by one is slow, and a page adds hundreds.
    numerator, denominator = 0, 1
    for _, amount in parts:
        numerator = numerator * amount.denominator + amount.numerator * denominator
        denominator *= amount.denominator
    return Fraction(numerator, denominator) if numerator % denominator else numerator // denominator


def at_least(least: int, parts: list[Part]) -> list[Part]:
    return [*parts, Part(f"Never below {least}", max(0, least - total(parts)))]


def rounded_down(parts: list[Part]) -> list[Part]:
    return [*parts, Part("Rounded down", -(total(parts) % 1))]


def rounded_up(parts: list[Part]) -> list[Part]:
    return [*parts, Part("Rounded up", -total(parts) % 1)]


def derive(
    character: Character,
    key: str,
    label: str,
    parts: list[Part],
    form: str = PLAIN,
    *,
    note: str = "",
    house: bool = False,
    roll: str = "",
) -> Value:
    """Sum `parts`, leaving out those of 0, and apply any override of `key` on the character."""
    kept = [part for part in parts if part.amount] or parts[:1]
    overridden = ""
    if override := character.overrides.get(key):
        overridden = f"Set by hand: {override.reason}" if override.reason else "Set by hand"
        kept.append(Part(overridden, override.value - total(kept)))
    return Value(key, label, tuple(kept), int(total(kept)), form, note, house, roll, overridden)
