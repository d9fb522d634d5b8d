"""The answer to "is this character legal?": budgets and problems."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rulesets.core.words import count, did_you_mean, title

Severity = Literal["illegal", "unfinished", "warning"]
Status = Literal["illegal", "unfinished", "legal"]


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    code: str
    field: str
    message: str
    # How bad it is, so that a change which makes it worse can be told from one that does not.
    size: int = 1

    @property
    def key(self) -> str:
        """Names this problem for as long as it lasts, whatever its wording or size."""
        return f"{self.code}:{self.field}"


def illegal(code: str, field: str, message: str, size: int = 1) -> Problem:
    return Problem("illegal", code, field, message, size)


def unfinished(code: str, field: str, message: str) -> Problem:
    return Problem("unfinished", code, field, message)


def warning(code: str, field: str, message: str) -> Problem:
    return Problem("warning", code, field, message)


def unknown(field: str, noun: str, key: str, known: Iterable[str]) -> Problem:
    message = f"This game has no {noun} called “{key}”.{did_you_mean(key, known)}"
    return illegal("unknown", f"{field}.{key}", message)


def unknown_keys(
    field: str, noun: str, keys: Iterable[str], known: Collection[str]
) -> Iterator[Problem]:
    return (unknown(field, noun, key, known) for key in dict.fromkeys(keys) if key not in known)


def repeated(field: str, keys: Iterable[str]) -> Iterator[Problem]:
    for key, times in Counter(keys).items():
        if times > 1:
            yield illegal("repeated", f"{field}.{key}", f"{title(key)} is taken twice.", times)


def needs(what: str, needed: int, have: int) -> str:
    """Why a requirement is not met, or "" when it is."""
    return f"needs {what} {needed}; you have {have}" if have < needed else ""


@dataclass(frozen=True, slots=True)
class Budget:
    key: str
    label: str
    unit: str
    granted: int
    spent: int
    house: bool = False
    # Spent once and for all at creation, or empty until advancement.
    only: Literal["creation", "advancement", ""] = ""
    # Room rather than money: what is left of it is not waiting to be spent.
    capacity: bool = False

    @property
    def total(self) -> int:
        return max(0, self.granted)

    @property
    def left(self) -> int:
        return self.total - self.spent

    def amount(self, number: int) -> str:
        # Abbreviations such as EXP take no plural.
        return count(number, self.unit, self.unit if self.unit.isupper() else "")

    def short_of(self, price: int) -> str:
        """Why `price` cannot be paid, or "" when it can."""
        if price <= 0 or price <= self.left:
            return ""
        return f"needs {self.amount(price)}; you have {max(0, self.left)} left"

    def overspent(self) -> Iterator[Problem]:
        if self.left < 0:
            message = f"{self.label}: {self.spent} spent, but there are only {self.total}."
            yield illegal("overspent", f"budgets.{self.key}", message, -self.left)

    def unspent(self) -> Problem:
        message = f"Spend the last {self.amount(self.left)}."
        return unfinished("unspent", f"budgets.{self.key}", message)


@dataclass(frozen=True, slots=True)
class Audit:
    budgets: dict[str, Budget]
    problems: Sequence[Problem]

    @property
    def status(self) -> Status:
        found = {problem.severity for problem in self.problems}
        return (
            "illegal" if "illegal" in found else "unfinished" if "unfinished" in found else "legal"
        )

    @property
    def faults(self) -> list[Problem]:
        """What stands between this character and being legal, broken rules first."""
        return self.having("illegal") + self.having("unfinished")

    def faulty(self, *fields: str) -> bool:
        return any(problem.field.startswith(fields) for problem in self.faults)

    def having(self, severity: Severity) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == severity]

    def worse_than(self, before: "Audit") -> Problem | None:
        """A rule that is broken now and was not before, or is broken by more."""
        for key, budget in self.budgets.items():
            # A total is never shown below 0, so such a debt would swallow later points unseen.
            if budget.granted < min(0, before.budgets.get(key, budget).granted):
                return illegal("debt", f"budgets.{key}", f"{budget.label} cannot go below 0.")
        sizes = {problem.key: problem.size for problem in before.having("illegal")}
        return next((p for p in self.having("illegal") if p.size > sizes.get(p.key, 0)), None)
