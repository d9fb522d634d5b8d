"""What a win does to a gladiator's name. All the numbers are house."""

from collections.abc import Sequence

from rulesets.core.dice import Dice
from rulesets.core.shape import MAX_NUMBER
from rulesets.roma import blows, rolls
from rulesets.roma.catalog import AVERAGE
from rulesets.roma.character import Character
from rulesets.roma.rules import Rules
from rulesets.roma.values import stat

USUAL_STAKE = 10


def by_charisma(character: Character, stake: int) -> int:
    """A fifth more for each point above 6, and less for each below. Wounds do not count."""
    charisma = stat(character, "charisma", wounds=0).total
    return min(MAX_NUMBER, max(1, stake * (5 + charisma - AVERAGE) // 5)) if stake else 0


def is_easy(winner: Character, beaten: Sequence[Character], stake: int) -> bool:
    renown = winner.state.renown
    if not beaten or renown < stake or any(e.npc and e.build.non_human for e in beaten):
        return False
    return 2 * max(each.state.renown for each in beaten) < renown


def for_a_win(
    rules: Rules, winner: Character, beaten: Sequence[Character], stake: int, dice: Dice
) -> tuple[int, str]:
    """And why, if it is not the usual."""
    if not (stake and is_easy(winner, beaten, stake)):
        return by_charisma(winner, stake), ""
    chance = rolls.chance_of(rules, winner, {"stat": "intelligence", "against": AVERAGE})
    [face] = dice.roll(1, blows.DIE, "d100")
    passed = face <= blows.highest_hit(rules, chance)
    test = f"an easy fight, and {face} {'passes' if passed else 'fails'} the Intelligence test"
    return 0 if passed else -(stake // 2), test
