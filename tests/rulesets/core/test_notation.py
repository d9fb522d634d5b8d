from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.core.dice import RandomDice, TypedDice
from rulesets.core.play.notation import fault, parse


@pytest.mark.parametrize(
    ("text", "faces", "total", "label"),
    [
        ("3d6", [1, 2, 6], 9, ""),
        ("D20", [20], 20, ""),
        ("d%", [100], 100, ""),
        ("2d6 + 1d4 - 3", [6, 5, 4], 12, ""),
        ("10−1d4", [3], 7, ""),
        ("4d6kh3", [2, 6, 1, 5], 13, ""),
        ("2d20kl1+2", [17, 4], 6, ""),
        ("8d6>=4", [1, 2, 3, 4, 5, 6, 4, 3], 4, ""),
        ("/r 1d8+2 damage to the orc", [5], 7, "damage to the orc"),
        ("!r d6 # 2nd try", [3], 3, "2nd try"),
    ],
)
def test_rolls(text, faces, total, label):
    dice, expression = TypedDice(faces), parse(text)
    assert (expression.roll(dice), expression.label, dice.used) == (total, label, len(faces))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no dice"),
        ("5", "no dice"),
        *(
            (text, "not dice notation")
            for text in ("hello", "1d", "3d6+", "3d6*2", "3d6 x2", "3d6!")
        ),
        *((text, "not dice notation") for text in ("3d6 2d4", "8d6>4", "4d6 kh3", "(1d6)", "٣d٦")),
        ("0d6", "at least one die"),
        ("1d0", "sides"),
        ("4d6kh5", "keep from 1 to 4"),
        ("1001d6", "more than 1,000 dice"),
        ("600d6+401d4", "more than 1,000 dice"),
        ("8d6>=4+1d6", "cannot be added"),
        ("1d6" + "+1" * 100, "at most 200 characters"),
    ],
)
def test_refusals(text, reason):
    assert reason in fault(text)


def test_a_thousand_dice_are_allowed():
    assert parse("1000d1").roll(RandomDice(Random(1))) == 1000


def test_dropped_dice_are_marked():
    dice = TypedDice([2, 6, 1, 5])
    parse("4d6kh3+1").roll(dice)
    assert dice.throws == [("4d6kh3", 6, (2, 6, 1, 5), (2,))]


@given(st.lists(st.integers(1, 6), min_size=1, max_size=20), st.integers(1, 20), st.integers(-9, 9))
def test_keeping_and_counting(faces, number, bonus):
    pool, kept = f"{len(faces)}d6", min(number, len(faces))
    assert parse(f"{pool}{bonus:+}").roll(TypedDice(faces)) == sum(faces) + bonus
    assert parse(f"{pool}kh{kept}").roll(TypedDice(faces)) == sum(sorted(faces)[-kept:])
    assert parse(f"{pool}kl{kept}").roll(TypedDice(faces)) == sum(sorted(faces)[:kept])
    assert parse(f"{pool}>={kept}").roll(TypedDice(faces)) == sum(face >= kept for face in faces)


PIECES = ["d6", "2d", "4d6", "d%", "0", "3", "+", "-", " ", "kh", "kl", ">=", "/r", "#", "x"]


@settings(max_examples=300)
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_any_text_is_refused_or_reads_back_as_itself(text):
    assert fault(text) or parse(str(parse(text))).terms == parse(text).terms
