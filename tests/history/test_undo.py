import pytest

from tests.factories import CharacterFactory
from tests.playing import act, entries, item_id, money, undo
from tests.web import address, choose, history, send, stored, words


@pytest.fixture
def hero(owner):
    return CharacterFactory(owner=owner, example="duelist", finished=True, money=1_000)


def did(player, hero, action, **data):
    assert act(player, hero, action, **data).status_code == 200
    return entries(hero)[-1]


def refusal(player, hero, entry):
    before = stored(hero).character, history(hero)
    response = undo(player, hero, entry)
    assert response.status_code == 422
    assert (stored(hero).character, history(hero)) == before
    return words(response)


def test_undo_reverses_cost_and_effect_and_is_recorded(player, hero):
    before = stored(hero).character
    undo(player, hero, did(player, hero, "buy.buckler"))
    assert stored(hero).character == before
    assert history(hero) == ["Bought Buckler", "Undid: Bought Buckler"]


def test_undo_leaves_later_changes_alone(player, hero):
    bought = did(player, hero, "buy.buckler")
    did(player, hero, "spend", amount=50)
    undo(player, hero, bought)
    assert money(hero) == 950


def test_nothing_is_undone_twice(player, hero):
    spent = did(player, hero, "spend", amount=50)
    assert [undo(player, hero, spent, key="same").status_code for _ in range(2)] == [200, 200]
    assert "already been undone" in refusal(player, hero, spent)
    assert "nothing in that to undo" in refusal(player, hero, entries(hero)[-1])
    assert money(hero) == 1_000


def test_a_refusal_names_what_to_undo_first(player, hero):
    bought = did(player, hero, "buy.buckler")
    worn = did(player, hero, f"equip.{item_id(hero, 'Buckler')}")
    assert "depends on it: “Equipped Buckler" in refusal(player, hero, bought)
    assert [undo(player, hero, each).status_code for each in (worn, bought)] == [200, 200]
    assert money(hero) == 1_000


def test_money_that_has_been_spent_is_not_taken_back(player, hero):
    gained = did(player, hero, "gain", amount=1_000)
    did(player, hero, "buy.full_plate")
    assert "has been spent since" in refusal(player, hero, gained)


def test_points_that_have_been_spent_are_not_taken_back(player, hero):
    awarded = did(player, hero, "points", amount=3)
    choose(player, hero, "levels", "raise build.bought.body")
    assert "Something later depends on it" in refusal(player, hero, awarded)


def test_a_rest_whose_mana_has_been_used_stands(player, owner):
    mage = CharacterFactory(owner=owner, example="pyromancer", finished=True)
    did(player, mage, "pool.state.mana_spent", direction="down", amount=16)
    rested = did(player, mage, "rest", hours=8)
    did(player, mage, "cast.bolt", mana=7)
    assert "depends on it: “Cast Bolt" in refusal(player, mage, rested)


@pytest.mark.parametrize(
    ("action", "answers"), [("convert.sp", {"dice": 6}), ("trainer", {"dice": 1})]
)
def test_dice_are_final(player, owner, action, answers):
    scout = CharacterFactory(owner=owner, system="soar", finished=True)
    paid_for = [did(player, scout, "level_up"), did(player, scout, "gain", amount=10)]
    rolled = did(player, scout, action, **answers)
    assert "second roll" in refusal(player, scout, rolled)
    refusal(player, scout, paid_for[action == "trainer"])
    page = player.get(address("history", scout)).content.decode()
    assert address("undo", scout, rolled.public_id) not in page


def test_finishing_is_undone_only_before_any_play(player, owner):
    draft = CharacterFactory(owner=owner, example="duelist")
    send(player, address("finish", draft))
    finishing = entries(draft)[-1]
    hurt = did(player, draft, "pool.state.damage", direction="down")
    assert "Undo that first" in refusal(player, draft, finishing)
    undo(player, draft, hurt)
    undo(player, draft, finishing)
    assert (stored(draft).character.finished, stored(draft).character.items) == (False, None)


def test_undo_does_not_rename_a_skill_that_finishing_committed(player, owner):
    draft = CharacterFactory(owner=owner, system="soar", example="scout")
    name = f"build.skills.{stored(draft).character.build.skills[0].id}.name"
    choose(player, draft, "skills", f"write {name}", text="Swim", previous="Search")
    named = entries(draft)[-1]
    send(player, address("finish", draft))
    assert "Finished the character" in refusal(player, draft, named)


def test_another_characters_entry_is_not_found(player, owner, hero):
    other = CharacterFactory(owner=owner, finished=True)
    assert undo(player, other, did(player, hero, "spend", amount=1)).status_code == 404
