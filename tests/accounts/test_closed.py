from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from tabletop.accounts.models import User
from tabletop.characters.models import Character
from tests.accounts.test_accounts import NEW, reset, sign_in
from tests.campaigning import accepted
from tests.factories import PASSWORD, UserFactory
from tests.web import address, send, words


@pytest.fixture(autouse=True)
def closed(settings):
    settings.SIGN_UP_OPEN = False


def test_nobody_can_sign_up(db, client):
    response = client.post(reverse("account_signup"), {"username": "wren", "password1": PASSWORD})
    assert "Sign-up is closed" in words(response)
    assert not User.objects.exists()


def test_a_stranger_can_read_but_store_nothing(db, client):
    assert "you need an account, or an invitation" in words(client.get(reverse("home")))
    assert client.get(reverse("rules", args=["soar"])).status_code == 200
    for url in (reverse("start", args=["soar"]), reverse("receive_character")):
        assert send(client, url)["HX-Redirect"] == reverse("account_login")
    assert "you need an account" in words(client.get(reverse("account_login")))
    assert not Character.objects.exists()


def test_an_invited_guest_can_join_and_build_and_is_not_sent_to_sign_up(table):
    guest = table.guest()
    accepted(table.post(guest, "build_in_campaign"))
    built = table.newest
    assert (built.campaign, bool(built.visitor)) == (table.campaign, True)
    pages = [reverse(name) for name in ("home", "characters", "campaigns")]
    pages += [table.url("people"), address("sheet", built)]
    for page in (*pages, reverse("invitation", args=[table.campaign.invitation])):
        for client in (guest, Client()):
            assert "sign up" not in words(client.get(page)).lower(), page


@pytest.mark.django_db(transaction=True)
def test_the_host_adds_an_account_and_a_guest_keeps_their_seat_with_it(table):
    guest, out = table.guest(), StringIO()
    call_command("adduser", "gil", stdout=out)
    reset(guest, out.getvalue())
    guest.post(reverse("adopt"))
    assert table.campaign.members.get(name="Gil").user.username == "gil"
    assert sign_in(guest, NEW, "gil")


@pytest.mark.django_db(transaction=True)
def test_adduser_explains_a_bad_name():
    UserFactory(username="owner")
    reasons = {"OWNER": "already exists", "a b": "valid username", "": "blank", "a" * 151: "150"}
    for name, reason in reasons.items():
        with pytest.raises(CommandError, match=reason):
            call_command("adduser", name)
    assert User.objects.count() == 1
