from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

import pytest

from rulesets.core.dice import TypedDice
from rulesets.core.errors import Refusal
from rulesets.core.fights.attacking import resolve
from rulesets.core.fights.duel import duel
from rulesets.core.fights.odds import odds_of, spread
from rulesets.core.play.notation import parse
from tests.rulesets.fighting import Loaded, arena_of, attack, state
from tests.rulesets.gaia.builds import armed, d
from tests.rulesets.helpers import wearing
from tests.rulesets.roma.builds import roma
from tests.rulesets.soar.builds import ability, soar
from tests.rulesets.srpg.builds import srpg


class Short(Exception):
    pass


class Scripted(Loaded):
    def randint(self, least, most):
        if not self.faces:
            raise Short(most)
        return super().randint(least, most)


def every_face(sides):
    return [([face], Fraction(1, sides)) for face in range(1, sides + 1)]


def every_total(sides):
    """Gaia looks only at the sum of 3d6, and 46,656 whole attacks would take a minute."""
    ways = Counter()
    for faces in combinations_with_replacement(range(1, 7), 3):
        ways[sum(faces)] += len(set(permutations(faces)))
    return [(d(total), Fraction(n, 216)) for total, n in ways.items()]


def brute_force(arena, how, throws, track):
    """Resolves the attack for every way that the dice can fall, and reads the sheet."""
    hit, harm, drop = Fraction(), Counter(), Fraction()
    start = {key: each.character.document() for key, each in arena.everyone.items()}
    before, todo = getattr(state(arena), track), [([], Fraction(1))]
    while todo:
        faces, chance = todo.pop()
        try:
            headline = resolve(arena, attack(arena, **how), Scripted(*faces))
        except Short as short:
            todo += [(faces + more, chance * share) for more, share in throws(*short.args)]
            continue
        hit += chance * (" hits " in headline)
        harm[getattr(state(arena), track) - before] += chance
        drop += chance * arena["b"].down
        for key, each in arena.everyone.items():
            each.character, each.fighter.this_round = arena.game.load(start[key]), {}
    return hit, harm, drop


FRAIL = {"dexterity": 0, "agility": 2, "constitution": 1, "perception": 0}
CASES = {
    "gaia blade": (armed("katana"), armed("club", "rough_leather", state={"damage": 103}), {}),
    "gaia blast": (armed("grenade"), armed("reinforced_robes"), {}),
    "roma": (roma(strength=9), roma(state={"wounds": 1}), {"defense": "dodge", "modifier": -20}),
    "soar": (soar(abilities=[ability(dice="1d3")]), soar(), {"ability": "1", "modifier": -3}),
    "srpg": (
        srpg(dexterity=1, perception=1, items=wearing("bow")),
        srpg(items=wearing("mail"), **FRAIL),
        {"distance": 30},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_odds_match_brute_force(case):
    me, target, how = CASES[case]
    arena = arena_of(me, target)
    odds = odds_of(arena, attack(arena, **how))["b"]
    throws = every_total if case.startswith("gaia") else every_face
    track = "wounds" if case == "roma" else "damage"
    assert (odds.hit, odds.harm, odds.drop) == brute_force(arena, how, throws, track)
    assert len(odds.harm) > 1


def test_a_second_blow_meets_the_armor_that_the_first_left():
    # At +8 against a Dodge of +3 − 4, with a modifier that leaves only the naturals to decide.
    me = armed("katana", "knife", skills=["ambidexterity", "double_attack"])
    arena = arena_of(me, armed("studded_leather", state={"damage": 110}))
    odds = odds_of(arena, attack(arena, both_weapons=True, defense="dodge", defense_modifier=-99))
    ways = Counter(map(sum, product(range(1, 7), repeat=3)))
    lands = {n: Fraction(ways[n], 216) * Fraction(215 + (n == 18), 216) for n in range(4, 19)}
    hit = sum(lands.values())
    # The katana's 17 never passes 35 AP, and leaves 18: then a natural 11 takes the knife's 12 by.
    through = hit * sum(chance for natural, chance in lands.items() if natural + 8 > 18)
    assert odds["b"].harm == {0: 1 - through, 12: through}
    assert (odds["b"].hit, odds["b"].drop) == (1 - (1 - hit) ** 2, through)


def test_each_target_of_a_blast_has_the_odds_of_being_its_only_one():
    arena = arena_of(armed("grenade"), armed("reinforced_robes"), armed("chain_mail"))
    together = odds_of(arena, attack(arena, at="bc"))
    assert together == {key: odds_of(arena, attack(arena, at=key))[key] for key in "bc"}
    assert together["b"] != together["c"]


@pytest.mark.parametrize(("said", "harm"), [({"outcome": "miss"}, 0), ({"harm": 7}, 7)])
def test_the_odds_follow_an_outcome_set_by_hand(said, harm):
    arena = arena_of(armed("katana"), armed())
    assert odds_of(arena, attack(arena, **said))["b"].harm == {harm: 1}


def test_a_duel_is_between_the_unhurt_with_a_ready_weapon_in_one_hand():
    dying = armed(state={"damage": 119})
    odds, _ = duel(armed({"key": "katana", "slot": "two_hands"}), dying, {})
    assert (list(odds.harm), odds.drop) == ([0, 17], 0)
    assert list(duel(armed("crossbow"), dying, {})[0].harm) == [0, 13]


def test_enormous_pools_are_refused():
    giant = srpg(awards={"strength": 5000})
    with pytest.raises(Refusal, match="too many dice"):
        duel(giant, srpg(), {})


@pytest.mark.parametrize(
    ("dice", "result", "chance"),
    [
        ("1000d1", 1000, 1),
        ("1000d1>=1", 1000, 1),
        ("200d1kh150", 150, 1),
        ("600d2", 601, Fraction(600, 2**600)),
        ("100d2kh50", 50, Fraction(1, 2**100)),
    ],
)
def test_a_great_many_small_dice_have_odds(dice, result, chance):
    assert spread(parse(dice))[result] == chance


@pytest.mark.parametrize(
    "dice",
    ["(2d4+3)/2", "d4*d4-d4", "-(d4+1)*2", "3d4dl1", "3d4dh1", "2d4ro1", "2d4ro2k1", "3d4>2"]
    + [f"3d4{keep}{how}2" for keep in ("kh2", "kl2", "dl1") for how in ("<", "<=", ">")],
)
def test_the_odds_of_any_notation_are_those_of_rolling_it_every_way(dice):
    counted = Counter(parse(dice).roll(TypedDice(list(e))) for e in product(range(1, 5), repeat=4))
    assert spread(parse(dice)) == {total: Fraction(ways, 4**4) for total, ways in counted.items()}


@pytest.mark.parametrize("dice", ["d6!", "d100*d100"])
def test_some_dice_have_no_exact_odds(dice):
    with pytest.raises(Refusal, match="exact odds"):
        spread(parse(dice))
