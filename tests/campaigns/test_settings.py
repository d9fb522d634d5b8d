import pytest

from tests.campaigning import accepted, refusal, view
from tests.playing import act, ask
from tests.web import address, words

TYPED = {"notation": "2d6", "faces": "6 5", "audience": "table"}


def test_typed_dice_are_marked_in_the_log(table):
    accepted(act(table.ann, table.hero, "free", **TYPED))
    assert (table.last_entry.result, table.last_entry.typed) == ("11", True)
    assert "typed in" in table.read(table.bob, "log")


def test_forbidding_typed_dice_binds_players_but_not_the_gm(table):
    table.configure(typed_dice=False)
    assert "real dice" not in words(ask(table.ann, table.hero, "free"))
    assert "real dice" not in table.read(table.ann, "roll")
    assert "does not allow" in refusal(act(table.ann, table.hero, "free", **TYPED))
    assert "does not allow" in refusal(table.post(table.ann, "roll", **TYPED))
    assert not table.campaign.history.filter(kind="roll").exists()
    accepted(act(table.gm, table.hero, "free", **TYPED))
    table.run("roll", **TYPED)


def test_an_open_sheet_has_no_controls_for_other_players(table):
    page = accepted(table.bob.get(address("sheet", table.hero))).content.decode()
    assert "Katana" in page
    assert "hx-post" not in page.partition("<main")[2]
    assert "/ask/" not in page


@pytest.mark.parametrize("layout", ["cards", "table"])
def test_closed_sheets_show_other_players_only_a_name(table, layout):
    table.configure(open_sheets=False)
    accepted(act(table.gm, table.hero, "hurt", amount=8))
    for route in ("sheet", "pdf"):
        assert table.bob.get(address(route, table.hero)).status_code == 404
    bobs = table.read(table.bob, "dashboard", view=layout)
    assert "Hero" in bobs
    assert "117 /125" not in bobs
    assert "117 /125" in table.read(table.ann, "dashboard", view=layout)
    assert "Katana" in view(table.gm, "sheet", table.hero)
