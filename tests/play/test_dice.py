import pytest

from tests.factories import CharacterFactory
from tests.playing import act, entries
from tests.web import address, history, words


@pytest.fixture
def hero(owner):
    return CharacterFactory(owner=owner, example="duelist", finished=True, money=1_000)


def test_typed_dice_show_each_face_and_the_sum(player, hero):
    act(player, hero, "roll.melee", faces="2, 3 6", modifier="−1")
    log = words(player.get(address("history", hero)))
    assert "19 Melee: 11 + 9 − 1 2 3 6 typed in" in log


def test_the_server_rolls_when_no_faces_are_typed(player, hero):
    assert "rolled by the server" in words(act(player, hero, "roll.melee"))
    [entry] = entries(hero)
    [(_, sides, faces, _)] = entry.throws
    assert (sides, len(faces), entry.result) == (6, 3, str(sum(faces) + 9))


def test_a_retried_roll_is_the_same_roll(player, hero):
    for _ in range(2):
        act(player, hero, "free", notation="20d100", key="same")
    assert len(history(hero)) == 1


@pytest.mark.parametrize(
    ("faces", "reason"),
    [
        ("1 2", "1 more face"),
        ("1 2 3 4", "takes 3"),
        ("1 2 7", "cannot show 7"),
        ("1 2 x", "not a face"),
    ],
)
def test_wrong_faces_are_refused(player, hero, faces, reason):
    response = act(player, hero, "roll.melee", faces=faces)
    assert (response.status_code, history(hero)) == (422, [])
    assert reason in words(response)


def test_dice_for_points_cannot_be_typed(player, owner):
    scout = CharacterFactory(owner=owner, system="soar", finished=True)
    act(player, scout, "level_up")
    assert "cannot be typed" in words(act(player, scout, "convert.sp", dice=1, faces="6"))
    assert history(scout) == ["Reached level 2"]


@pytest.mark.parametrize(
    ("notation", "faces", "result"),
    [
        ("2d7+1d4-2", "7 5 3", "13"),
        ("d%", "00", "100"),
        ("/r 4d6kh3", "1 4 5 6", "15"),
        ("!r 2d20kl1", "17 3", "3"),
        ("8d6>=4", "1 2 3 4 5 6 4 1", "4 successes"),
    ],
)
def test_the_free_roller(player, hero, notation, faces, result):
    act(player, hero, "free", notation=f"{notation} for luck", faces=faces)
    [entry] = entries(hero)
    assert (entry.text.partition(":")[0], entry.result) == ("for luck", result)


@pytest.mark.parametrize(
    ("notation", "reason"),
    [("1001d6", "more than 1,000 dice"), ("2d6^3", "not dice notation"), ("7", "no dice")],
)
def test_the_free_roller_says_why_not(player, hero, notation, reason):
    response = act(player, hero, "free", notation=notation)
    assert response.status_code == 422
    assert reason in words(response)
