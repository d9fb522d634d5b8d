import pytest

from tests.campaigning import accepted, do, every_game, refusal, view
from tests.factories import PartyMemberFactory
from tests.playing import act, money, undo
from tests.web import send, stored


def give(client, giver, what, taker, amount=1):
    return do(client, "give", giver, what, to=taker.public_id, amount=amount)


@every_game
def test_an_item_goes_through_the_stash_to_another_player(table):
    given, had = stored(table.hero).load[0], len(stored(table.rival).load)
    accepted(give(table.ann, table.hero, given.item.id, table.stash))
    assert given.name in table.read(table.bob, "stash")
    [shared] = stored(table.stash).load
    accepted(give(table.bob, table.stash, shared.item.id, table.rival))
    taken = stored(table.rival).load[-1]
    assert (taken.gear, taken.item.equipped) == (given.gear, False)
    counts = [len(stored(each).load) for each in (table.hero, table.stash, table.rival)]
    assert counts == [had - 1, 0, had + 1]
    refusal(give(table.ann, table.stash, shared.item.id, table.hero))


@every_game
def test_the_gm_stocks_the_stash(table):
    before = money(table.hero)
    for action, answers in (("gain", {"amount": 70}), ("custom.item", {"name": "Idol"})):
        url = f"{table.url('together', action)}?who={table.stash.public_id}"
        accepted(send(table.gm, url, **answers))
    assert (money(table.stash), money(table.hero)) == (70, before)
    assert "Idol" in table.read(table.ann, "stash")


@pytest.mark.parametrize("amount", [101, 0, -5])
def test_only_money_that_is_there_can_be_given(table, amount):
    refusal(give(table.ann, table.hero, "money", table.rival, amount))
    assert (money(table.hero), money(table.rival)) == (100, 100)


def test_a_gift_is_in_both_histories_and_only_the_gm_takes_it_back(table):
    accepted(give(table.ann, table.hero, "money", table.rival, 30))
    gift = table.last_entry
    assert "Got 30 gold from Hero" in view(table.bob, "history", table.rival)
    refusal(undo(table.ann, table.hero, gift))
    refusal(undo(table.bob, table.rival, gift))
    assert (money(table.hero), money(table.rival)) == (70, 130)
    accepted(undo(table.gm, table.hero, gift))
    assert (money(table.hero), money(table.rival)) == (100, 100)


def test_an_unapproved_character_cannot_pass_on_what_it_gave_itself(table):
    mule = PartyMemberFactory(seat=table.anns_seat, approval="submitted")
    accepted(act(table.ann, mule, "gain", amount=900))
    assert "approved first" in refusal(give(table.ann, mule, "money", table.hero, 900))
    assert money(table.hero) == 100


def test_a_player_cannot_give_to_npcs_or_strangers_or_take_for_others(table):
    for taker in (table.npc(), table.npc(hidden=False), PartyMemberFactory(), table.hero):
        refusal(give(table.ann, table.hero, "money", taker))
    accepted(give(table.ann, table.hero, "money", table.stash, 10))
    refusal(give(table.ann, table.stash, "money", table.rival))
    assert (money(table.hero), money(table.stash)) == (90, 10)
