"""Reading dice as people type them. A line is read whole or refused, and only words are a label."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rulesets.core.dice import MAX_DICE, Dice
from rulesets.core.errors import Refusal
from rulesets.core.play.expression import Expression, Product, Term
from rulesets.core.shape import MAX_LINE
from rulesets.core.values import Value
from rulesets.core.words import did_you_mean

MAX_SIDES = 1_000_000
MAX_ROLLS = 20
MAX_TOTAL = 10**12
EXAMPLES = "Try 3d6+2, d%, 4d6k3, 2d6! or 8d6>=4."

# One sign for one, so that a place in the text is the same before and after.
_SIGNS = str.maketrans("−–—÷*", "---/×")
COMMAND = r"\s*[/!]r(?:oll)?(?![a-ce-z])"
_DICE = r"\s*([0-9]*)d([0-9]+|%)"
_TIMES = r"\s*(/|×|x(?=[\s(0-9]))"
_NAME = r"\s*([^\W\d]\w*(?: [^\W\d]\w*)*)"
# Words run up to an operator, which a hyphen or a slash between letters is not.
_WORDS = r"(?:\([^()]*\)|(?<=[^\W\d])[-/](?=[^\W\d])|(?!\sx[\s(0-9])[^-+×/,;#:()\[\]<>=≤≥])+"
_ARITHMETIC = re.compile(
    r"""(?<![^\W\d])d[\d%] | [+×<>=≤≥] | [-/]\s*\d | ^[\W\d]*\d[\W\d]*$ | ^(?:\d|[!.]) | ^k[hl]\b
    | \b(?:[kd][hl]?|r[or]?|x|e|mi|ma)\d | \b(?:plus|minus|times)\s+\d""",
    re.IGNORECASE | re.VERBOSE,
)


class BadDice(Refusal):
    pass


class Line(NamedTuple):
    # Each with how many times it is rolled.
    rolls: list[tuple[int, Expression]]
    label: str


class _Reader:
    def __init__(self, text: str, numbers: Iterable[Value]) -> None:
        if len(text) > MAX_LINE:
            raise BadDice(f"A roll can be at most {MAX_LINE} characters long.")
        self.typed, self.place = text.strip(), 0
        self.text = self.typed.translate(_SIGNS)
        self.numbers = {name: each for each in numbers for name in (each.key, each.label) if name}
        self.words: list[str] = []
        self.numbers_named = 0
        # After words such as "against AC 15", an operator could be about either number.
        self.closed = False

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.IGNORECASE).match(self.text, self.place)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.place = found.end()
        return found

    def puzzled(self) -> BadDice:
        if not (rest := self.typed[self.place :].strip()):
            return BadDice(f"“{self.typed}” stops short, so it is not dice notation. {EXAMPLES}")
        advice = "If it is a label, put # before it." if self.words or " " in rest else EXAMPLES
        return BadDice(f"“{rest}” is not dice notation that Tabletop knows. {advice}")

    def line(self) -> Line:
        self.take(COMMAND)
        if self.take(r"\s*$"):
            raise BadDice(f"There are no dice in that. {EXAMPLES}")
        rolls = [self.roll()]
        while self.take(r"\s*[,;]") and not self.sees(r"\s*(?:$|[#:])"):
            rolls.append(self.roll())
        if not self.take(r"\s*(?:$|[#:])"):
            raise self.puzzled()
        return Line(rolls, self.typed[self.place :].strip())

    def roll(self) -> tuple[int, Expression]:
        self.words, self.closed = [], False
        times = self.take(r"\s*([0-9]+)\s*#")
        found = self.sum()
        return int(times[1]) if times else 1, replace(found, label=", ".join(self.words))

    def sum(self) -> Expression:
        terms = [self.product()]
        while not self.closed and self.sees(r"\s*[-+]"):
            terms.append(self.product())
        return Expression(tuple(terms))

    def sign(self) -> int:
        signs = self.take(r"(?:\s*[-+]){1,2}")
        return -1 if signs and signs[0].count("-") % 2 else 1

    def product(self) -> Term | Product:
        sign, factors = self.sign(), [("×", self.factor(1))]
        while not self.closed and (how := self.take(_TIMES)):
            before, factor = self.numbers_named, self.factor(self.sign())
            varies = factor.dice or self.numbers_named > before
            if how[1] == "/" and (varies or not factor.roll(Dice())):
                raise BadDice("Divide only by a plain number, and not by 0.")
            factors.append(("/" if how[1] == "/" else "×", factor))
        if len(factors) == 1 == len(factors[0][1].terms):
            only = factors[0][1].terms[0]
            return replace(only, sign=only.sign * sign)
        return Product(sign, tuple(factors))

    def factor(self, sign: int) -> Expression:
        if self.take(r"\s*\("):
            found = self.sum()
            if not self.take(r"\s*\)"):
                raise self.puzzled()
            found = found if sign > 0 else Expression((Product(sign, (("×", found),)),))
        else:
            dice = self.take(_DICE)
            found = Expression((replace(self.dice(dice) if dice else self.number(), sign=sign),))
        self.label()
        return found

    def named(self) -> str:
        """The longest name of a character's number that comes next."""
        ahead = self.text[self.place :].lstrip().casefold()
        names = (each for each in self.numbers if ahead.startswith(each.casefold()))
        whole = (each for each in names if not ahead[len(each.casefold()) :][:1].isalnum())
        return max(whole, key=len, default="")

    def number(self) -> Term:
        if digits := self.take(r"\s*([0-9]+)"):
            if int(digits[1]) > MAX_SIDES:
                raise BadDice(f"A number in a roll can be at most {MAX_SIDES:,}.")
            return Term(1, int(digits[1]))
        if (name := self.named()) and self.take(rf"\s*{re.escape(name)}"):
            self.numbers_named += 1
            return Term(1, self.numbers[name].total, name=self.numbers[name].label)
        if self.numbers and (word := self.sees(_NAME)):
            labels = (each.label for each in self.numbers.values())
            nearest = did_you_mean(word[1].title(), labels, cutoff=0)
            raise BadDice(f"“{word[1]}” is not dice, or one of the character's numbers.{nearest}")
        raise self.puzzled()

    def dice(self, found: re.Match[str]) -> Term:
        term = Term(1, int(found[1] or 1), 100 if found[2] == "%" else int(found[2]))
        while True:
            if not term.explodes and self.take("!"):
                term = replace(term, explodes=True)
            elif not term.again and (low := self.take("ro(<=?)?([0-9]+)")):
                term = replace(term, again=int(low[2]) - (low[1] == "<") or -1)
            elif not term.keep and (keep := self.take("(k[hl]?|d[hl]|d(?=[0-9]))([0-9]*)")):
                how = {"k": "kh", "d": "dl"}.get(keep[1].lower(), keep[1].lower())
                term = replace(term, keep=how, kept=int(keep[2] or 1))
            else:
                break
        if term.explodes and self.sees("[<>=≤≥]"):
            raise BadDice("Rollers differ on “!” before a comparison. Put a space between them.")
        if compared := self.take(r"\s*([<>]=?|[=≤≥])"):
            how = {"≤": "<=", "≥": ">="}.get(compared[1], compared[1])
            term = replace(term, comparison=how, target=self.number().number)
        return _possible(term)

    def adds_in_words(self, words: str) -> bool:
        added = re.search(r"\b(?:plus|minus|times)\s+(.*)", words.casefold())
        return bool(added and added[1].startswith(tuple(map(str.casefold, self.numbers))))

    def label(self) -> None:
        """Words in square brackets, after a space, or after a comma that starts no other roll."""
        first = self.place
        while True:
            start = self.place
            if self.take(r"\s*[,;]"):
                another = self.sees(rf"\s*[-+(0-9]|{_DICE}") or self.sees(_NAME + r"\s*[-+×]")
                found, closes = not another and self.take(rf"\s*({_WORDS})"), True
            else:
                words = not self.sees(_TIMES) and self.take(rf"(?:\s+|(?<=\]))({_WORDS})")
                found, closes = words or self.take(r"\s*\[([^\[\]]*)\]"), False
            if not found or _ARITHMETIC.search(found[1].strip()) or self.adds_in_words(found[1]):
                break
            bracketed = found[0].endswith("]")
            self.closed |= closes or (not bracketed and any(map(str.isdigit, found[1])))
        self.place, typed = start, self.typed[first:start].strip(" ,;")
        self.words += filter(None, [re.sub(r"^\[([^\]]*)\]$", r"\1", typed).strip()])


