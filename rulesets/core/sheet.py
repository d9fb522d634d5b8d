"""The answer to "what does the sheet show?". The web page, the PDF and text all render this."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from rulesets.core.values import Value


class Button(NamedTuple):
    """Offers one of the game's actions. Paper leaves it out."""

    action: str
    label: str
    # It has nothing to ask, so one tap does it.
    instant: bool = False
    gm: bool = False


SPEND = ("Spend", "Regain")
DAMAGE = ("Damage", "Heal")


@dataclass(frozen=True, slots=True)
class Values:
    values: Sequence[Value]
    look: Literal["tiles", "list"] = "list"
    # Tiles to a row.
    across: int = 3
    title: str = ""


Cell = str | Value


@dataclass(frozen=True, slots=True)
class Line:
    cells: Sequence[Cell]
    # Small print under the row.
    note: str = ""
    house: bool = False
    buttons: Sequence[Button] = ()

    @property
    def rolled(self) -> Value | None:
        return next((cell for cell in self.cells if isinstance(cell, Value) and cell.roll), None)


@dataclass(frozen=True, slots=True)
class Table:
    columns: Sequence[str]
    lines: Sequence[Line]
    # Said on screen when there are no lines.
    empty: str = ""
    # Ruled lines to write on, on paper; a blank sheet has more.
    spare: int = 0
    # Its cells make sense without their columns' names, as in a post.
    self_explanatory: bool = False


@dataclass(frozen=True, slots=True)
class Pool:
    """Something that runs down. What is lost is stored at `path`, so the maximum can change."""

    path: str
    maximum: Value
    lost: int
    note: str = ""
    # The words for going down and up. Without a second, the pool cannot simply be topped up.
    verbs: tuple[str, str] = SPEND
    buttons: Sequence[Button] = ()

    @property
    def label(self) -> str:
        return self.maximum.label

    @property
    def current(self) -> int:
        return max(0, self.maximum.total - self.lost)


class Stage(NamedTuple):
    label: str
    effect: str = ""


@dataclass(frozen=True, slots=True)
class Track:
    path: str
    label: str
    stages: Sequence[Stage]
    position: int
    # Its last stage is death, which no rest undoes.
    fatal: bool = False

    @property
    def current(self) -> int:
        """The stages that are left."""
        return len(self.stages) - 1 - self.position

    def after(self, lost: int) -> int:
        return max(0, min(len(self.stages) - 1, self.position + lost))


@dataclass(frozen=True, slots=True)
class Entry:
    title: str
    text: str = ""
    # A few words beside the title: a cost, a level.
    tag: str = ""
    house: bool = False
    markdown: bool = False
    buttons: Sequence[Button] = ()


@dataclass(frozen=True, slots=True)
class Prose:
    entries: Sequence[Entry]
    empty: str = ""
    spare: int = 0
    # What a blank sheet asks for here.
    prompts: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Hint:
    """A reminder of a rule. It is true of any character, so a blank sheet keeps it."""

    text: str
    house: bool = False


Place = Literal["wide", "left", "right"]
Block = Values | Table | Pool | Track | Prose | Hint


@dataclass(frozen=True, slots=True)
class Section:
    key: str
    title: str
    blocks: Sequence[Block]
    # Neighbouring "left" and "right" sections stand side by side where there is room.
    place: Place = "wide"
    buttons: Sequence[Button] = ()


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    # One line that says what the character is: "Fighter with a katana".
    summary: str
    details: Sequence[tuple[str, str]]
    sections: Sequence[Section]

    @property
    def bands(self) -> list[list[list[Section]]]:
        """The sections from top to bottom, as bands of one or two columns."""
        bands = []
        for wide, run in groupby(self.sections, lambda section: section.place == "wide"):
            sections = list(run)
            places = ["wide"] if wide else ["left", "right"]
            columns = [[each for each in sections if each.place == place] for place in places]
            bands.append([column for column in columns if column])
        return bands

    @property
    def blocks(self) -> list[Block]:
        return [block for section in self.sections for block in section.blocks]

    @property
    def overridden(self) -> list[Value]:
        return [value for value in numbers_in(self.blocks) if value.overridden]


def numbers_in(blocks: Iterable[Block]) -> Iterator[Value]:
    for block in blocks:
        match block:
            case Values():
                yield from block.values
            case Pool():
                yield block.maximum
            case Table():
                cells = (cell for line in block.lines for cell in line.cells)
                yield from (cell for cell in cells if isinstance(cell, Value))
