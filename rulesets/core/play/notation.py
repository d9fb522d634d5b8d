"""Dice notation: `2d6+3`, `d%`, `4d6kh3`, `8d6>=4`, with a label after it and `/r` before."""

import re
from dataclasses import dataclass

from rulesets.core.dice import MAX_DICE, Dice
from rulesets.core.errors import Refusal
from rulesets.core.shape import MAX_LINE

MAX_SIDES = 1_000_000
EXAMPLES = "Try 3d6+2, d%, 4d6kh3 or 8d6>=4."

_COMMAND = re.compile(r"\s*[/!]r(?:oll)?(?![a-ce-z])", re.IGNORECASE)
_TERM = re.compile(
    r"""\s*(?P<sign>[-+]?)\s*
    (?: (?P<number>[0-9]*)d(?P<sides>[0-9]+|%)
        (?:(?P<keep>k[hl])(?P<kept>[0-9]*))?
        (?:\s*>=\s*(?P<target>[0-9]+))?
      | (?P<constant>[0-9]+) )""",
    re.IGNORECASE | re.VERBOSE,
)
# A label starts with a word. Anything that looks like more arithmetic is a mistake, not a label.
_LABEL = re.compile(
    r"\s*[#:]\s*(.*)|\s+(?!(?:[dk][hl]?|r[or]?|x\s*)[0-9%]|k[hl]\b)([^\W\d].*|[(\"'].*)", re.I
)


@dataclass(frozen=True, slots=True)
class Term:
    sign: int
    number: int
    # 0 for a constant, which `number` then is.
    sides: int = 0
    keep: str = ""
    kept: int = 0
    target: int | None = None

    def __str__(self) -> str:
        if not self.sides:
            return str(self.number)
        keep = f"{self.keep}{self.kept}" if self.keep else ""
        return f"{self.number}d{self.sides}{keep}" + (
            "" if self.target is None else f">={self.target}"
        )

    def counted(self, faces: tuple[int, ...]) -> list[int]:
        """The positions of the faces that count."""
        places = sorted(range(len(faces)), key=faces.__getitem__, reverse=self.keep == "kh")
        kept = places[: self.kept] if self.keep else places
        return [place for place in kept if self.target is None or faces[place] >= self.target]

    def worth(self, faces: tuple[int, ...]) -> int:
        if not self.sides:
            return self.sign * self.number
        counted = self.counted(faces)
        return self.sign * (sum(faces[n] for n in counted) if self.target is None else len(counted))


@dataclass(frozen=True, slots=True)
class Expression:
    terms: tuple[Term, ...]
    label: str = ""

    def __str__(self) -> str:
        text = " ".join(f"{'−' if term.sign < 0 else '+'} {term}" for term in self.terms)
        return text.removeprefix("+ ")

    @property
    def counts_successes(self) -> bool:
        return any(term.target is not None for term in self.terms)

    def roll(self, dice: Dice) -> int:
        result = 0
        for term in self.terms:
            faces = dice.roll(term.number, term.sides, str(term)) if term.sides else ()
            counted = set(term.counted(faces))
            dice.ignore([place for place in range(len(faces)) if place not in counted])
            result += term.worth(faces)
        return result


def parse(text: str) -> Expression:
    if len(text) > MAX_LINE:
        raise Refusal(f"A roll can be at most {MAX_LINE} characters long.")
    text = text.replace("−", "-").replace("≥", ">=").strip()
    place = command.end() if (command := _COMMAND.match(text)) else 0
    terms: list[Term] = []
    while (match := _TERM.match(text, place)) and (match["sign"] or not terms):
        terms.append(_term(match))
        place = match.end()
    rest, label = text[place:], _LABEL.fullmatch(text, place)
    if rest and not (label and terms):
        raise Refusal(f"“{rest.strip()}” is not dice notation that Tabletop knows. {EXAMPLES}")
    if not any(term.sides for term in terms):
        raise Refusal(f"There are no dice in that. {EXAMPLES}")
    if sum(term.number for term in terms if term.sides) > MAX_DICE:
        raise Refusal(f"That is more than {MAX_DICE:,} dice.")
    if len({term.target is None for term in terms if term.sides}) > 1:
        raise Refusal("Successes and sums cannot be added together. Roll them apart.")
    return Expression(tuple(terms), (label[1] or label[2] or "").strip() if label else "")


def _term(match: re.Match[str]) -> Term:
    sign = -1 if match["sign"] == "-" else 1
    if match["constant"]:
        if int(match["constant"]) > MAX_SIDES:
            raise Refusal(f"A number in a roll can be at most {MAX_SIDES:,}.")
        return Term(sign, int(match["constant"]))
    number = int(match["number"] or 1)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    keep = (match["keep"] or "").lower()
    kept = int(match["kept"] or 1) if keep else 0
    if number < 1:
        raise Refusal("Roll at least one die.")
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal(f"A die has from 1 to {MAX_SIDES:,} sides.")
    if keep and not 1 <= kept <= number:
        raise Refusal(f"Of {number} dice you can keep from 1 to {number}, not {kept}.")
    return Term(sign, number, sides, keep, kept, int(match["target"]) if match["target"] else None)


def fault(text: str) -> str:
    """Why `text` is not a roll, or "" when it is one."""
    try:
        parse(text)
    except Refusal as refusal:
        return str(refusal)
    return ""


def checked(text: str) -> str:
    """For a shape's validator."""
    if reason := fault(text):
        raise ValueError(f"must be dice, such as 1d8+1. {reason.rstrip('.')}")
    return text.strip()
