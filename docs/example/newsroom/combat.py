"""A fight is an argument: your highest face against their Nerve."""

from typing import NamedTuple

from rulesets.core.dice import Dice
from rulesets.core.fights import combat
from rulesets.core.fights.combat import Combat, Strike, forced_hit
from rulesets.core.fights.stages import Blow, Stage, sum_of

from .actions import dice_for, sides_of
from .character import Character
from .rules import BURNT_OUT, Rules

Combatant = combat.Combatant[Rules, Character]


class State(NamedTuple):
    best: int = 0
    hit: bool = False
    harm: int = 0


def _initiative(me: Combatant, dice: Dice) -> tuple[tuple[int, ...], str]:
    sides = sides_of(me.values["legwork"])
    [face] = dice.roll(1, sides, f"d{sides}")
    return (face, sides), f"rolls Legwork d{sides} for initiative"


def _approaches(me: Combatant) -> dict[str, str]:
    biggest_first = sorted(me.values.values(), key=lambda each: -each.total)
    return {each.key: each.label for each in biggest_first}


def _press(name: str, sides: int) -> Stage[State]:
    return Stage(
        "attacker",
        dice=lambda state: sum_of(1, sides),
        then=lambda state, face: State(max(state.best, face)),
        say=lambda state, face: f"presses with {name} d{sides}",
    )


def _blow(me: Combatant, strike: Strike, defense: str) -> Blow[State]:
    target: Combatant = strike.target
    nerve = sides_of(target.values["nerve"])

    def compare(state: State, face: int) -> State:
        if state.best >= 2 * face:
            return State(hit=True, harm=2)
        if state.best > face or forced_hit(strike.answers):
            return State(hit=True, harm=1)
        return State()

    mine = dice_for(me.rules, me.character, me.values[strike.weapon])
    stand_firm: Stage[State] = Stage(
        "defender",
        dice=lambda state: sum_of(1, nerve),
        then=compare,
        say=lambda state, face: f"stands firm with Nerve d{nerve}",
    )
    return Blow(
        start=State(),
        stages=[*(_press(name, sides) for name, sides in mine), stand_firm],
        land=lambda state: target.lose("state.stress", state.harm),
        drops_at=BURNT_OUT - target.character.state.stress,
    )


COMBAT = Combat(
    initiative=_initiative,
    weapons=_approaches,
    defenses=lambda me, weapon: {"nerve": "Stand firm"},
    blow=_blow,
    harm="Stress",
)
