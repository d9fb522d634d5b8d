"""Different names are different things, however alike their keys would be."""

import pytest

from rulesets.core.discovery import games
from rulesets.core.fights.duel import duel
from tabletop.services.library import listing
from tests.campaigning import accepted, fresh, playing, refusal
from tests.factories import CampaignFactory, PartyMemberFactory
from tests.playing import act
from tests.rulesets.helpers import on_sheet, wearing
from tests.rulesets.soar.builds import soar
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import download, import_character
from tests.transfer.test_spreadsheet import stock
from tests.web import choose, stored

NAMES = [
    "Ring +1",
    "Ring -1",
    "Ring 1",
    "Ring, 1",
    "तीर",
    "तार",
    "ไม้",
    "ไม่",
    "!!!",
    "⚔",
    "...",
    "-",
]
NAMES += ["x" * 199 + "a", "x" * 199 + "b", "Katana +", "Club!", "፲ birr"]


def own(campaign):
    entries = listing(campaign).values()
    return sorted((e.thing.name, e.thing.price, e.hidden) for e in entries if not e.usual)


def by_spreadsheet(table):
    """Another campaign, with the library of this one. Importing it twice changes nothing."""
    content, before = download(table.gm, "export_library", table.campaign), own(table.campaign)
    other = CampaignFactory(system=table.campaign.system, gm=table.head.user)
    for campaign in (other, other, table.campaign):
        stock(table, content, campaign)
        assert own(campaign) == before
    return other


def test_in_the_dialog_the_shop_and_both_exports(table, player):
    for price, name in enumerate(NAMES):
        table.run("add_to_library", "item", name=name, price=price)
    expected = sorted((name, price, False) for price, name in enumerate(NAMES))
    assert own(by_spreadsheet(table)) == expected
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    assert own(copy) == expected
    accepted(
        act(table.ann, table.hero, f"buy.{table.campaign.library.get(definition__price=4).key}")
    )
    assert stored(table.hero).load[-1].name == "तीर"


def test_in_a_typed_spreadsheet(table):
    stock(table, "name,price\n" + "".join(f'"{name}",{n}\n' for n, name in enumerate(NAMES)))
    stock(table, "name,price\nring  -1,1")
    assert [price for _, price, _ in own(table.campaign)].count(1) == 1
    assert len(own(table.campaign)) == len(NAMES)


@pytest.mark.parametrize("typed", [False, True])
def test_a_renamed_entrys_old_name_is_free(table, typed):
    table.run("add_to_library", "item", name="Rope", price=1)
    table.run("edit_in_library", "rope", name="Cord", price=1)
    if typed:
        stock(table, "name,price\nRope,2")
    else:
        table.run("add_to_library", "item", name="Rope", price=2)
    assert own(by_spreadsheet(table)) == [("Cord", 1, False), ("Rope", 2, False)]
    assert "already" in refusal(table.post(table.gm, "edit_in_library", "rope", name="rope"))


def test_a_deleted_entry_outlives_a_namesake(table):
    table.run("add_to_library", "item", name="Rope", price=1)
    table.run("offer_in_library", "rope", hide="yes")
    table.run("add_to_library", "item", name="Rope", price=2)
    assert own(by_spreadsheet(table)) == [("Rope", 1, True), ("Rope", 2, False)]
    table.run("offer_in_library", "rope")
    assert own(by_spreadsheet(table)) == [("Rope", 1, False), ("Rope", 2, False)]


@playing("roma")
def test_the_games_gear_travels_under_a_new_name(table):
    stock(table, "kind,name,library_key\nweapon,Spatha,gladius")
    table.run("add_to_library", "item", name="Gladius", price=2)
    there = listing(by_spreadsheet(table))
    assert there["gladius"].thing.name == "Spatha"
    assert there == listing(table.campaign)


def test_a_stored_key_that_is_no_slug_stays_valid(table, player):
    key = "x" * 99 + "_"
    table.campaign.library.create(kind="element", key=key, definition={"name": "x" * 99 + " y"})
    table.campaign.rules_changed()
    magi = PartyMemberFactory(seat=table.anns_seat, finished=False, approval="building")
    accepted(choose(table.ann, magi, "class", "take build.class magi"))
    accepted(choose(table.ann, magi, "magic", f"take build.elements {key}"))
    alone = import_character(player, download(table.ann, "export_character", magi))
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    assert alone.document == copy.characters.latest("pk").document == fresh(magi).document


def test_gaias_extra_elements():
    names = ["Ice+", "Ice-1", "Ice", "पानी", "पीना", "☀", "Fire!"]
    rules = games()["gaia"].rules({"extra_elements": names})
    offered = [name for key, name in rules.elements.items() if key not in rules.withdrawn_elements]
    assert offered[6:] == names
    assert rules.elements["fire"] == "Fire"
    # As the first release stored it.
    assert rules.elements["प_न"] == "पीना"


def test_a_soar_weapon_uses_no_skill_of_another_name():
    def check(skill):
        weapon = {"custom": {"kind": "weapon", "name": "Bow", "skill": skill}}
        subject = soar(items=wearing(weapon), skills=[{"name": "तीर", "level": 3}])
        return on_sheet(subject, "Bow attack")

    assert check("तार") == check("Fencing") < check("तीर")


def test_odds_are_for_the_weapon_that_is_named():
    swords = [{"custom": {"kind": "weapon", "name": name}} for name in ("Sword +1", "Sword -1")]
    subject = soar(items=wearing(*swords))
    assert "Sword -1" in duel(subject, subject, {"weapon": "sword -1"})[1]
