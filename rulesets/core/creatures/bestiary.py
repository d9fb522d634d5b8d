"""What a game says about foes: the creatures that it ships, and its part of a stat block."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from rulesets.core.action import Answers
from rulesets.core.character import Character
from rulesets.core.gear import Gear, Item
from rulesets.core.inputs import Input

R = TypeVar("R", default=Any)
C = TypeVar("C", bound=Character, default=Any)
GearT = TypeVar("GearT", bound=Gear)

# The ids of the items that are part of a creature, and so are never spoils.
ATTACK, HIDE = "ownattack", "ownhide"


class Creature(NamedTuple):
    name: str
    # A key of `EMBLEMS`.
    emblem: str
    description: str
    habit: str
    # Answers to the game's `numbers`.
    numbers: Answers
    # Keys of the catalog, or things of its own.
    gear: Sequence[str | Gear] = ()
    money: int = 0


@dataclass(frozen=True, kw_only=True)
class Bestiary(Generic[R, C]):
    """The functions that return None change the character they are given, which is a copy."""

    creatures: Sequence[Creature]
    # The game's part of a stat block, filled in from a character; and the other way.
    numbers: Callable[[R, C], list[Input]]
    write: Callable[[R, C, Answers], None]
    # Makes it so many steps tougher, or with a negative number weaker.
    toughen: Callable[[R, C, int], None]
    # Gear that suits the skills of someone who has none.
    arms: Callable[[R, C], Sequence[str | Gear]] = lambda rules, character: ()
    # The `numbers` of its creatures that follow the party.
    suit: Callable[[Sequence[C]], Mapping[str, Any]] = lambda party: {}
    # How the block's numbers add up to those on the sheet.
    help: str = ""


def is_natural(item: Item) -> bool:
    return item.id in (ATTACK, HIDE)


def natural(character: Character, item_id: str, kind: type[GearT]) -> GearT | None:
    own = (each.custom for each in character.owned if each.id == item_id)
    return next((each for each in own if isinstance(each, kind)), None)


def grow(character: Character, item: Item, *, wanted: bool) -> None:
    """Gives it a natural weapon or a hide, or with `wanted` false takes that away."""
    had = next((each for each in character.owned if each.id == item.id), None)
    if had and wanted:
        had.custom = item.custom
    else:
        others = [each for each in character.owned if each is not had]
        character.items = [*others, item] if wanted else others
