import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from tabletop.characters.models import Character
from tabletop.web.accounts import reset_links
from tests.factories import PASSWORD, UserFactory
from tests.web import words

NEW = "an even longer walk"


def sign_in(client, password=PASSWORD, login="owner"):
    client.logout()
    client.post(reverse("account_login"), {"login": login, "password": password})
    return "_auth_user_id" in client.session


def reset(client, text):
    link = re.search(r"/account/reset/\S+", text)[0]
    form = client.get(link, follow=True)
    client.post(form.request["PATH_INFO"], {"password1": NEW, "password2": NEW})
    return link


def test_a_visitor_keeps_the_character_on_signing_up_without_email(db, client):
    client.post(reverse("start", args=["soar"]))
    client.post(reverse("account_signup"), {"username": "wren", "password1": PASSWORD})
    character = Character.objects.get()
    assert (character.owner.username, character.visitor) == ("wren", "")


def test_a_visitor_keeps_the_character_on_signing_in(owner, client):
    client.post(reverse("start", args=["soar"]))
    client.post(reverse("account_login"), {"login": "OWNER", "password": PASSWORD})
    client.post(reverse("adopt"))
    assert Character.objects.get().owner == owner


def test_a_weak_password_and_a_taken_name_are_explained(owner, client):
    response = client.post(reverse("account_signup"), {"username": "Owner", "password1": "abc"})
    assert "already exists" in words(response)
    assert "too short" in words(response)


def test_changing_the_password(player):
    passwords = {"oldpassword": PASSWORD, "password1": NEW, "password2": NEW}
    player.post(reverse("account_change_password"), passwords)
    assert (sign_in(player), sign_in(player, NEW)) == (False, True)


def test_a_reset_lifts_a_lockout(owner, client):
    assert not any(sign_in(client, each) for each in (*"abcde", PASSWORD))
    reset(client, reset_links.for_the_host(owner))
    assert sign_in(client, NEW, "Owner")


@pytest.mark.django_db(transaction=True)
def test_without_mail_the_host_makes_a_link_that_works_once(client):
    UserFactory(username="owner")
    assert "resetpassword" in words(client.get(reverse("account_reset_password")))
    out = StringIO()
    call_command("resetpassword", "Owner", stdout=out)
    link = reset(client, out.getvalue())
    assert sign_in(client, NEW)
    assert "has been used" in words(client.get(link, follow=True))
    with pytest.raises(CommandError, match="no user called “nobody”"):
        call_command("resetpassword", "nobody")
