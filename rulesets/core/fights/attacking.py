"""Resolving an attack. It pauses for a defender's choice or for typed dice, and is then run again
from the start with the dice that it has so far, so nobody gets a second roll."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from rulesets.core.action import Answers, found
from rulesets.core.changes.answers import checked, part_of
from rulesets.core.dice import MoreFaces, TypedDice, split
from rulesets.core.errors import Refusal
from rulesets.core.fights import aiming, walking
from rulesets.core.fights.arena import Arena, CallLine
from rulesets.core.fights.combat import UNSEEN, Combatant, Strike
from rulesets.core.fights.stages import Blow
from rulesets.core.fights.state import ASK, Attack, Hand
from rulesets.core.inputs import Input, choice, number
from rulesets.core.play.expression import Expression
from rulesets.core.sheet import SPEND, Pool, Track
from rulesets.core.words import count, listed

BY_HAND: list[Input] = [
    choice("outcome", "Outcome", {"": "By the dice", "hit": "Hits", "miss": "Misses"}, folded=True),
    number(
        "harm",
        "Harm done",
        least=0,
        required=False,
        help="Instead of what the dice say.",
        folded=True,
    ),
]


class Paused(Exception):
    """The attack says who it waits for. The arena is half changed, and must be thrown away."""


@dataclass(kw_only=True)
class _StageDice(TypedDice):
    """Has the faces that the stage had before, then those typed in, and then the server's."""

    hand: Hand
    stage: str
    random: Random

    def _faces(self, number: int, sides: int, label: str) -> tuple[int, ...]:
        for _ in range(self.used + number - len(self.faces)):
            if self.hand.faces:
                self.faces.append(self.hand.faces.pop(0))
                self.hand.typed_in[self.stage] = len(self.faces)
            elif not self.hand.typing:
                self.faces.append(self.random.randint(1, sides))
        return super()._faces(number, sides, label)

    @property
    def typed(self) -> int:
        return len(self.faces) if self.hand.typed else self.hand.typed_in.get(self.stage, 0)


def usual_defense(arena: Arena, target: Combatant, weapon: str) -> str:
    """The standing preference, when it can be used, and otherwise the game's usual way."""
    return _usual_of(arena.combat.defenses(target, weapon), target)


def _usual_of(ways: dict[str, str], target: Combatant) -> str:
    return target.fighter.preference if target.fighter.preference in ways else next(iter(ways))


def assumed_defense(arena: Arena, attack: Attack, strike: Strike) -> str:
    """Without asking anyone."""
    chosen = attack.defenses.get(strike.target.id, "")
    possible = chosen in arena.combat.defenses(strike.target, strike.weapon)
    return chosen if possible else usual_defense(arena, strike.target, strike.weapon)


def opening_dice(arena: Arena, attack: Attack, roller: str) -> list[Expression]:
    """What a fighter rolls whatever the other dice show."""
    wanted: dict[object, Expression | None] = {}
    for number_, strike in enumerate(strikes_of(arena, attack)):
        defense = assumed_defense(arena, attack, strike)
        blow = arena.combat.blow(arena[attack.attacker], strike, defense)
        for place, stage in enumerate(blow.stages):
            if roller == (attack.attacker if stage.by == "attacker" else strike.target.id):
                wanted[strike.weapon if stage.shared else number_, place] = stage.dice(blow.start)
    return [each for each in wanted.values() if each]


def _defense(arena: Arena, attack: Attack, strike: Strike) -> str:
    target = strike.target
    ways = arena.combat.defenses(target, strike.weapon)
    if attack.defenses.get(target.id) in ways:
        return attack.defenses[target.id]
    usual = _usual_of(ways, target)
    asks = target.fighter.preference == ASK and target.id not in attack.defenses
    may_wait = asks and not _unmentioned(arena, attack, target)
    if may_wait and (len(ways) > 1 or _defender_rolls(arena, attack, strike, usual)):
        attack.waits_for, attack.needs = target.id, ""
        raise Paused
    return usual


def _defender_rolls(arena: Arena, attack: Attack, strike: Strike, defense: str) -> bool:
    blow = arena.combat.blow(arena[attack.attacker], strike, defense)
    struck = blow.start._replace(hit=True)
    return any(each.by == "defender" and each.dice(struck) for each in blow.stages)


def _unmentioned(arena: Arena, attack: Attack, target: Combatant) -> bool:
    """Hidden, and merely caught along with others. Players get no sign of it."""
    return target.hidden and not all(arena[each].hidden for each in attack.targets)


def strikes_of(arena: Arena, attack: Attack) -> list[Strike]:
    me = arena[attack.attacker]
    found(arena.combat.weapons(me).get(attack.weapon))
    targets = [arena[each] for each in dict.fromkeys(attack.targets)]
    if not targets:
        raise Refusal("That blast would catch nobody in sight.")
    if me in targets and not attack.centre:
        raise Refusal("Choose someone else as the target.")
    options = arena.combat.options(me, attack.weapon)
    if attack.waits_for:
        # It has been stored, and the attacker may have changed since, or it came from an archive.
        checked([*options, *BY_HAND], part_of(attack.answers, [*options, *BY_HAND]))
    defaults = {each.key: each.default for each in options}
    strikes = arena.combat.strikes(me, attack.weapon, targets, defaults | attack.answers)
    strikes = aiming.on_the_board(arena, attack, strikes) if arena.terrain else strikes
    return [
        each._replace(answers={**each.answers, **attack.rulings.get(each.target.id, {})})
        for each in strikes
    ]


