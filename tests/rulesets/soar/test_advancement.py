import pytest

from rulesets.core.errors import Refusal
from tests.rulesets.helpers import (
    click,
    refusal,
    totals,
)
from tests.rulesets.playing import (
    after,
    finished,
    left,
    money,
    refused,
    told,
    undone,
)
from tests.rulesets.soar.builds import soar


def hero(level=1, coins=0, rules=None, **awards):
    subject = finished(soar(awards=awards, rules=rules), coins)
    for _ in range(level - 1):
        subject = after(subject, "level_up")
    return subject


def skill_of(subject):
    return f"build.skills.{subject.character.build.skills[0].id}.level"


def job(subject, place=0):
    return f"build.professions.{subject.character.build.professions[place].id}"


def with_sub_profession(subject):
    return click(subject, "add", "build.professions", "thief")


def waiting(subject):
    return [each.text for each in subject.claims if "unspent" not in each.text]


def test_each_level_brings_four_more_exp_than_itself():
    assert [left(hero(level), "exp") for level in (1, 2, 3, 4)] == [0, 6, 13, 21]


@pytest.mark.parametrize(("into", "other"), [("sp", "pp"), ("pp", "sp")])
def test_one_exp_buys_one_die_for_the_named_pool(into, other):
    rolled = after(hero(2), f"convert.{into}", [6, 1, 4], dice=3)
    assert [left(rolled, key) for key in ("exp", into, other)] == [3, 11, 0]


def test_dice_need_exp():
    assert "none left" in refused(hero(), "convert.sp", [6])
    assert "from 1 to 6" in refused(hero(2), "convert.sp", [6] * 7, dice=7)


def test_a_trainer_sells_dice_for_coins():
    trained = after(hero(coins=25), "trainer", [2, 5], pool="pp", dice=2)
    assert (money(trained), left(trained, "pp"), left(trained, "exp")) == (5, 7, 0)
    assert "costs 10 coins" in refused(trained, "trainer", [6])


def test_a_skill_costs_6_8_and_10():
    rich = hero(sp=24)
    master = click(rich, "raise", skill_of(rich), times=3)
    assert left(master, "sp") == 0
    assert "needs 12 SP" in refusal(master, "raise", skill_of(rich))


def test_the_main_profession_costs_12_and_16_and_raises_its_skills():
    rich = hero(pp=30)
    master = click(rich, "raise", f"{job(rich)}.level", times=2)
    assert left(master, "pp") == 2
    assert [level for _, level in master.character.build.every_skill] == [3, 3, 3, 1]


def test_a_skill_raised_alone_stays_on_top():
    rich = hero(sp=6, pp=12)
    track = rich.character.build.professions[0].skills[0]
    ahead = click(rich, "raise", f"{job(rich)}.skills.{track.id}.bought")
    ahead = click(ahead, "raise", f"{job(rich)}.level")
    assert [level for _, level in ahead.character.build.every_skill] == [3, 2, 2, 1]
    assert (left(ahead, "sp"), left(ahead, "pp")) == (0, 0)


def test_a_sub_profession_costs_100_to_reach_five_and_stops_there():
    begun = with_sub_profession(hero(2, pp=200))
    assert left(begun, "pp") == 188
    top = click(begun, "raise", f"{job(begun, 1)}.level", times=4)
    assert left(top, "pp") == 100
    assert "stops at 5" in refusal(top, "raise", f"{job(top, 1)}.level")


def test_a_sub_profession_replaces_raising_the_main_one_at_that_level_up():
    assert "at a level-up" in refusal(hero(pp=99), "add", "build.professions")
    rich = hero(2, pp=99)
    main = f"{job(rich)}.level"
    assert "replaces" in refusal(click(rich, "raise", main), "add", "build.professions")
    begun = with_sub_profession(rich)
    assert "next level-up" in refusal(begun, "raise", main)
    assert "next level-up" in refusal(begun, "add", "build.professions")
    assert left(click(after(begun, "level_up"), "raise", main), "pp") == 99 - 12 - 12


def test_professions_can_be_paid_in_sp():
    rich = hero(2, rules={"profession_pool": "sp"}, sp=12)
    assert left(click(rich, "raise", f"{job(rich)}.level"), "sp") == 0
    assert refused(rich, "convert.pp", [6])
    assert refused(rich, "points.pp", amount=1)


def test_a_stat_costs_its_new_value_in_exp():
    strong = click(hero(3), "raise", "build.stat_raises.strength", times=2)
    assert (totals(strong, "strength"), left(strong, "exp")) == ((7,), 0)


def test_what_is_waiting():
    assert waiting(hero()) == []
    assert waiting(hero(3)) == ["A level 2 ability to choose"]
    assert waiting(hero(5)) == [
        "1 new skill to choose",
        "A level 2 ability to choose",
        "A level 4 ability to choose",
        "An exchange for a level 5 ability",
    ]


def test_a_new_skill_is_free_at_four_and_the_next_comes_at_seven():
    assert "level 4" in refusal(hero(3), "add", "build.skills")
    swimmer = click(hero(4), "add", "build.skills", "swim")
    assert left(swimmer, "sp") == 0
    assert "level 7" in refusal(swimmer, "add", "build.skills")


def test_a_late_ability_keeps_the_level_that_granted_it():
    able = click(hero(5), "add", "build.abilities", "twin_shot", times=2)
    assert [each.level for each in able.character.build.abilities] == [1, 2, 4]
    assert "level 6" in refusal(able, "add", "build.abilities")


def test_retraining_restarts_at_one_with_no_refund_once_a_level():
    rich = hero(sp=6)
    new = {"name": "Swim", "stats": ["endurance"]}
    swimmer = after(click(rich, "raise", skill_of(rich)), "retrain", **new)
    assert [(each.name, each.level) for each in swimmer.character.build.skills] == [("Swim", 1)]
    assert left(swimmer, "sp") == 0
    assert "already retrained" in refused(swimmer, "retrain", **new)
    assert told(after(swimmer, "level_up"), "retrain", **new).text.startswith("Retrained Swim")


def test_one_exchange_comes_at_every_fifth_level():
    assert "every fifth level" in refused(hero(4), "exchange", name="Fly")
    flier = after(hero(5), "exchange", name="Fly", dice="2d8")
    assert [(each.name, each.level) for each in flier.character.build.abilities] == [("Fly", 5)]
    assert "every fifth level" in refused(flier, "exchange", name="Soar")
    assert waiting(flier) == [
        "1 new skill to choose",
        "A level 2 ability to choose",
        "A level 4 ability to choose",
    ]


@pytest.mark.parametrize("key", ["exp", "sp", "pp"])
def test_an_award_can_be_taken_back_but_leaves_no_hidden_debt(key):
    awarded = after(hero(), f"points.{key}", amount=5)
    assert left(after(awarded, f"points.{key}", amount=-5), key) == 0
    assert "below 0" in refused(awarded, f"points.{key}", amount=-6)


def test_a_level_whose_exp_became_dice_cannot_be_undone():
    novice = hero()
    second = after(novice, "level_up")
    with pytest.raises(Refusal, match="Something later depends on it"):
        undone(after(second, "convert.sp", [1]), novice, second)
