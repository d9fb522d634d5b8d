"""Every route, as everyone."""

import re
from copy import deepcopy

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver, reverse

from tests.access.routes import (
    REFUSED,
    SIGN_IN,
    TABLE,
    UNSEEN,
    YES,
    Gets,
    everything_stored,
    url_of,
)
from tests.campaigning import accepted, do, playing
from tests.factories import CharacterFactory, MemberFactory, PartyMemberFactory, UserFactory
from tests.playing import IN_A_PAGE
from tests.storytelling import a_picture
from tests.web import send, signed_in


def user_of(role, table):
    if role == "removed":
        seat = MemberFactory(campaign=table.campaign)
        PartyMemberFactory(seat=seat)
        accepted(do(table.gm, "manage_member", table.campaign, seat.public_id, role="remove"))
        return seat.user
    if role == "outsider":
        # Running another campaign gives no right to this one.
        return MemberFactory(role="gm").user
    return {"player": table.bobs_seat, "owner": table.anns_seat, "gm": table.head}[role].user


def verdict(response):
    if response.status_code == 302:
        return SIGN_IN if response.url.startswith(reverse("account_login")) else YES
    return {200: YES, 204: YES, 404: UNSEEN, 422: REFUSED}.get(
        response.status_code, response.status_code
    )


def ask_both_ways(client, url, row, things=None):
    posted = {key: (things or {}).get(each, each) for key, each in (row.posted or {}).items()}
    posted |= {key: a_picture() for key, each in posted.items() if each == "FILE"}
    answers = client.get(url, headers=IN_A_PAGE), send(client, url, **posted)
    return [each for each in answers if each.status_code != 405]


def looks(answers):
    """Without the page's random key, and the way back from signing in, which echoes the address."""
    varying = rb'(data-key="|\?next=)[^"]*'
    return [(each.status_code, re.sub(varying, b"", each.content)) for each in answers]


def test_the_table_has_every_route_and_no_other():
    routes = {name for name in get_resolver().reverse_dict if isinstance(name, str)}
    assert {row.call.split()[0] for row in TABLE} == routes


def test_every_route_has_a_name():
    def nameless(patterns):
        for each in patterns:
            if hasattr(each, "url_patterns"):
                yield from nameless(each.url_patterns)
            elif not each.name:
                yield each

    assert list(nameless(get_resolver().url_patterns)) == []


@playing("soar")
@pytest.mark.parametrize("role", Gets._fields)
def test_everyone_gets_what_the_table_says(table, things, role):
    client = Client() if role == "visitor" else signed_in(user_of(role, table))
    cookies, before = deepcopy(client.cookies), everything_stored()
    nothing, got = dict.fromkeys(things, "nothing"), {}
    for row in TABLE:
        client.cookies = deepcopy(cookies)
        with transaction.atomic():
            answers = ask_both_ways(client, url_of(row, things), row, things)
            got[row.call] = {verdict(each) for each in answers}
            if YES not in got[row.call]:
                assert everything_stored() == before, row.call
            if got[row.call] == {UNSEEN}:
                absent = ask_both_ways(client, url_of(row, nothing), row, things)
                assert looks(answers) == looks(absent), row.call
            transaction.set_rollback(True)
    assert got == {row.call: {getattr(row.gets, role)} for row in TABLE}


@pytest.mark.parametrize("whose", [{}, {"owner": None, "visitor": "token"}, {"owner": None}])
def test_nobody_else_can_see_or_change_a_character_in_no_campaign(db, whose):
    character = CharacterFactory(finished=True, **whose)
    strangers, before = (Client(), signed_in(UserFactory())), everything_stored()
    about_one = {row.call.split()[0]: row for row in TABLE if " " in row.call}
    for name, row in about_one.items():
        url = reverse(name, args=[character.public_id, *row.call.split()[2:]])
        if url.startswith("/characters/"):
            for stranger in strangers:
                assert {verdict(each) for each in ask_both_ways(stranger, url, row)} == {UNSEEN}
    assert everything_stored() == before
