"""Playing a fight out many times, on copies, by the same rules that run it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from pydantic import Field

from rulesets.core.dice import RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.fights import attacking, moves, turns
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.state import ASK, Attack, Fight
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.shape import Shape

STALEMATE_ROUNDS = 50
MAX_ACTIONS_A_TURN = 10
TARGETS = (
    "Each fighter picks a standing foe at random, and keeps to them until one of the two falls."
)


class Tally(Shape):
    fights: int = 0
    # By side. A fight in which everyone falls is a win for "".
    wins: dict[str, int] = Field(default_factory=dict)
    stalemates: int = 0
    falls: dict[str, int] = Field(default_factory=dict)
    # How many of the decided fights took each number of rounds.
    lengths: dict[int, int] = Field(default_factory=dict)


def _count(counts: dict[Any, int], key: object) -> None:
    counts[key] = counts.get(key, 0) + 1


def play_once(
    game: Ruleset,
    rules: Rules,
    fight: Fight,
    documents: Mapping[str, Any],
    random: Random,
    tally: Tally,
) -> None:
    """From the first round, with everyone as hurt as they are now."""
    fresh = Fight(fighters=[each.model_copy(deep=True) for each in fight.fighters])
    for fighter in fresh.fighters:
        fighter.preference = "" if fighter.preference == ASK else fighter.preference
    arena = Arena.of(game, rules, fresh, {key: game.load(each) for key, each in documents.items()})
    standing = {each.id: each for each in arena.everyone.values() if each.fighting}
    chosen: dict[str, Combatant] = {}
    # A summoned creature leaves the arena when it falls.
    everyone = set(arena.everyone)

    def sides() -> set[str]:
        return {each.fighter.side for each in standing.values()}

    while len(sides()) > 1 and fresh.round < STALEMATE_ROUNDS:
        turns.next_round(arena, random)
        while (group := fresh.acting()) and len(sides()) > 1:
            # Those who act together choose from the same field, whoever falls meanwhile.
            field = dict(standing)
            for me in map(arena.__getitem__, group):
                _take_turn(arena, me, field, standing, chosen, random)
                turns.end_turn(arena, me.id)
            arena.lines.clear()

    tally.fights += 1
    for key in everyone - standing.keys():
        _count(tally.falls, key)
    if len(sides()) > 1:
        tally.stalemates += 1
    else:
        _count(tally.wins, next(iter(sides()), ""))
        _count(tally.lengths, fresh.round)


def _take_turn(
    arena: Arena,
    me: Combatant,
    field: dict[str, Combatant],
    standing: dict[str, Combatant],
    chosen: dict[str, Combatant],
    random: Random,
) -> None:
    combat = arena.combat
    for _ in range(1 if combat.one_attack_a_turn else MAX_ACTIONS_A_TURN):
        among = field if combat.simultaneous else standing
        foes = [each for each in among.values() if each.fighter.side != me.fighter.side]
        if not foes:
            return
        if chosen.get(me.id) not in foes:
            chosen[me.id] = random.choice(foes)
        target, choice = chosen[me.id], combat.tactic(me)
        if not choice.key:
            return
        try:
            if choice.attack:
                attack = Attack(
                    attacker=me.id,
                    targets=[target.id],
                    weapon=choice.key,
                    answers=dict(choice.answers),
                )
                attacking.resolve(arena, attack, random)
            else:
                moves.make(
                    arena, me, moves.move(arena, me, choice.key), choice.answers, RandomDice(random)
                )
        except Refusal:
            return
        if not target.fighting:
            standing.pop(target.id, None)