def resolve(arena: Arena, attack: Attack, random: Random) -> str:
    """Applies it to the arena, and returns a headline that anyone may read."""
    me, combat = arena[attack.attacker], arena.combat
    strikes, name = strikes_of(arena, attack), combat.weapons(me)[attack.weapon]
    if attack.hands or any(each.target.fighter.preference == ASK for each in strikes):
        # It may pause, and nobody should be kept waiting on an attack that will be refused.
        combat.pay(me.double(), attack.weapon, strikes[0].answers)
        for strike in strikes:
            combat.blow(me, strike, usual_defense(arena, strike.target, strike.weapon))
    for strike in (each for each in strikes if each.target.fighter.preference == ASK):
        _defense(arena, attack, strike)
    shared: dict[str, dict[int, int]] = {strike.weapon: {} for strike in strikes}
    verdicts = []
    for place, strike in enumerate(strikes):
        blow = combat.blow(me, strike, _defense(arena, attack, strike))
        rolled = _roll(arena, attack, blow, strike, place, random, shared[strike.weapon])
        state = by_hand(blow, rolled, strike.answers)
        if strike.answers.get("outcome") or strike.answers.get("harm") is not None:
            ruling = f"The GM has set the outcome by hand: a {'hit' if state.hit else 'miss'}."
            arena.lines.append(CallLine("", ruling, [strike.target.id] * strike.target.hidden))
        _land(arena, blow, state, strike.target)
        if arena.terrain and blow.drives_back(state):
            walking.drive_back(arena, me, strike.target)
        verb = "hits" if state.hit else "grazes" if state.harm else "misses"
        if not _unmentioned(arena, attack, strike.target):
            verdicts.append(
                f"{verb} {UNSEEN.lower() if strike.target.hidden else strike.target.name}"
            )
    if price := combat.pay(me, attack.weapon, strikes[0].answers):
        arena.lines.append(CallLine(me.id, price, [me.id]))
    walking.spend_action(arena, me, "attack")
    # Not refused: by now the other side has rolled, and a retry would roll for them again.
    for whose, hand in attack.hands.items():
        if hand.faces:
            arena.lines.append(CallLine(whose, f"typed {count(len(hand.faces), 'face')} too many"))
    attack.waits_for, attack.needs, attack.missing = "", "", 0
    return f"{me.name} {listed(verdicts)}" + ("" if me.hidden else f" ({name})")


def _roll(
    arena: Arena,
    attack: Attack,
    blow: Blow,
    strike: Strike,
    number_: int,
    random: Random,
    shared: dict[int, int],
) -> Any:
    state, target = blow.start, strike.target
    settled = strike.answers.get("outcome") == "miss" or strike.answers.get("harm") is not None
    for place, stage in enumerate(blow.stages):
        roller = attack.attacker if stage.by == "attacker" else target.id
        # A stage with nothing to say of a miss is about the harm, which the GM has set.
        if settled and not stage.say(blow.start, 0):
            continue
        if stage.shared and place in shared:
            state = stage.then(state, shared[place])
            continue
        if roller not in attack.hands:
            attack.hands[roller] = Hand()
        hand, wanted = attack.hands[roller], stage.dice(state)
        key = f"{number_}.{place}"
        dice = _StageDice(hand.used.setdefault(key, []), hand=hand, stage=key, random=random)
        try:
            result = shared[place] = wanted.roll(dice) if wanted else 0
        except MoreFaces as more:
            attack.waits_for, attack.needs, attack.missing = roller, str(more), more.missing
            raise Paused from None
        if text := stage.say(state, result):
            secret = not stage.shared and _unmentioned(arena, attack, target)
            reveals = [attack.attacker, target.id] if stage.reveals_both or secret else [roller]
            veiled = "" if secret else stage.veiled
            typed, rest = split(dice.throws, dice.typed)
            arena.lines.append(CallLine(roller, text, reveals, veiled, typed or rest, bool(typed)))
            if typed and rest:
                arena.lines.append(
                    CallLine(roller, "has the server roll the rest", reveals, "", rest)
                )
        state = stage.then(state, result)
    return state


def by_hand(blow: Blow, state: Any, answers: Answers) -> Any:
    if answers.get("outcome") == "miss":
        return blow.start
    harm = answers.get("harm")
    return state if harm is None else blow.start._replace(hit=True, harm=harm)


def _losses(before: Sequence[Pool | Track], target: Combatant) -> str:
    """Of the pools that harm runs down: "takes 25 to Chain Mail and 5 to Health"."""
    now = {each.path: each.current for each in target.gauges}
    pools = (each for each in before if isinstance(each, Pool) and each.verbs != SPEND)
    lost = ((each.current - now.get(each.path, 0), each.label) for each in pools)
    said = listed(f"{amount} to {label}" for amount, label in lost if amount > 0)
    return said and f"takes {said}"


def _land(arena: Arena, blow: Blow, state: Any, target: Combatant) -> None:
    before = target.gauges
    effects = blow.land(state)
    if effects:
        unharmed = "comes to no harm" if state.hit else ""
        veiled = f"is {target.condition.lower()}" if state.harm else unharmed
        down = ["down"] if state.harm and target.down and target.drained else []
        gist = ", and is ".join([_losses(before, target) or veiled, *down])
        text = "; ".join([*effects, *down])
        arena.lines.append(CallLine(target.id, text, [target.id], veiled, gist=gist))
