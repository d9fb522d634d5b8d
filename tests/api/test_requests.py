"""What holds for any request: retries, errors and limits."""

import pytest

from tabletop.accounts.models import Reply
from tabletop.hosting.body_limits import MAX_FORM_BYTES
from tabletop.hosting.rate_limits import MAX_A_MINUTE
from tests.access.routes import everything_stored
from tests.api.calling import ROOT, Program
from tests.api.conftest import case
from tests.factories import UserFactory

CAMPAIGN = {"name": "Salt", "system": "gaia"}


def test_a_key_gives_the_same_answer_however_things_have_moved_on(bot, keith):
    first = bot.post(f"{keith}/pools/health", {"change": -7}, key="one")
    bot.post(f"entries/{first['id']}/undo")
    before = everything_stored()
    assert bot.post(f"{keith}/pools/health", {"change": -7}, key="one") == first
    assert everything_stored() == before


def test_without_a_key_each_request_counts(bot, keith):
    for _ in range(2):
        bot.post(f"{keith}/pools/health", {"change": -7})
    health = bot.get(keith)["pools"]["health"]
    assert health["now"] == health["most"] - 14


def test_a_change_whose_answer_was_never_kept_is_not_made_twice(bot, keith):
    first = bot.post(f"{keith}/rolls", {"dice": "9d100"}, key="one")
    Reply.objects.all().delete()
    assert bot.post(f"{keith}/rolls", {"dice": "9d100"}, key="one") == first


def test_a_key_is_its_users_own_and_for_one_address(bot):
    mine = bot.post("campaigns", CAMPAIGN, 201, key="one")
    assert Program(UserFactory()).post("campaigns", CAMPAIGN, 201, key="one")["id"] != mine["id"]
    assert "another address" in bot.post("games/gaia/characters", None, 422, key="one")["message"]


def test_a_key_whose_request_was_malformed_can_be_used_to_mend_it(bot):
    bot.post("campaigns", {"name": "Salt"}, 422, key="one")
    bot.post("campaigns", CAMPAIGN, 201, key="one")


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("GET", "nowhere", b"", 404),
        ("GET", "characters/%00", b"", 404),
        ("PUT", "campaigns", b"{}", 405),
        ("POST", "campaigns", b"{", 400),
        ("POST", "campaigns", b"[" * 100_000, 400),
        ("POST", "campaigns", b"[]", 422),
        ("POST", "campaigns", b'{"name": "\\ud800", "system": "gaia"}', 422),
        ("POST", "campaigns", b'{"name": "a\\u0000", "system": "gaia"}', 422),
        ("POST", "campaigns", b" " * (MAX_FORM_BYTES + 1), 413),
    ],
    ids=lambda each: str(each)[:20],
)
def test_every_error_is_json(bot, method, path, body, status):
    response = bot.client.generic(method, ROOT + path, body, "application/json")
    assert response.status_code == status
    assert {"error", "message"} <= set(response.json())


def test_a_file_may_be_larger_than_a_form(bot):
    padded = b'{"format": 1, "system": "soar"}' + b" " * MAX_FORM_BYTES
    assert bot.post("characters", padded, 201)["system"] == "soar"


def test_rates_are_limited_and_a_key_is_not_used_up(bot, monkeypatch):
    monkeypatch.setitem(MAX_A_MINUTE, "import", 1)
    bot.post("characters", case("gaia-keith"), 201)
    refused = bot.call("POST", "characters", case("gaia-keith"), key="one")
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    monkeypatch.undo()
    bot.post("characters", case("gaia-keith"), 201, key="one")
