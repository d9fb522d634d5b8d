import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.core.dice import RandomDice, TypedDice
from rulesets.core.errors import Refusal
from rulesets.core.play.free_rolls import free_roll
from rulesets.core.play.notation import BadDice, parse, read
from rulesets.core.values import Value

NUMBERS = [
    Value("body", "Body", (), 5),
    Value("melee", "Melee", (), 3),
    Value("melee_damage", "Melee damage", (), -2),
]


def rolled(text, faces):
    dice = TypedDice(faces)
    told = free_roll(text, dice, NUMBERS)
    dice.close()
    return told, dice


@pytest.mark.parametrize(
    ("text", "faces", "totals"),
    [
        ("3d6", [1, 2, 6], [9]),
        ("D20", [20], [20]),
        ("d%", [100], [100]),
        ("2d6 + 1d4 - 3", [6, 5, 4], [12]),
        ("10−1d4", [3], [7]),
        ("1d10 fire + 1d6 cold", [7, 2], [9]),
        ("3d6 attack +5", [1, 2, 3], [11]),
        ("1d8[slashing] + 2[strength]", [5], [7]),
        ("1d8 [two hands] sword + 2 (rage)", [5], [7]),
        ("1d8 two-handed-1", [5], [4]),
        ("2d6 # round 2, +1 next time", [3, 4], [7]),
        ("2d6: or 1d12", [3, 4], [7]),
        ("1d20 against AC 15", [9], [9]),
        ("3d6 +5 to hit, 1d8 damage", [1, 2, 3, 8], [11, 8]),
        ("d6;d4; Body + d4", [6, 4, 1], [6, 4, 6]),
        ("d6 jump, then run", [6], [6]),
        ("2#3d6", [1, 1, 1, 6, 6, 6], [3, 18]),
        *((text, [4], [40]) for text in ("1d10x10", "1d10*10", "1d10×10", "1d10 gold x 10")),
        ("(2d6+3)/2", [3, 3], [4]),
        ("2+d6*3-(d4-1)", [2, 4], [5]),
        ("(d4-4)/2", [1], [-2]),
        ("d6*-2", [3], [-6]),
        *((text, [5], [3]) for text in ("1d6+-2", "1d6 – 2")),
        *((text, [1, 4, 5, 6], [15]) for text in ("4d6k3", "4d6kh3", "4d6dl1", "4d6d1")),
        ("4d6dh1", [1, 4, 5, 6], [10]),
        ("2d20kl1+2", [17, 4], [6]),
        ("2d6!", [6, 3, 2], [11]),
        ("2d6!+d4", [6, 6, 6, 1, 2, 4], [25]),
        ("2d6ro1", [1, 4, 1], [5]),
        ("2d6ro2", [2, 1, 5, 6], [11]),
        ("2d6ro<2", [2, 1, 5], [7]),
        ("4d6>=4", [3, 4, 5, 6], [3]),
        ("4d6>4", [3, 4, 5, 6], [2]),
        ("4d6 ≤ 4", [3, 4, 5, 6], [2]),
        ("2d6! >4", [6, 1, 5], [2]),
        ("1d100<60", [60], [0]),
        ("d6<=Body", [5], [1]),
        ("3d6+Body", [1, 2, 3], [11]),
        ("d6 + melee DAMAGE + melee_damage + Melee to hit", [6], [5]),
    ],
)
def test_totals(text, faces, totals):
    assert [each["total"] for each in rolled(text, faces)[1].rolls] == totals


