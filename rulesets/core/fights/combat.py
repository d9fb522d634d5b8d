"""What a game says about fighting, and the fighters that it says it of."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from typing_extensions import TypeVar

from rulesets.core.action import Action, Answers
from rulesets.core.boards.squares import Square
from rulesets.core.changes import paths
from rulesets.core.character import Character
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.fights.ground import Ground
from rulesets.core.fights.stages import Blow
from rulesets.core.fights.state import Fight, Fighter
from rulesets.core.inputs import Input
from rulesets.core.sheet import Button, Pool, Track
from rulesets.core.values import Value

if TYPE_CHECKING:
    from rulesets.core.ruleset import Ruleset
    from rulesets.core.subject import Subject

R = TypeVar("R", default=Any)
C = TypeVar("C", bound=Character, default=Any)

UNSEEN = "Someone unseen"
# All that a fight may change of a character.
CHANGEABLE = {"state", "items"}


@dataclass(eq=False)
class Combatant(Generic[R, C]):
    """A fighter with a scratch copy of its character."""

    fighter: Fighter
    game: "Ruleset"
    rules: R
    character: C
    hidden: bool = False
    mount: "Combatant[R, C] | None" = None
    # Numbers that have been worked out for this character in other states, in a rehearsal.
    memory: "Memory | None" = field(default=None, repr=False)
    _kept: "_Numbers | None" = field(default=None, init=False, repr=False)

    @property
    def id(self) -> str:
        return self.fighter.id

    @property
    def name(self) -> str:
        """As players may hear it."""
        return UNSEEN if self.hidden else self.character.title

    @property
    def square(self) -> Square:
        """Only on a board."""
        assert self.fighter.at
        return self.fighter.at

    def double(self) -> "Combatant[R, C]":
        """A copy on which something can be tried."""
        return replace(
            self,
            fighter=self.fighter.model_copy(deep=True),
            character=self.character.model_copy(deep=True),
        )

    @property
    def values(self) -> dict[str, Value]:
        return self._numbers().values

    @property
    def gauges(self) -> list[Pool | Track]:
        return self._numbers().gauges

    def start_from(self, subject: "Subject") -> None:
        """Spares working out what the original of the scratch copy has already answered."""
        self._kept = _Numbers(_changeable(subject.character), subject.values, subject.gauges)

    def differs_from(self, original: Character) -> bool:
        return _changeable(self.character) != _changeable(original)

    def _numbers(self) -> "_Numbers":
        """Asked for many times a blow, so kept while what a fight can change is the same."""
        state = _changeable(self.character)
        if self._kept is None or self._kept.state != state:
            known = {} if self.memory is None else self.memory
            if state not in known:
                values = self.game.values(self.rules, self.character)
                gauges = self.game.gauges(self.rules, self.character, values)
                known[state] = _Numbers(state, values, gauges)
            self._kept = known[state]
        return self._kept

    @property
    def down(self) -> bool:
        return self.game.combat.down(self)

    @property
    def fighting(self) -> bool:
        return not (self.fighter.out or self.down)

    @property
    def drained(self) -> bool:
        """Its first gauge is a pool, and is empty."""
        return isinstance(gauge := self.gauges[0], Pool) and not gauge.current

    @property
    def condition(self) -> str:
        """In words that give no number away."""
        gauge = self.gauges[0]
        if isinstance(gauge, Track):
            return gauge.stages[gauge.position].label
        if not gauge.current or not gauge.lost:
            return "Unhurt" if gauge.current else "Down"
        return "Badly hurt" if _badly_hurt(gauge) else "Hurt"

    @property
    def vigour(self) -> int:
        """What is left of its first gauge, in percent. It is 0 only when nothing is."""
        gauge = self.gauges[0]
        most = len(gauge.stages) - 1 if isinstance(gauge, Track) else gauge.maximum.total
        return max(1, 100 * gauge.current // most) if gauge.current else 0

    @property
    def apparent_vigour(self) -> int:
        """No more than `condition` says."""
        gauge = self.gauges[0]
        if isinstance(gauge, Track) or not (gauge.current and gauge.lost):
            return self.vigour
        return 30 if _badly_hurt(gauge) else 75

    def lose(self, path: str, amount: int) -> list[str]:
        """Takes `amount` from a gauge, or with a negative one gives it back, and says so."""
        if not amount:
            return []
        gauge = next(each for each in self.gauges if each.path == path)
        if isinstance(gauge, Track):
            position = gauge.after(amount)
            paths.write(self.character, path, position)
            before, after = gauge.stages[gauge.position].label, gauge.stages[position].label
            return [f"{gauge.label}: {before} → {after}"]
        left = max(0, min(gauge.maximum.total, gauge.current - amount))
        paths.write(self.character, path, max(0, gauge.maximum.total - left))
        return [f"{gauge.label} {gauge.current} → {left}"]


def _badly_hurt(pool: Pool) -> bool:
    return 2 * pool.current <= pool.maximum.total


def _changeable(character: Character) -> str:
    return character.model_dump_json(include=CHANGEABLE)


class _Numbers(NamedTuple):
    state: str
    values: dict[str, Value]
    gauges: list[Pool | Track]


Memory = dict[str, _Numbers]


class Strike(NamedTuple):
    """One of the blows that an attack is made of."""

    weapon: str
    target: Combatant
    answers: Answers


class Choice(NamedTuple):
    """What a rehearsal's tactic does next: an attack with `key`, or the move `key`."""

    key: str
    answers: Answers = {}
    attack: bool = True


