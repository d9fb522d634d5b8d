from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connections

from tests.factories import CharacterFactory
from tests.playing import act, entries, money, undo
from tests.web import signed_in, stored


@pytest.fixture
def hero(owner):
    return CharacterFactory(owner=owner, example="duelist", finished=True, money=1_000)


def bucklers(hero):
    return sum(each.quantity for each in stored(hero).character.owned if each.key == "buckler")


def at_once(owner, *requests):
    """The statuses of requests sent together, each on a database connection of its own."""
    clients, start = [signed_in(owner) for _ in requests], Barrier(len(requests))

    def run(request, client):
        try:
            start.wait()
            return request(client).status_code
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(requests)) as threads:
        return sorted(threads.map(run, requests, clients))


def test_a_retry_buys_once_even_after_other_changes(player, hero):
    act(player, hero, "buy.buckler", key="form")
    act(player, hero, "gain", amount=900)
    assert act(player, hero, "buy.buckler", key="form").status_code == 200
    assert (bucklers(hero), money(hero)) == (1, 1_100)


def test_two_tabs_cannot_spend_the_same_gold(player, owner, hero):
    statuses = [act(tab, hero, "buy.buckler").status_code for tab in (player, signed_in(owner))]
    assert (statuses, bucklers(hero), money(hero)) == ([200, 422], 1, 200)


def test_two_tabs_cannot_sell_the_same_sword(player, hero):
    statuses = [act(player, hero, "sell.weapon", price=50).status_code for _ in range(2)]
    assert (statuses, money(hero)) == ([200, 422], 1_050)


def test_notes_from_two_tabs_are_both_kept(player, hero):
    for notes in ("Chipped", "Cursed"):
        act(player, hero, "notes.weapon", notes=notes, previous="")
    assert stored(hero).carried("weapon").item.notes.split() == ["Chipped", "Cursed"]


@pytest.mark.django_db(transaction=True)
def test_a_double_click_buys_once(owner, hero):
    def buy(client):
        return act(client, hero, "buy.reinforced_robes", key="form")

    assert (at_once(owner, buy, buy), money(hero)) == ([200, 200], 700)


@pytest.mark.django_db(transaction=True)
def test_concurrent_purchases_cannot_spend_the_same_gold(owner, hero):
    statuses = at_once(owner, *[lambda client: act(client, hero, "buy.buckler")] * 2)
    assert (statuses, bucklers(hero), money(hero)) == ([200, 422], 1, 200)


@pytest.mark.django_db(transaction=True)
def test_concurrent_damage_all_counts(owner, hero):
    at_once(owner, *[lambda client: act(client, hero, "pool.state.damage", amount=7)] * 4)
    assert stored(hero).character.state.damage == 28


@pytest.mark.django_db(transaction=True)
def test_concurrent_undos_refund_once(player, owner, hero):
    act(player, hero, "spend", amount=100)
    [spent] = entries(hero)
    statuses = at_once(owner, *[lambda client: undo(client, hero, spent)] * 2)
    assert (statuses, money(hero)) == ([200, 422], 1_000)
