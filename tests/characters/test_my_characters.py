from django.urls import reverse

from tabletop.characters.models import Character
from tests.factories import CharacterFactory
from tests.web import address, send, stored, words


def shelf(client, **query):
    return words(client.get(reverse("characters"), query))


def test_search_ignores_case_and_accents_and_knows_the_game(owner, player):
    CharacterFactory(owner=owner, name="Éowyn")
    CharacterFactory(owner=owner, name="Спартак", system="roma")
    CharacterFactory(name="Eowyn the Stranger")
    found = shelf(player, q="eOWY")
    assert ("Éowyn" in found, "Спартак" in found, "Stranger" in found) == (True, False, False)
    assert "Спартак" in shelf(player, q="СПАР roma")


def test_a_duplicate_is_a_character_of_its_own(owner, player):
    original = CharacterFactory(owner=owner, finished=True, name="Kaede")
    send(player, address("duplicate", original))
    copy = Character.objects.exclude(pk=original.pk).get()
    assert (str(copy), copy.owner, str(original)) == ("Kaede (copy)", owner, "Kaede")
    assert copy.subject.character.build == stored(original).character.build


def test_archiving_moves_a_character_to_another_shelf_and_back(owner, player):
    character = CharacterFactory(owner=owner, name="Kaede")
    send(player, address("archive", character))
    assert "Kaede" not in shelf(player)
    assert "Kaede" in shelf(player, shelf="archived")
    send(player, address("restore", character))
    assert "Kaede" in shelf(player)


def test_a_delete_can_be_undone(owner, player):
    character = CharacterFactory(owner=owner, name="Kaede")
    response = send(player, address("delete", character), reverse("characters"))
    assert address("restore", character) in response.content.decode()
    assert player.get(address("sheet", character)).status_code == 404
    send(player, address("restore", character))
    assert "Kaede" in words(player.get(address("sheet", character)))
