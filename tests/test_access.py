import pytest
from django.test import Client
from django.urls import get_resolver

from tabletop.characters.models import Character
from tests.factories import CharacterFactory, UserFactory
from tests.web import address, signed_in

ROUTES = {
    name: ["details"] * (len(possibilities[0][1]) - 1)
    for name, (possibilities, *_) in get_resolver().reverse_dict.items()
    if isinstance(name, str) and "public_id" in possibilities[0][1]
}


@pytest.mark.parametrize("route", ROUTES)
def test_nobody_else_can_see_or_change_a_character(db, route):
    for whose in ({}, {"owner": None, "visitor": "token"}, {"owner": None}):
        character = CharacterFactory(finished=True, **whose)
        before = Character.objects.values().get(pk=character.pk)
        url = address(route, character, *ROUTES[route])
        for stranger in (Client(), signed_in(UserFactory())):
            answers = {stranger.get(url).status_code, stranger.post(url).status_code}
            assert answers - {405} == {404}
        assert Character.objects.values().get(pk=character.pk) == before
