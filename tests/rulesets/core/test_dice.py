from random import Random

import pytest

from rulesets.core.dice import MoreFaces, RandomDice, TypedDice
from rulesets.core.errors import Refusal


def test_random_dice_show_every_face_and_no_other():
    assert set(RandomDice(Random(1)).roll(200, 6)) == {1, 2, 3, 4, 5, 6}


def test_a_pool_counts_faces_at_or_above_the_target():
    dice = TypedDice([3, 4, 6])
    assert dice.successes(3, 6, 4, "Attack") == 2
    assert dice.throws == [("Attack", 6, (3, 4, 6), (0,))]


@pytest.mark.parametrize("number", [0, -2])
def test_an_empty_pool_has_no_successes(number):
    dice = TypedDice([])
    assert (dice.successes(number, 6, 1), dice.throws) == (0, [])


def test_the_limit_counts_every_throw():
    dice = RandomDice(Random(1))
    dice.roll(1000, 6)
    with pytest.raises(Refusal, match="more than 1,000 dice"):
        dice.roll(1, 6)


def test_too_few_faces_say_what_to_roll():
    with pytest.raises(MoreFaces, match=r"3d6 \(Attack\): type 2 more faces"):
        TypedDice([4]).roll(3, 6, "Attack")


@pytest.mark.parametrize("face", [0, 7])
def test_an_impossible_face_is_refused(face):
    with pytest.raises(Refusal, match=f"A d6 cannot show {face}"):
        TypedDice([face]).roll(1, 6)


def test_faces_left_over_are_refused():
    dice = TypedDice([1, 2])
    dice.roll(1, 6)
    with pytest.raises(Refusal, match="typed 2 faces, but this takes 1"):
        dice.close()