def one_strike(
    me: Combatant, weapon: str, targets: list[Combatant], answers: Answers
) -> list[Strike]:
    if len(targets) > 1:
        raise Refusal("This attack has one target.")
    return [Strike(weapon, targets[0], answers)]


def forced_hit(answers: Answers) -> bool:
    return answers.get("outcome") == "hit"


def _first_gauge_spent(me: Combatant) -> bool:
    return not me.gauges[0].current


def _usual_weapon(me: Combatant) -> str:
    return next(iter(me.game.combat.weapons(me)))


@dataclass(frozen=True, kw_only=True)
class Combat:
    # A score, and what breaks its ties; and how it came about. None gives no turn this round.
    initiative: Callable[[Combatant, Dice], tuple[tuple[int, ...] | None, str]]
    # The order is made anew each round, and equal scores act together.
    each_round: bool = False
    simultaneous: bool = False
    # The label for a GM's choice not to roll, in a game that has it.
    flat_initiative: str = ""
    begin_round: Callable[[Combatant], None] = lambda me: None
    # The numbers in a character's state that `begin_round` sets. Each fight has its own.
    per_fight: Sequence[str] = ()
    down: Callable[[Combatant], bool] = _first_gauge_spent
    # What a fight takes from house rules, in a sentence or two for its page.
    house: str = ""
    # What `Odds.harm` counts.
    harm: str
    # A turn is usually over after one attack.
    one_attack_a_turn: bool = True

    # What can be attacked with, the usual one first, and the first of them that is no spell.
    weapons: Callable[[Combatant], dict[str, str]]
    first_weapon: Callable[[Combatant], str] = _usual_weapon
    options: Callable[[Combatant, str], list[Input]] = lambda me, weapon: []
    # The keys of those options that the next attack starts from, as they were last answered.
    remembered: Sequence[str] = ()
    # Who else the attack can strike, in words, or "" for nobody.
    spreads: Callable[[Combatant, str, Answers], str] = lambda me, weapon, answers: ""
    # What more is asked once several targets are chosen.
    shares: Callable[[str, list[Combatant]], list[Input]] = lambda weapon, targets: []
    strikes: Callable[[Combatant, str, list[Combatant], Answers], list[Strike]] = one_strike
    # How one can defend against a weapon, or any weapon if None. The usual way is first.
    defenses: Callable[[Combatant, str | None], dict[str, str]]
    # Lists for the defender to tick, as it usually ticks them. The answers join the attack's.
    defense_options: Callable[[Combatant], list[Input]] = lambda me: []
    # What the odds of two characters outside a fight assume of the attacker and the defender.
    plain_stance: Callable[[Combatant], None] = lambda me: None
    plain_defense: str = ""
    blow: Callable[[Combatant, Strike, str], Blow]
    # Pays for an attack, once its blows have landed, and says the price. It may refuse.
    pay: Callable[[Combatant, str, Answers], str] = lambda me, weapon, answers: ""

    # Everything else that a fighter can do. A key that `moves` lacks is an action of the sheet.
    offers: Callable[[Combatant], list[Button]] = lambda me: []
    moves: Mapping[str, Callable[[Combatant, Sequence[Combatant], str], Action]] = field(
        default_factory=dict
    )
    # The families of the offers that use up a turn, and "attack" if a player's attack must.
    whole_turn: Callable[[Any], Collection[str]] = lambda rules: ()
    # The marks on a fighter, in words.
    remarks: Callable[[Combatant], list[str]] = lambda me: []
    summons: Callable[[Combatant], dict[str, Character]] = lambda me: {}
    # Writes a creature's wounds on its summoner's sheet, where `summons` finds them again.
    keep_wounds: Callable[[Combatant, Combatant], None] = lambda summoner, creature: None
    # Ends the spell of a summoned creature that has fallen.
    unsummon: Callable[[Combatant], object] = lambda summoner: None
    # Clears what should not outlast a fight.
    afterwards: Callable[[Combatant], None] = lambda me: None
    # For a game that records results.
    verdict: Callable[[Fight, Sequence[Combatant]], Action] | None = None
    # The numbers that a bout is billed with. The verdict finds them in the fight's `stakes`.
    stakes: Sequence[Input] = ()
    # A fighter's `mount` counts in this game.
    mounts: bool = False

    # Moving and reaching, on a board.
    ground: Ground = field(default_factory=Ground)

    tactic: Callable[[Combatant], Choice] = lambda me: Choice(_usual_weapon(me))
    tactic_in_words: str = "They attack in their usual way."