@pytest.mark.parametrize(
    ("text", "faces", "words", "result"),
    [
        ("/r 1d8+2 damage to the orc", [5], "damage to the orc: 1d8 + 2", "7"),
        ("d8[fire] + 2 at [the] gate, twice", [5], "fire, at [the] gate, twice: 1d8 + 2", "7"),
        ("!r d6 # 2nd try", [3], "2nd try: 1d6", "3"),
        ("d6 to hit, d8 damage", [3, 8], "to hit: 1d6; damage: 1d8", "3 · 8"),
        ("2#d6+body", [3, 4], "Rolled 1d6 + Body 5, 2 times", "8 · 9"),
        ("2d6>4", [4, 5], "Rolled 2d6>4, counting more than 4", "1 success"),
        ("d%<60", [60], "Rolled 1d100<60, counting less than 60", "Failure"),
        ("d%<60", [59], "Rolled 1d100<60, counting less than 60", "Success"),
    ],
)
def test_what_the_history_says(text, faces, words, result):
    told, _ = rolled(text, faces)
    assert (told.text, told.result) == (words, result)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "no dice") for text in ("", "5", "0#d6", "d6+1,000", "d6*1,5")),
        *((text, "not dice") for text in ("hello", "1d", "3d6+", "(d6", "d6)", "٣d٦", "d6*1.5")),
        *((text, "not dice") for text in ("4d6 kh3", "d6 !", "d6!!", "d6r1", "3d6 5", "d6 (2)")),
        ("3d6 2d4", "“2d4”"),
        ("1d8 and 1d6", "“and 1d6”"),
        ("1d8 (1d10 in two hands)", "put # before"),
        ("1d8[+2]", "“[+2]”"),
        ("1d8 plus 2", "“plus 2”"),
        ("1d20 against AC 15 + 2", "“+ 2”"),
        ("1d20+5>=15", "“>=15”"),
        ("3d6+Bdy", "Did you mean “Body”?"),
        ("d20, Bdy+d6", "Did you mean “Body”?"),
        ("0d6", "at least one die"),
        ("1d0", "sides"),
        ("4d6kh5", "keep from 1 to 4"),
        ("4d6dl4", "drop from 1 to 3"),
        ("d1!", "for ever"),
        ("d6!>4", "Rollers differ"),
        *((text, "not all of them") for text in ("d6ro6", "d6ro0")),
        *((text, "not by 0") for text in ("d6/0", "d6/(2-2)", "6/d6")),
        *((text, "more than 1,000 dice") for text in ("1001d6", "600d6+401d4", "2#501d6")),
        ("21#d6", "more than 20 rolls"),
        ("d6" + "*1000000" * 2, "could come to more than"),
        ("8d6>=4+1d6", "cannot be added"),
        ("1d6" + "+1" * 100, "at most 200 characters"),
    ],
)
def test_refusals(text, reason):
    with pytest.raises(BadDice, match=re.escape(reason)):
        read(text, NUMBERS)


def test_explosions_count_against_the_limit():
    assert parse("1000d1").roll(RandomDice(Random(1))) == 1000
    with pytest.raises(Refusal, match="more than 1,000 dice"):
        rolled("1000d2!", [2] + [1] * 1000)


def test_dice_that_do_not_count_are_marked():
    assert rolled("4d6kh3+1", [2, 6, 1, 5])[1].throws == [("4d6kh3", 6, (2, 6, 1, 5), (2,))]
    assert rolled("2d6ro1k1", [1, 4, 3])[1].throws == [
        ("2d6ro1kh1", 6, (1, 4), (0,)),
        ("again", 6, (3,), (0,)),
    ]


@pytest.mark.parametrize("text", ["2#d6", "d6, d8"])
def test_a_weapon_has_one_roll(text):
    with pytest.raises(BadDice, match="one roll"):
        parse(text)


@given(st.lists(st.integers(1, 6), min_size=1, max_size=20), st.integers(1, 20), st.integers(-9, 9))
def test_keeping_and_counting(faces, number, bonus):
    pool, kept = f"{len(faces)}d6", min(number, len(faces))
    assert parse(f"{pool}{bonus:+}").roll(TypedDice(faces)) == sum(faces) + bonus
    assert parse(f"{pool}kh{kept}").roll(TypedDice(faces)) == sum(sorted(faces)[-kept:])
    assert parse(f"{pool}kl{kept}").roll(TypedDice(faces)) == sum(sorted(faces)[:kept])
    assert parse(f"{pool}>={kept}").roll(TypedDice(faces)) == sum(face >= kept for face in faces)


PIECES = [
    *("d6", "d6", "2d", "4d6", "d%", "0", "3", "+", "-", "*", "/", " ", " ", "(", ")", "[", "]"),
    *("k", "kl", "dl", "ro", "!", ">=", "<", "/r", "#", ",", "x", " fire", "+d4", "+2", "×(d8-1)"),
]


def check_it_is_read_whole(text):
    with suppress(BadDice):
        line = read(text)
        for _, roll in line.rolls:
            assert not re.search(r"\b\d*d\d|\+|[-*/]\s*\d", roll.label)
            [(_, again)] = read(str(roll)).rolls
            assert again.roll(RandomDice(Random(1))) == roll.roll(RandomDice(Random(1)))
        return True
    return False


@settings(max_examples=200)
@given(st.text(max_size=20))
def test_any_text_after_dice_is_read_whole_or_refused(text):
    check_it_is_read_whole(f"d6 {text}")


def test_any_run_of_notation_is_read_whole_or_refused():
    random = Random(1)
    lines = ("".join(random.choices(PIECES, k=random.randint(1, 7))) for _ in range(5_000))
    assert sum(map(check_it_is_read_whole, lines)) > 200


@pytest.mark.parametrize("text", ["(" * 200, "d6" + " " * 197 + "(", "d6 " + "(a)" * 65 + "("])
def test_the_worst_shapes_are_refused(text):
    with pytest.raises(BadDice):
        read(text)
