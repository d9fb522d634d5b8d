"""The answer to "what can be chosen?": steps of fields, with prices and reasons.

A field's `path` says where in the character its choice is stored. A reason ("barred", "locked")
is "" when nothing is in the way. Callbacks change the character that the field was made from.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from typing_extensions import TypeVar

from rulesets.core.audit import Audit
from rulesets.core.shape import MAX_LINE, Row

R = TypeVar("R", default=Any)
C = TypeVar("C", default=Any)


@dataclass(slots=True)
class Stepper:
    path: str
    label: str
    value: int
    help: str = ""
    # What the current value is called: "journeyman".
    note: str = ""
    # What the next step up costs, and what a step down gives back.
    price: str = ""
    refund: str = ""
    barred_up: str = ""
    barred_down: str = ""
    house: bool = False
    # For a step that is more than adding 1 or −1 to the number at `path`.
    move: Callable[[int], None] | None = None
    # 1 steps straight down to −1, and back.
    skips_zero: bool = False


@dataclass(slots=True)
class Option:
    key: str
    label: str
    help: str = ""
    price: str = ""
    facts: Sequence[str] = ()
    # How many times it is taken.
    taken: int = 0
    repeats: bool = False
    barred: str = ""
    locked: str = ""
    caution: str = ""


@dataclass(slots=True)
class Pick:
    path: str
    label: str
    options: list[Option]
    help: str = ""
    many: bool = False
    look: Literal["cards", "list", "chips"] = "list"
    # For a choice that is more than storing the option's key; "" is passed for "none".
    choose: Callable[[str], None] | None = None
    # Choices that follow from this one.
    then: Callable[[], None] | None = None


@dataclass(slots=True)
class Text:
    path: str
    label: str
    value: str
    help: str = ""
    limit: int = MAX_LINE
    locked: str = ""

    @property
    def long(self) -> bool:
        return self.limit > MAX_LINE


@dataclass(slots=True)
class Card:
    """One row of a `Rows` field."""

    id: str
    title: str
    fields: list["Field"]
    note: str = ""
    locked: str = ""


@dataclass(slots=True)
class Idea:
    """A ready-made row."""

    key: str
    label: str
    help: str
    make: Callable[[], Row]


@dataclass(slots=True)
class Rows:
    path: str
    label: str
    noun: str
    cards: list[Card]
    make: Callable[[], Row]
    help: str = ""
    ideas: Sequence[Idea] = ()
    price: str = ""
    barred: str = ""
    # The rows are as many as they must be, so neither adding nor removing is offered.
    complete: bool = False


@dataclass(slots=True)
class Group:
    label: str
    fields: list["Field"]
    help: str = ""
    # Folded away until asked for: for options that most characters leave alone.
    folded: bool = False


Field = Stepper | Pick | Text | Rows | Group


@dataclass(frozen=True)
class Step(Generic[R, C]):
    key: str
    title: str
    intro: str
    fields: Callable[[R, C, Audit], list[Field]]
    # The problems that are put right on this step, by the start of their field's path.
    mends: tuple[str, ...] = ()


def walk(fields: Iterable[Field]) -> Iterator[Stepper | Pick | Text | Rows]:
    for field in fields:
        if isinstance(field, Group):
            yield from walk(field.fields)
            continue
        yield field
        if isinstance(field, Rows):
            for card in field.cards:
                yield from walk(card.fields)


def strays(keys: Iterable[str], options: list[Option]) -> list[Option]:
    """Options for taken keys that are no longer on offer, so that they can be dropped."""
    offered = {option.key for option in options}
    return [
        Option(key, key, "Not on offer.", taken=1)
        for key in dict.fromkeys(keys)
        if key and key not in offered
    ]