def _possible(term: Term) -> Term:
    number, dropping = term.number, term.keep.startswith("d")
    if number < 1:
        raise BadDice("Roll at least one die.")
    if not 1 <= term.sides <= MAX_SIDES:
        raise BadDice(f"A die has from 1 to {MAX_SIDES:,} sides.")
    if term.keep and not 1 <= term.kept <= number - dropping:
        most = f"{'drop' if dropping else 'keep'} from 1 to {number - dropping}"
        raise BadDice(f"Of {number} dice you can {most}, not {term.kept}.")
    if term.explodes and term.sides == 1:
        raise BadDice("A d1 would explode for ever.")
    if not 0 <= term.again < term.sides:
        raise BadDice("“ro” must roll some faces again, but not all of them.")
    return term


def read(text: str, numbers: Iterable[Value] = ()) -> Line:
    """`numbers` are the character's, which the text may name."""
    line = _Reader(text, numbers).line()
    for times, roll in line.rolls:
        if not (times and roll.dice):
            where = f"“{roll}”" if line.rolls[1:] else "that"
            raise BadDice(f"There are no dice in {where}. {EXAMPLES}")
        if len({term.target is None for term in roll.dice}) > 1:
            raise BadDice("Successes and sums cannot be added together. Roll them apart.")
        if roll.largest > MAX_TOTAL:
            raise BadDice(f"That could come to more than {MAX_TOTAL:,}.")
    if sum(times for times, _ in line.rolls) > MAX_ROLLS:
        raise BadDice(f"That is more than {MAX_ROLLS} rolls at once.")
    if sum(times * term.number for times, roll in line.rolls for term in roll.dice) > MAX_DICE:
        raise BadDice(f"That is more than {MAX_DICE:,} dice.")
    return line


def parse(text: str, numbers: Iterable[Value] = ()) -> Expression:
    """One roll, such as a weapon's."""
    ((times, roll), *others), label = read(text, numbers)
    if others or times > 1:
        raise BadDice("This must be one roll. If the rest is a label, put # before it.")
    return replace(roll, label=", ".join(filter(None, [roll.label, label])))
