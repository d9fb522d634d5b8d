from copy import deepcopy
from random import Random

from rulesets.core.fights.rehearsal import Tally, play_once
from rulesets.core.fights.state import ASK
from tests.rulesets.fighting import arena_of
from tests.rulesets.gaia.builds import armed
from tests.rulesets.helpers import every_game, examples, wearing
from tests.rulesets.roma.builds import roma
from tests.rulesets.srpg.builds import srpg


def rehearse(arena, times):
    documents = {key: each.character.document() for key, each in arena.everyone.items()}
    before, tally, random = deepcopy((arena.fight, documents)), Tally(), Random(1)
    for _ in range(times):
        play_once(arena.game, arena.rules, arena.fight, documents, random, tally)
    assert (arena.fight, documents) == before
    return tally


@every_game
def test_the_tallies_add_up_and_nobody_is_asked_anything(game):
    arena = arena_of(*(examples(game) * 3)[:3], sides="xxy")
    for fighter in arena.fight.fighters:
        fighter.preference = ASK
    tally = rehearse(arena, 6)
    assert tally.fights == sum(tally.wins.values()) + tally.stalemates == 6
    assert sum(tally.lengths.values()) == sum(tally.wins.values()) > 0
    assert tally.falls.get("c", 0) == tally.wins.get("x", 0) + tally.wins.get("", 0)


def test_fists_against_plate_are_a_stalemate():
    knight = roma(items=wearing("segmented_plate"))
    tally = rehearse(arena_of(knight, knight), 1)
    assert (tally.stalemates, tally.wins, tally.falls, tally.lengths) == (1, {}, {}, {})


def test_a_hopeless_side_loses_even_to_a_weapon_that_needs_reloading():
    tally = rehearse(
        arena_of(armed("rocket_launcher", "full_plate"), armed(state={"damage": 80})), 4
    )
    assert (tally.wins, tally.falls) == ({"a": 4}, {"b": 4})


def test_in_srpg_both_sides_can_fall_together():
    brute = srpg(strength=10, dexterity=10, agility=0, constitution=0, items=wearing("spear"))
    assert rehearse(arena_of(brute, brute), 40).wins[""] > 0
