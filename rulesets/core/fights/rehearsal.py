"""Playing a fight out many times, on copies, by the same rules that run it."""

from collections.abc import Mapping
from math import sqrt
from random import Random
from typing import Any

from pydantic import Field

from rulesets.core.boards.terrain import Terrain
from rulesets.core.dice import RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.fights import aiming, attacking, moves, tactics, turns, walking
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.combat import Combatant, Memory
from rulesets.core.fights.state import ASK, Attack, Fight
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.shape import Shape

STALEMATE_ROUNDS = 50
MAX_ACTIONS_A_TURN = 10
TARGETS = (
    "Everyone is within reach. Each fighter picks a standing foe at random, and keeps to them "
    "until one of the two falls."
)


def tactic_in_words(arena: Arena) -> str:
    return f"{tactics.IN_WORDS if arena.terrain else TARGETS} {arena.combat.tactic_in_words}"


class Tally(Shape):
    fights: int = 0
    # By side. A fight in which everyone falls is a win for "".
    wins: dict[str, int] = Field(default_factory=dict)
    stalemates: int = 0
    falls: dict[str, int] = Field(default_factory=dict)
    # By side, the fights in which any of it fell that stood at the start.
    losses: dict[str, int] = Field(default_factory=dict)
    # How many of the decided fights took each number of rounds.
    lengths: dict[int, int] = Field(default_factory=dict)


def interval(times: int, fights: int, z: float) -> tuple[float, float]:
    """Wilson's, which stays honest near 0 and 1."""
    if not fights:
        return 0, 1
    chance, widened = times / fights, 1 + z * z / fights
    middle = (chance + z * z / (2 * fights)) / widened
    half = z * sqrt(chance * (1 - chance) / fights + (z / (2 * fights)) ** 2) / widened
    return middle - half, middle + half


def _count(counts: dict[Any, int], key: object) -> None:
    counts[key] = counts.get(key, 0) + 1


def play_once(
    game: Ruleset,
    rules: Rules,
    fight: Fight,
    documents: Mapping[str, Any],
    random: Random,
    tally: Tally,
    terrain: Terrain | None = None,
    memories: dict[str, Memory] | None = None,
) -> None:
    """From the first round, with everyone as hurt as they are now.

    Pass the same `memories` to each fight of a short batch, and no number is worked out twice.
    """
    fresh = Fight(fighters=[each.model_copy(deep=True) for each in fight.fighters])
    for fighter in fresh.fighters:
        fighter.preference = "" if fighter.preference == ASK else fighter.preference
    characters = {key: game.load(each) for key, each in documents.items()}
    arena = Arena.of(game, rules, fresh, characters, terrain=terrain)
    memories = {} if memories is None else memories
    for key in documents.keys() & arena.everyone:
        arena[key].memory = memories.setdefault(repr(documents[key]), {})
    standing = {each.id: each for each in arena.everyone.values() if each.fighting}
    chosen: dict[str, Combatant] = {}
    # A summoned creature leaves the arena when it falls.
    everyone = set(arena.everyone)
    began = {key: e.fighter.side for key, e in standing.items() if not e.fighter.summoner}

    def sides() -> set[str]:
        return {each.fighter.side for each in standing.values()}

    engaged = True
    while len(sides()) > 1 and fresh.round < STALEMATE_ROUNDS and engaged:
        turns.next_round(arena, random)
        # Sides that walls keep apart would search the board in vain, round after round.
        engaged = not (terrain and fresh.order)
        while (group := fresh.acting()) and len(sides()) > 1:
            # Those who act together choose from the same field, whoever falls meanwhile.
            field = dict(standing)
            for me in map(arena.__getitem__, group):
                among = field if arena.combat.simultaneous else standing
                engaged |= _take_turn(arena, me, among, standing, chosen, random)
                if terrain and me.fighting:
                    tactics.keep_distance(arena, me, _foes(me, standing))
                turns.end_turn(arena, me.id)
            arena.lines.clear()

    tally.fights += 1
    for key in everyone - standing.keys():
        _count(tally.falls, key)
    for side in {began[key] for key in began.keys() - standing.keys()}:
        _count(tally.losses, side)
    if len(sides()) > 1:
        tally.stalemates += 1
    else:
        _count(tally.wins, next(iter(sides()), ""))
        _count(tally.lengths, fresh.round)


def _foes(me: Combatant, among: Mapping[str, Combatant]) -> list[Combatant]:
    return [each for each in among.values() if each.fighter.side != me.fighter.side]


def _act(arena: Arena, me: Combatant, target: Combatant, random: Random) -> bool:
    """Returns whether it could."""
    key, answers, attacks = arena.combat.tactic(me)
    try:
        if key and attacks:
            attack = Attack(attacker=me.id, targets=[target.id], weapon=key, answers=dict(answers))
            if arena.terrain and (reach := aiming.reach_of(me, key, answers)).radius is not None:
                attack.centre = target.square
                attack.targets = [
                    each.id for each in aiming.caught(arena, me, target.square, reach)
                ]
            attacking.resolve(arena, attack, random)
        elif key:
            walking.check_action(arena, me, family := key.partition(".")[0])
            moves.make(arena, me, moves.move(arena, me, key), answers, RandomDice(random))
            walking.spend_action(arena, me, family)
    except Refusal:
        return False
    return bool(key)


def _take_turn(
    arena: Arena,
    me: Combatant,
    among: Mapping[str, Combatant],
    standing: dict[str, Combatant],
    chosen: dict[str, Combatant],
    random: Random,
) -> bool:
    """Returns whether it had a foe to go for."""
    for _ in range(1 if arena.combat.one_attack_a_turn else MAX_ACTIONS_A_TURN):
        if not (foes := _foes(me, among)):
            break
        if arena.terrain:
            if not (target := tactics.engage(arena, me, foes)):
                return False
            chosen[me.id] = target
        elif chosen.get(me.id) not in foes:
            chosen[me.id] = random.choice(foes)
        if not _act(arena, me, chosen[me.id], random):
            break
        struck = standing.values() if arena.terrain else [chosen[me.id]]
        for fallen in [each for each in struck if not each.fighting]:
            standing.pop(fallen.id, None)
    return True
