"""What a game is: one `Ruleset` of ordinary functions, exported by its folder as `RULESET`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from random import Random
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from rulesets.core.action import Action, Answers
from rulesets.core.audit import Audit
from rulesets.core.belongings import Kit
from rulesets.core.character import Character
from rulesets.core.creatures.bestiary import Bestiary
from rulesets.core.downtime import Downtime
from rulesets.core.fields import Step
from rulesets.core.fights.combat import Combat
from rulesets.core.gear import Gear, Item
from rulesets.core.inputs import Input
from rulesets.core.reference import Reference
from rulesets.core.shape import Shape, Titled
from rulesets.core.sheet import Button, Pool, Section, Track
from rulesets.core.values import Part, Value

SwitchesT = TypeVar("SwitchesT", bound=Shape, default=Any)


@dataclass(frozen=True)
class Rules(Generic[SwitchesT]):
    """The switches and catalog in force. A game adds its own tables in a subclass."""

    switches: SwitchesT
    gear: Mapping[str, Gear]
    _: KW_ONLY
    # A campaign's own gear and its versions of the game's, and the keys that it does not offer.
    own_gear: Mapping[str, Gear] = field(default_factory=dict)
    hidden: frozenset[str] = frozenset()

    @property
    def shop(self) -> dict[str, Gear]:
        everything = {**self.gear, **self.own_gear}
        return {key: gear for key, gear in everything.items() if key not in self.hidden}


R = TypeVar("R", bound=Rules, default=Any)
C = TypeVar("C", bound=Character, default=Any)


class Look(NamedTuple):
    # Text in these colours must be readable on white and on near-black, in that order.
    accent: str
    accent_in_the_dark: str
    # An SVG path, drawn as a line on a 48 × 48 canvas.
    emblem: str


class Example(NamedTuple):
    key: str
    blurb: str
    # As in a character file, without `format` and `system`.
    character: Mapping[str, Any]


class Claim(NamedTuple):
    text: str
    # The builder's step on which to claim it, or "" for the page of awards.
    step: str = ""


class Story(NamedTuple):
    """How a game divides an adventure."""

    # From the largest to the smallest.
    divisions: tuple[str, ...]
    # Closing one of these divisions performs this action on the party.
    rewarded: str
    action: str


class Attempt(NamedTuple):
    """How one character takes a test."""

    # It has an input for each of the test's `difficulty`.
    action: str
    chance: Fraction


@dataclass(frozen=True)
class Tests(Generic[R, C]):
    """The rolls that a GM can ask for."""

    difficulty: Sequence[Input]
    # Their names by key, for these characters.
    offered: Callable[[R, Sequence[C]], dict[str, str]]
    attempt: Callable[[R, C, str, Answers], Attempt]


def _nothing(rules: Any, character: Any) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[R, C]):
    """The functions that return None change the character they are given, which is a copy."""

    slug: str
    name: str
    tagline: str
    credit: str
    look: Look
    character: type[C]
    defaults: R
    examples: Sequence[Example]
    # Other spellings of keys, for files and search.
    spellings: Mapping[str, str] = field(default_factory=dict)

    steps: Sequence[Step[R, C]]
    audit: Callable[[R, C], Audit]
    # By budget, what it went on.
    spending: Callable[[R, C], dict[str, list[Part]]] = lambda rules, character: {}
    values: Callable[[R, C], dict[str, Value]]
    # The keys of the values that the builder keeps in view.
    headline: Sequence[str]
    # The keys of the values that the game itself lets a table set by hand.
    overridable: Sequence[str] = ()
    summary: Callable[[R, C], str]
    sheet: Callable[[R, C], list[Section]]
    reference: Callable[[R], Reference]

    kit: Kit[R, C]
    # The pools and tracks that play moves.
    gauges: Callable[[R, C, dict[str, Value]], list[Pool | Track]]
    # By family. Each is also given what the action is about.
    actions: Mapping[str, Callable[[R, C, str], Action]]
    # The awards and training on offer to a finished character.
    advancement: Callable[[R, C], list[Section]]
    # What is due and not yet claimed, besides unspent budgets.
    claims: Callable[[R, C], list[Claim]] = lambda rules, character: []

    combat: Combat
    tests: Tests[R, C] | None = None
    bestiary: Bestiary[R, C] | None = None
    downtime: Downtime[R, C] | None = None

    # The keys of the values that a GM wants to see beside the gauges.
    glance: Sequence[str]
    # Lasting effects and injuries, in a few words each.
    afflictions: Callable[[R, C], list[str]] = lambda rules, character: []
    # The choices that need a GM's consent, by a key that lasts as long as the choice does.
    consents: Callable[[R, C], dict[str, str]] = lambda rules, character: {}
    # What a GM can award to several at once, besides money and items.
    awards: Callable[[R], list[Button]]
    story: Story | None = None
    # What a campaign's library can hold besides gear, and how its entries join the rules.
    library_kinds: Mapping[str, type[Titled]] = field(default_factory=dict)
    stock: Callable[[R, Mapping[str, Shape]], R] = lambda rules, entries: rules

    # Sets a new draft's starting numbers.
    begin: Callable[[R, C], None] = _nothing
    # Fills in what a draft lacks, and keeps what is chosen.
    surprise: Callable[[R, C, Random], None]
    # Hands over starting gear and money.
    outfit: Callable[[R, C], None] = _nothing

    def rules(self, switches: Mapping[str, Any] | None = None) -> R:
        if not switches:
            return self.defaults
        return replace(self.defaults, switches=self.defaults.switches.model_validate(switches))

    @property
    def gear_kinds(self) -> dict[str, type[Gear]]:
        return {shape.model_fields["kind"].default: shape for shape in self.kit.kinds}

    def item(self, **fields: Any) -> Item:
        """An item in this game's own shape."""
        item: Item = self.load({"items": [fields]}).owned[0]
        return item

    def load(self, document: Mapping[str, Any]) -> C:
        return self.character.model_validate(document)

    def new(self, rules: R) -> C:
        character = self.load({})
        self.begin(rules, character)
        return character
