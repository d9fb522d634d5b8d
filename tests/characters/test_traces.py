"""Nothing goes, or is copied, without a trace for whoever must know."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.campaigning import accepted, do, fresh, view
from tests.factories import CharacterFactory
from tests.playing import act
from tests.web import words


@pytest.mark.parametrize(("route", "said"), [("delete", "Deleted"), ("archive", "Archived")])
def test_the_gm_reads_in_the_log_that_a_player_has_shelved_a_character(table, route, said):
    accepted(do(table.ann, route, table.hero))
    assert f"{said} Hero" in table.read(table.gm, "log")


@pytest.mark.parametrize("route", ["withdraw", "leave"])
def test_the_gms_notes_stay_in_the_journal_when_a_character_leaves(table, route):
    accepted(do(table.gm, "gm_notes", table.hero, do="write gm_notes", text="The lost heir"))
    accepted(do(table.ann, route, table.hero if route == "withdraw" else table.campaign))
    assert "Notes on Hero GM only The lost heir" in table.read(table.gm, "journal")
    assert "heir" not in table.read(table.bob, "journal")
    assert fresh(table.hero).gm_notes == ""


def shared(client, character):
    accepted(do(client, "set_share_link", character))
    return words(client.get(f"/shared/{fresh(character).share}/"))


def test_dice_rolled_for_points_after_duplicating_are_marked_on_both(owner, player):
    scout = CharacterFactory(owner=owner, system="soar", finished=True)
    accepted(act(player, scout, "level_up"))
    accepted(do(player, "duplicate", scout))
    assert "second try" not in shared(player, scout)
    for each in owner.character_set.all():
        accepted(act(player, each, "convert.sp", dice=2))
        assert "may be a second try" in shared(player, each)


def test_a_share_link_leaves_out_the_notes_unless_they_are_ticked(owner, player):
    hero = CharacterFactory(owner=owner, finished=True)
    hero.document["notes"] = "I am the traitor"
    hero.save()
    assert "traitor" not in shared(player, hero)
    pdf = player.get(f"/shared/{fresh(hero).share}/sheet.pdf").content
    assert "traitor" not in "".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    accepted(do(player, "share_notes", hero, notes="on"))
    assert "traitor" in shared(player, hero)
    assert "traitor" in view(player, "sheet", hero)
