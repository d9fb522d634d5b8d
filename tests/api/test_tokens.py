import re
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from tabletop.limits import MAX_TOKENS
from tests.access.routes import everything_stored
from tests.accounts.test_accounts import reset
from tests.api.calling import ROOT, Program, token_for
from tests.campaigning import accepted, refusal
from tests.web import send, words


def status_with(header):
    return Client().get(f"{ROOT}characters", headers={"Authorization": header}).status_code


def test_a_token_is_shown_once_used_and_revoked(owner, player):
    page = reverse("tokens")
    made = accepted(send(player, reverse("make_token"), page, name="Dice bot"))
    token = re.search(r'value="(tabletop_[^"]+)"', made.content.decode())[1]
    listed = player.get(page)
    assert "Dice bot" in words(listed)
    assert "Never used" in words(listed)
    assert token not in listed.content.decode() + str(everything_stored())
    assert status_with(f"Bearer {token}") == 200
    assert "Last used" in words(player.get(page))
    accepted(send(player, reverse("revoke_token", args=[owner.tokens.get().public_id]), page))
    assert status_with(f"Bearer {token}") == 401


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer x", "Bearer é", "Basic {}", "{}"])
def test_anything_else_is_unauthorized(owner, header):
    assert status_with(header.format(token_for(owner))) == 401


def test_cookies_count_for_nothing(player):
    response = player.get(f"{ROOT}characters")
    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")


def test_a_token_does_not_sign_in_to_the_site(bot, keith):
    assert bot.client.get(f"/{keith}/").status_code == 404


def test_a_read_only_token_changes_nothing(owner, keith):
    reader = Program(owner, read_only=True)
    assert reader.get(keith)["name"] == "Keith"
    assert "read-only" in reader.post(f"{keith}/rolls", {"dice": "d6"}, 403)["message"]
    reader.expect(403, "DELETE", keith)


def test_a_read_only_token_is_shown_no_link_that_gives_a_right(table, campaign):
    Program(table.head.user, read_only=True).expect(403, "GET", f"{campaign}/invitation")


@pytest.mark.django_db(transaction=True)
def test_a_reset_revokes_them_all(bot):
    call_command("resetpassword", "owner", stdout=(out := StringIO()))
    bot.get("characters")
    reset(Client(), out.getvalue())
    bot.expect(401, "GET", "characters")


def test_an_inactive_user_has_no_use_of_them(owner, bot):
    owner.is_active = False
    owner.save()
    bot.expect(401, "GET", "characters")


def test_they_are_not_exported(owner, player, bot, keith):
    download = ZipFile(BytesIO(player.get(reverse("export_account")).getvalue()))
    everything = b"".join(map(download.read, download.namelist())).decode()
    assert "Keith" in everything
    assert bot.token not in everything
    assert owner.tokens.get().digest not in everything


def test_there_is_a_limit(owner, player):
    for _ in range(MAX_TOKENS):
        token_for(owner)
    assert "Revoke some" in refusal(send(player, reverse("make_token"), name="One more"))


def test_when_the_answer_is_lost_there_is_one_token_and_the_page_says_why(owner, player):
    for _ in range(2):
        answer = send(player, reverse("make_token"), reverse("tokens"), name="Bot", key="k" * 32)
    assert owner.tokens.count() == 1
    assert "Revoke it, and make another" in words(accepted(answer))
