import pytest

from rulesets.core.discovery import games
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import (
    examples,
    on_sheet,
)
from tests.rulesets.playing import (
    after,
    finished,
    item,
    money,
    offer,
    on,
    owned,
    play,
    refused,
)

KINDS = [(slug, kind) for slug, game in games().items() for kind in game.gear_kinds]


def shopper(gold=1_000):
    return finished(gaia(items=[]), gold)


def test_buying_pays_the_games_price_for_each():
    bought = play(shopper(), "buy.reinforced_robes", quantity=3)
    assert (bought.told.text, bought.told.price) == ("Bought 3 × Reinforced Robes", "900 gold")
    assert (owned(bought.subject), money(bought.subject)) == (["Reinforced Robes × 3"], 100)
    assert "costs 300 gold, and you have 100" in refused(bought.subject, "buy.reinforced_robes")


def test_a_price_that_was_asked_for_is_remembered():
    assert offer(shopper(), "buy.katana").inputs[0].default is None
    twice = after(after(shopper(), "buy.katana", price=70), "buy.katana")
    assert (owned(twice), money(twice)) == (["Katana × 2"], 860)
    sold = after(twice, on(twice, "sell", "Katana"), price=30)
    assert (owned(sold), money(sold)) == (["Katana"], 890)
    assert offer(sold, on(sold, "sell", "Katana")).inputs[0].default == 30


def test_adding_and_dropping_move_no_money():
    owner = after(shopper(), "add.knife", quantity=2)
    owner = after(owner, on(owner, "more", "Knife"))
    assert owned(owner) == ["Knife × 3"]
    bare = after(owner, on(owner, "drop", "Knife"), quantity=3)
    assert (owned(bare), money(bare)) == ([], 1_000)


def test_more_can_be_paid_for():
    owner = after(shopper(), "add.knife")
    assert money(after(owner, on(owner, "more", "Knife"), quantity=2, price=15)) == 970


def test_a_marked_item_is_not_piled_with_a_new_one():
    owner = after(shopper(), "add.knife")
    marked = after(owner, on(owner, "notes", "Knife"), notes="Father's")
    assert owned(after(marked, "add.knife")) == ["Knife", "Knife"]


def test_money_stays_within_its_limits():
    assert money(after(after(shopper(0), "gain", amount=50), "spend", amount=20)) == 30
    assert "you have 0" in refused(shopper(0), "spend", amount=1)
    assert "past a limit" in refused(shopper(), "gain", amount=1_000_000_000)


@pytest.mark.parametrize(("slug", "kind"), KINDS)
def test_a_custom_item_of_every_kind_is_bought_edited_and_sold(slug, kind):
    rich = finished(examples(games()[slug])[0], 50)
    assert refused(rich, f"custom.{kind}", name="")
    owner = after(rich, f"custom.{kind}", name="Relic", price=20, pay=True)
    assert (item(owner, "Relic").custom.kind, money(owner)) == (kind, money(rich) - 20)
    owner = after(owner, on(owner, "edit", "Relic"), name="Heirloom")
    sold = after(owner, on(owner, "sell", "Heirloom"))
    assert (owned(sold), money(sold)) == (owned(rich), money(rich))


def test_a_custom_weapon_has_an_attack_line():
    owner = after(shopper(), "custom.weapon", name="Flail", damage=12, traits=["accurate"])
    assert (on_sheet(owner, "Flail attack"), on_sheet(owner, "Flail damage")) == (8, 17)
