"""A confirmation acts on what it showed. If that has changed, it asks again with what was typed."""

import html
import re

from tabletop.services.house_rules import question
from tests.campaigning import accepted, do, filled, fresh, refusal
from tests.factories import PartyMemberFactory
from tests.playing import IN_A_PAGE, act, ask, item_id, money
from tests.web import address, choose, words

CHANGED = "This has changed since you opened it"


def field(response, name):
    found = re.search(rf'name="{name}"[^>]* value="([^"]*)"', response.content.decode())
    return html.unescape(found[1])


def seen(client, url):
    return field(client.get(url, headers=IN_A_PAGE), "seen")


def test_approve_does_not_pass_a_change_made_after_review_was_opened(table):
    hero = PartyMemberFactory(seat=table.anns_seat, approval="submitted")
    opened = seen(table.gm, address("review", hero))
    accepted(act(table.ann, hero, "gain", amount=9_000))
    again = do(table.gm, "review", hero, seen=opened, verdict="approved", comment="Welcome")
    assert fresh(hero).approval == "submitted"
    for shown in (CHANGED, "9,000", "Welcome"):
        assert shown in refusal(again)
    assert again["HX-Retarget"] == "#dialog"
    accepted(do(table.gm, "review", hero, seen=field(again, "seen"), verdict="approved"))
    assert fresh(hero).approval == "approved"


def test_buy_does_not_charge_a_price_that_was_not_shown(table):
    table.run("add_to_library", "item", name="Lamp", price=5)
    opened = field(ask(table.ann, table.hero, "buy.lamp"), "seen")
    table.run("edit_in_library", "lamp", name="Lamp", price=30)
    again = act(table.ann, table.hero, "buy.lamp", seen=opened, quantity=2)
    assert "30 gold each" in refusal(again)
    assert (field(again, "quantity"), money(table.hero)) == ("2", 100)
    accepted(act(table.ann, table.hero, "buy.lamp", seen=field(again, "seen"), quantity=2))
    assert money(table.hero) == 100 - 2 * 30


def test_repair_does_not_charge_for_wear_that_was_not_shown(table):
    accepted(act(table.gm, table.hero, "add.full_plate"))
    plate = item_id(table.hero, "Full Plate")
    accepted(act(table.gm, table.hero, f"equip.{plate}"))
    accepted(act(table.gm, table.hero, f"pool.items.{plate}.wear", direction="down", amount=30))
    opened = field(ask(table.ann, table.hero, f"repair.{plate}"), "seen")
    accepted(act(table.gm, table.hero, f"pool.items.{plate}.wear", direction="down", amount=30))
    assert CHANGED in refusal(act(table.ann, table.hero, f"repair.{plate}", seen=opened))
    assert money(table.hero) == 100


def test_two_gms_do_not_overwrite_each_others_settings(table):
    opened = seen(table.gm, table.url("configure"))
    table.configure(typed_dice=False)
    mine = {"name": "Renamed", "typed_dice": "on", "open_sheets": "on"}
    again = table.post(table.gm, "configure", seen=opened, **mine)
    assert CHANGED in refusal(again)
    assert field(again, "name") == "Renamed"
    assert 'name="typed_dice" checked' not in again.content.decode()
    assert fresh(table.campaign).name == "The Salt Road"


def test_two_gms_do_not_overwrite_each_others_house_rules(table):
    inputs, opened = question(table.campaign).inputs, seen(table.gm, table.url("house_rules"))
    table.run("save_house_rules", **filled(inputs, base_health="flat"))
    mine = filled(inputs, starting_points=40)
    for route in ("preview_house_rules", "save_house_rules"):
        again = table.post(table.gm, route, seen=opened, **mine)
        assert (field(again, "base_health"), field(again, "starting_points")) == ("flat", "40")
    assert fresh(table.campaign).switches == {"base_health": "flat"}


def test_agreeing_does_not_do_more_than_the_request_said(table):
    accepted(act(table.gm, table.hero, "hurt", amount=2))
    accepted(act(table.ann, table.hero, "pool.state.damage", direction="up", amount=50))
    asked = table.hero.requests.get().public_id
    accepted(act(table.gm, table.hero, "hurt", amount=60))
    assert "63 → 113" in words(do(table.gm, "consent", table.hero, asked))
    assert do(table.gm, "consent", table.hero, asked).status_code == 404
    assert fresh(table.hero).document["state"]["damage"] == 62


def test_a_text_whose_answer_was_lost_is_not_doubled(table):
    first = {"text": "Aldrik", "previous": "Hero", "key": "one"}
    accepted(choose(table.ann, table.hero, "details", "write name", **first))
    accepted(
        choose(table.ann, table.hero, "details", "write name", text="Aldric", previous="Aldrik")
    )
    accepted(choose(table.ann, table.hero, "details", "write name", **first))
    assert str(fresh(table.hero)) == "Aldric"
