from django.test import Client
from django.urls import reverse

from tabletop.history.models import Entry
from tests.campaigning import accepted, do, playing
from tests.factories import CharacterFactory
from tests.playing import IN_A_PAGE, act
from tests.transfer.helpers import case, import_character
from tests.web import words


def roll(client, character, label, **more):
    accepted(act(client, character, "free", notation=f"2d6 {label}", **more))
    return reverse("shared_roll", args=[Entry.objects.latest("pk").public_id])


def test_a_link_shows_who_rolled_what_and_the_tries_before_it(owner, player, client):
    kaede, copy = (CharacterFactory(owner=owner, finished=True) for _ in range(2))
    roll(player, copy, "first try", faces="1 2")
    link = roll(player, kaede, "second try", faces="6 5")
    roll(player, kaede, "third try")
    page = words(accepted(client.get(link)))
    assert "11 Kaede Ashgrove: second try: 2d6 6 5 typed in" in page
    assert "owner" in page
    assert "The server did not roll them" in page
    assert ("first try" in page, "third try" in page) == (True, False)


def test_a_visitors_tries_on_another_character_show_too(db, client):
    visitor, stranger = Client(), Client()
    kaede, copy, other = (
        import_character(each, case("gaia-keith")) for each in (visitor, visitor, stranger)
    )
    for each, character in ((visitor, kaede), (visitor, copy), (stranger, other)):
        accepted(do(each, "finish", character))
    roll(visitor, copy, "first try")
    roll(stranger, other, "private")
    page = words(client.get(roll(visitor, kaede, "second try")))
    assert ("first try" in page, "private" in page) == (True, False)


def test_a_strangers_rolls_are_not_among_those_before(owner, player, client, table):
    roll(table.ann, CharacterFactory(owner=table.anns_seat.user, finished=True), "private")
    page = words(client.get(roll(player, CharacterFactory(owner=owner, finished=True), "mine")))
    assert "The server rolled these dice" in page
    assert "private" not in page


@playing("gaia")
def test_only_public_rolls_have_a_link_or_show_before_one(table, client):
    roll(table.bob, table.rival, "in the open", audience="table")
    hidden = [
        roll(table.ann, table.hero, "hushed", audience="gm"),
        roll(table.gm, table.hero, "hushed", audience="secret"),
        roll(table.gm, table.npc(), "hushed", audience="table"),
    ]
    page = words(client.get(roll(table.ann, table.hero, "mine", audience="table")))
    assert ("in the open" in page, "hushed" in page) == (True, False)
    assert {client.get(each).status_code for each in hidden} == {404}


def test_a_roll_is_copied_with_its_dice_and_its_link(owner, player):
    link = roll(player, CharacterFactory(owner=owner, finished=True), "at [b]@all", faces="3 4")
    post = words(player.get(f"{link}copy/", headers=IN_A_PAGE))
    assert "[b]Kaede Ashgrove:[/b] at (b)＠all: 2d6 → [b]7[/b]" in post
    assert f"[i](2d6: 3 4, typed in)[/i] [url]http://testserver{link}[/url]" in post
