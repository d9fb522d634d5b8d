"""A campaign under way, and using it through the site's own addresses."""

from functools import cached_property

import pytest
from django.test import Client
from django.urls import reverse

from rulesets.core.discovery import games
from tabletop.characters.models import Character
from tests.factories import CampaignFactory, MemberFactory, PartyMemberFactory, UserFactory
from tests.playing import IN_A_PAGE
from tests.web import address, send, signed_in, words


def playing(*slugs):
    """Sets the game of the `table` fixture."""
    return pytest.mark.parametrize("table", slugs, indirect=True)


every_game = playing(*games())


class Table:
    """`gm`, `ann` and `bob` are clients. Ann plays `hero`, and Bob `rival`."""

    def __init__(self, system):
        self.campaign = CampaignFactory(system=system, gm=UserFactory(username="gwen"))
        self.head = self.campaign.members.get()
        self.anns_seat, self.bobs_seat = (
            MemberFactory(campaign=self.campaign, user__username=name) for name in ("ann", "bob")
        )
        self.hero = PartyMemberFactory(seat=self.anns_seat, name="Hero", money=100)
        self.rival = PartyMemberFactory(seat=self.bobs_seat, name="Rival", money=100)

    gm = cached_property(lambda self: signed_in(self.head.user))
    ann = cached_property(lambda self: signed_in(self.anns_seat.user))
    bob = cached_property(lambda self: signed_in(self.bobs_seat.user))

    @property
    def stash(self):
        return self.campaign.characters.get(role="stash")

    @property
    def newest(self):
        return Character.objects.latest("pk")

    @property
    def last_entry(self):
        return self.campaign.history.latest("pk")

    def url(self, route, *more):
        return address(route, self.campaign, *more)

    def read(self, client, route, *more, **query):
        return words(accepted(client.get(self.url(route, *more), query, headers=IN_A_PAGE)))

    def post(self, client, route, /, *more, **data):
        return send(client, self.url(route, *more), **data)

    def run(self, route, /, *more, **data):
        """As the GM, who must not be refused."""
        return accepted(self.post(self.gm, route, *more, **data))

    def configure(self, **settings):
        flags = {"typed_dice": True, "open_sheets": True} | settings
        self.run("configure", **{key: "on" for key, on in flags.items() if on})

    def npc(self, name="Ogre", *, hidden=True):
        start = self.campaign.game.examples[0].key
        self.run("add_npcs", start=start, name=name, **({"hidden": "on"} if hidden else {}))
        return self.newest

    def guest(self, name="Gil"):
        client = Client()
        accepted(send(client, reverse("join", args=[self.campaign.invitation]), name=name))
        return client

    def version(self, client):
        return client.get(self.url("version")).content.decode()


def do(client, route, thing, /, *more, **data):
    return send(client, address(route, thing, *more), **data)


def view(client, route, thing, *more):
    return words(accepted(client.get(address(route, thing, *more), headers=IN_A_PAGE)))


def accepted(response):
    assert response.status_code == 200, words(response)[-250:]
    return response


def refusal(response):
    assert response.status_code == 422
    return words(response)


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def filled(inputs, **answers):
    """What a browser posts for a form that is left as it came, but for `answers`."""
    data = {}
    for asked in inputs:
        value = answers.get(asked.key, asked.default)
        if asked.kind == "flag":
            data |= {asked.key: "on"} if value else {}
        else:
            data[asked.key] = ", ".join(value) if asked.kind == "names" else value
    return {key: "" if value is None else value for key, value in data.items()}
