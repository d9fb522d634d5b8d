"""What players learn of their opponents."""

import re

import pytest

from tests.campaigning import accepted, do, every_game, playing


@pytest.mark.parametrize(
    ("harm", "condition"), [(0, "Unhurt"), (62, "Hurt"), (63, "Badly hurt"), (125, "Down")]
)
def test_a_player_sees_an_opponents_condition_in_words(table, bout, harm, condition):
    bout.strike(table.hero, bout.ogre, harm=harm)
    assert f"Ogre Foes {condition} The order is" in bout.read(table.ann)
    assert f"Ogre Foes {condition} Health {125 - harm} /125" in bout.read(table.gm)


@every_game
def test_a_player_has_odds_only_once_the_gm_shows_the_numbers(table, bout):
    def odds_are_shown(client):
        form = bout.read(client, "attack", table.hero, target=bout.ogre.public_id)
        return "to drop them" in form

    assert odds_are_shown(table.gm)
    assert not odds_are_shown(table.ann)
    bout.run("configure_encounter", show_numbers="on")
    assert odds_are_shown(table.ann)


def test_an_opponents_rolls_are_told_only_once_the_gm_shows_the_numbers(table, bout):
    bout.strike(table.hero, bout.ogre, faces="4 4 4", their_faces="2 2 2")
    secrets = ("Ogre blocks: 6 + Body 5 + Block 3 = 14", "Rough Leather 25 → 0", "Ogre initiative")
    page = bout.read(table.ann)
    assert "Hero attacks: 12 + Body 5 + Melee 4 = 21" in page
    assert not any(each in page + table.read(table.ann, "log") for each in secrets)
    bout.run("configure_encounter", show_numbers="on")
    assert all(each in bout.read(table.ann) for each in secrets)


def test_closed_sheets_close_another_players_numbers_too(table, bout):
    table.configure(open_sheets=False)
    form = bout.read(table.ann, "attack", table.hero, target=table.rival.public_id)
    assert "only the GM sees them" in form
    accepted(bout.attack(table.ann, table.hero, bout.ogre))
    assert "Hero attacks:" not in bout.read(table.bob)


@playing("roma")
def test_the_odds_follow_the_options(table, bout):
    def form(**options):
        return bout.read(table.gm, "attack", table.hero, redrawn="yes", **options)

    # Base 60, Perception 15 and Sword 10, less Dexterity 15; the roll must be under it.
    assert "69% to hit" in form()
    assert "79% to hit" in form(modifier=10)
    assert "54% to hit" in form(defense="dodge")


@playing("roma")
def test_the_order_does_not_show_an_opponents_dexterity(table, bout):
    assert "Og Ogre Foes" in bout.read(table.ann)
    assert re.search(r"Og \d+ Ogre Foes", bout.read(table.gm))


def test_the_dice_of_those_who_have_left_are_still_told(table, bout):
    bout.run("configure_encounter", show_numbers="on")
    bout.strike(table.hero, bout.ogre, faces="4 4 4", their_faces="2 2 2")
    bout.run("arrange_fighter", table.hero, remove="on")
    accepted(do(table.gm, "delete", bout.ogre))
    assert "Ogre blocks: 6" in bout.read(table.ann)
    bout.run("configure_encounter")
    assert "Hero attacks: 12" in bout.read(table.ann)
    assert "Ogre blocks: 6" not in bout.read(table.ann)
