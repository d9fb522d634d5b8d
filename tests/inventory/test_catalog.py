import re

import pytest

from tests.factories import CharacterFactory
from tests.playing import act
from tests.web import address, words


def found(player, hero, query=""):
    page = player.get(address("inventory", hero), {"q": query}).content.decode()
    return set(re.findall(r"/buy\.(\w+)", page))


@pytest.mark.parametrize(
    ("slug", "things"), [("gaia", 41), ("roma", 12 - 1), ("soar", 0), ("srpg", 16 - 1)]
)
def test_the_catalog_has_everything_in_the_rules_but_bare_hands(player, owner, slug, things):
    assert len(found(player, CharacterFactory(owner=owner, system=slug, finished=True))) == things


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("PLATE", {"half_plate", "full_plate"}),
        ("longbow", {"dai_kyu"}),
        ("penetrating rifle", {"blaster_rifle"}),
        ("Nunchuku", {"nunchaku"}),
        ("Chain Maile", {"chain_mail"}),
        ("Splint Maile", {"splint_mail"}),
        ("Tower Shiled", {"tower_shield"}),
        ("\x00<lightsaber>", set()),
    ],
)
def test_search(player, owner, query, keys):
    assert found(player, CharacterFactory(owner=owner, finished=True), query) == keys


def test_a_remembered_price_shows_in_the_catalog(player, owner):
    hero = CharacterFactory(owner=owner, finished=True, money=100)
    assert act(player, hero, "buy.whip").status_code == 422
    act(player, hero, "buy.whip", price=35)
    assert "Whip 35 gold" in words(player.get(address("inventory", hero)))


def test_a_draft_has_no_catalog(player, owner):
    assert found(player, CharacterFactory(owner=owner)) == set()
