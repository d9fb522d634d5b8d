import pytest
from django.db.models.signals import pre_save
from django.test import Client
from django.urls import reverse

from tabletop.accounts.models import User
from tests.factories import PASSWORD
from tests.web import words


def sign_up(client, password=PASSWORD):
    return client.post(reverse("account_signup"), {"username": "wren", "password1": password})


@pytest.mark.django_db(transaction=True)
def test_the_second_of_two_at_once_is_signed_in_too(client):
    def overtake(**_):
        pre_save.disconnect(overtake, User)
        sign_up(Client())

    pre_save.connect(overtake, User)
    assert sign_up(client).status_code == 302
    assert client.session["_auth_user_id"] == str(User.objects.get().pk)


def test_only_the_same_password_makes_it_a_retry(db, client):
    sign_up(Client())
    assert "already exists" in words(sign_up(client, "quite another walk"))
    assert "_auth_user_id" not in client.session
    assert sign_up(client).status_code == 302


def test_it_is_no_way_round_the_limit_on_guessing(db, client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"login_failed": "2/5m/key"}
    sign_up(Client())
    for guess in ("a first long guess", "a second long guess", PASSWORD):
        sign_up(client, guess)
    assert "_auth_user_id" not in client.session
