import re
import socket
import threading

import pytest
from django.test import Client
from django.urls import reverse

from tests.accounts.test_accounts import NEW, reset, sign_in
from tests.factories import PASSWORD, UserFactory
from tests.web import signed_in, words

ME = "me@example.org"


@pytest.fixture
def mail(settings, mailoutbox):
    """Returns what has been sent since it was last called."""
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://games.example.org"

    def collect():
        for thread in threading.enumerate():
            if thread.name == "mail":
                thread.join()
        sent, mailoutbox[:] = [each.body for each in mailoutbox], []
        return sent

    return collect


def give(client, email=ME, password=PASSWORD):
    form = {"email": email, "password": password}
    return words(client.post(reverse("account"), form, follow=True))


def confirm(client, sent):
    (body,) = sent
    link = re.search(r"https://games.example.org(/account/email/\S+)", body)[1]
    return words(client.post(link, follow=True))


def ask_for_reset(email=ME):
    response = Client().post(reverse("account_reset_password"), {"email": email}, follow=True)
    return response.status_code, response.redirect_chain, words(response)


def test_a_reset_goes_only_to_a_confirmed_address(db, client, mail):
    client.post(
        reverse("account_signup"), {"username": "owner", "password1": PASSWORD, "email": ME}
    )
    link = mail()
    ask_for_reset()
    assert mail() == []
    assert "Email confirmed" in confirm(client, link)
    ask_for_reset("ME@example.org")
    (body,) = mail()
    assert "https://games.example.org/account/reset/" in body
    reset(Client(), body)
    assert sign_in(client, NEW)


def test_changing_it_needs_the_password_and_ends_the_old_one(player, mail):
    assert "not your password" in give(player, password="wrong")
    give(player)
    confirm(player, link := mail())
    give(player)
    assert mail() == []
    give(player, "new@example.org")
    mail()
    assert "has been changed" in confirm(player, link)
    ask_for_reset()
    assert mail() == []


def test_only_a_confirmed_address_blocks_and_only_its_reader_learns_so(player, client, mail):
    client.post(reverse("account_signup"), {"username": "cy", "password1": PASSWORD, "email": ME})
    squatters = mail()
    assert "for another account" in confirm(player, squatters)
    give(player)
    assert "Email confirmed" in confirm(player, mail())
    assert "Another account has confirmed" in confirm(client, squatters)
    form = {"username": "di", "password1": PASSWORD, "email": ME}
    assert Client().post(reverse("account_signup"), form).status_code == 302
    mail()


def test_an_address_from_the_first_release_is_asked_to_be_confirmed(db, client, mail):
    UserFactory(username="owner", email="Me@example.org")
    ask_for_reset()
    assert mail() == []
    sign_in(client)
    assert "Confirm your email" in words(client.get(reverse("characters")))
    for _ in range(6):
        client.post(reverse("send_confirmation"))
    sent = mail()
    assert len(sent) == 5
    confirm(client, sent[:1])
    assert "not confirmed" not in words(client.get(reverse("account")))


def test_with_no_mail_an_address_blocks_nobody_and_nobody_is_nagged(player, mailoutbox):
    for client in (player, signed_in(UserFactory())):
        page = give(client)
        assert ("Email saved" in page, "confirm" in page) == (True, False)
    assert mailoutbox == []


def test_with_mail_down_every_address_gets_the_same_answer(player, mail, settings, caplog):
    give(player)
    confirm(player, mail())
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    # It takes the connection and says nothing, so an answer that waited for it would never come.
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_HOST, settings.EMAIL_PORT = silent.getsockname()
        assert ask_for_reset() == ask_for_reset("nobody@example.org")
        silent.accept()[0].close()
    mail()
    assert "Mail could not be sent" in caplog.text
    assert "/account/reset/" not in caplog.text
