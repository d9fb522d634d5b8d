import pytest
from django.test import Client
from django.urls import reverse

from rulesets.core.discovery import games
from tabletop.campaigns.models import Campaign
from tabletop.db.locks import lock
from tests.campaigning import accepted, fresh, refusal, view
from tests.factories import PASSWORD, UserFactory
from tests.web import send, signed_in, words

ONLY_HERE = "This address works only on this computer."


def joining(table):
    return reverse("join", args=[table.campaign.invitation])


@pytest.mark.parametrize("slug", games())
def test_starting_a_campaign_twice_by_a_double_click_makes_one(player, owner, slug):
    for _ in range(2):
        accepted(send(player, reverse("start_campaign"), key="same", name="Salt", game=slug))
    campaign = Campaign.objects.get()
    assert campaign.system == slug
    assert list(campaign.members.values_list("user", "role")) == [(owner.pk, "head")]
    assert "You are the GM" in view(player, "dashboard", campaign)


def test_following_the_link_twice_takes_one_seat(table):
    client = signed_in(UserFactory(username="cy"))
    for _ in range(2):
        accepted(send(client, joining(table)))
    assert table.campaign.members.get(name="cy").role == "player"
    assert table.read(table.ann, "log").count("cy joined") == 1


def test_a_revoked_link_stays_dead_when_a_new_one_is_made(table):
    old = joining(table)
    table.run("invite", revoke="yes")
    assert send(Client(), old, name="Gil").status_code == 404
    table.run("invite")
    assert send(Client(), old, name="Gil").status_code == 404
    table.campaign.refresh_from_db()
    assert "Welcome, Gil" in table.read(table.guest(), "dashboard")


def test_only_gms_see_the_link_and_its_qr_code(table):
    gms, anns = (each.get(table.url("people")).content.decode() for each in (table.gm, table.ann))
    for sign in (f"/join/{table.campaign.invitation}/", "QR code of the link"):
        assert sign in gms
        assert sign not in anns


@pytest.mark.parametrize(
    ("name", "why"), [("  ", "Your name: this is needed"), (" ANN ", "already called")]
)
def test_a_guest_needs_a_name_of_their_own(table, name, why):
    assert why in refusal(send(Client(), joining(table), name=name))
    assert table.campaign.members.count() == 3


def test_a_guest_who_signs_up_keeps_their_seat_and_character(table):
    guest = table.guest()
    accepted(table.post(guest, "build_in_campaign", start="duelist"))
    signing = {"username": "gilbert", "password1": PASSWORD}
    assert guest.post(reverse("account_signup"), signing).status_code == 302
    seat = table.campaign.members.get(name="Gil")
    assert (seat.user.username, seat.visitor) == ("gilbert", "")
    assert "Kaede Ashgrove" in view(signed_in(seat.user), "sheet", table.newest)


def test_a_join_that_waits_for_the_lock_loses_to_the_revoking_that_held_it(table, monkeypatch):
    def lock_after_the_gm(rows):
        Campaign.objects.update(invitation="")
        lock(rows)

    monkeypatch.setattr("tabletop.services.members.lock", lock_after_the_gm)
    assert send(Client(), joining(table), name="Gil").status_code == 404
    assert table.campaign.members.count() == 3


@pytest.mark.parametrize(
    ("host", "lan", "public", "shown", "warned"),
    [
        ("127.0.0.1:8000", "", "", "http://127.0.0.1:8000", True),
        ("localhost:8000", "", "", "http://localhost:8000", True),
        ("[::1]:8000", "", "", "http://[::1]:8000", True),
        ("localhost:8000", "http://192.168.1.5:8000", "", "http://192.168.1.5:8000", False),
        ("localhost:8000", "", "https://table.example", "https://table.example", False),
    ],
)
def test_a_link_warns_if_it_is_loopback(table, settings, host, lan, public, shown, warned):
    settings.LAN_URL, settings.PUBLIC_URL = lan, public
    response = table.gm.get(table.url("people"), headers={"Host": host})
    assert f'value="{shown}/join/' in response.content.decode()
    assert (ONLY_HERE in words(response)) == warned


def test_an_archived_campaign_can_be_read_but_not_joined(table):
    table.configure(archived=True)
    assert send(Client(), joining(table), name="Gil").status_code == 404
    assert "Archived" in table.read(table.ann, "dashboard")
    table.configure(archived=False)
    assert not fresh(table.campaign).archived
    accepted(send(Client(), joining(table), name="Gil"))
