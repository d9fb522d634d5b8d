import re

import pytest

from tests.factories import CharacterFactory
from tests.playing import act, entries, item_id
from tests.web import address, choose, history, words


@pytest.fixture
def hero(owner):
    return CharacterFactory(owner=owner, example="duelist", finished=True, money=1_000)


def log(player, hero, query=""):
    return words(player.get(address("history", hero) + query))


def test_an_entry_says_when_who_what_and_why(player, hero):
    act(player, hero, "points", amount=3, reason="Slew the wyrm")
    response = player.get(address("history", hero))
    assert re.search(r"Awarded 3 points Slew the wyrm .*UTC · owner", words(response))
    assert entries(hero)[-1].created.date().isoformat() in response.content.decode()


def test_an_entry_keeps_the_words_and_the_price_of_its_moment(player, hero):
    act(player, hero, "custom.item", name="Rope", price=12, pay="on")
    act(player, hero, f"edit.{item_id(hero, 'Rope')}", name="Cable", price=99)
    assert "Bought Rope 12 gold" in log(player, hero)


def test_a_step_in_the_builder_has_its_price(player, hero):
    act(player, hero, "points", amount=3)
    choose(player, hero, "levels", "raise build.bought.body")
    assert "Raised Body from 5 to 6 3 points" in log(player, hero)


def test_a_refusal_leaves_no_entry(player, hero):
    assert act(player, hero, "buy.full_plate").status_code == 422
    assert history(hero) == []


def test_the_history_can_show_one_kind(player, hero):
    act(player, hero, "spend", amount=5)
    act(player, hero, "free", notation="1d6")
    rolls = log(player, hero, "?show=rolls")
    assert ("Rolled 1d6" in rolls, "Spent 5" in rolls) == (True, False)
    assert "Spent 5" in log(player, hero, "?show=junk&page=junk")


def test_what_a_player_writes_is_not_markup(player, hero):
    act(player, hero, "spend", amount=5, reason="<b>bribe</b>")
    assert "<b>bribe</b>" in log(player, hero)
