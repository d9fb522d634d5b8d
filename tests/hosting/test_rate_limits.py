from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.test import Client, RequestFactory
from django.urls import reverse

from tabletop.characters.models import Character
from tabletop.hosting.rate_limits import MAX_A_MINUTE
from tabletop.web.kit.guards import within_limit
from tests.campaigning import playing
from tests.factories import PASSWORD, UserFactory
from tests.fighting import Bout
from tests.server import request, serving
from tests.web import address, send, words

CSRF = "a" * 32
FORM = {
    "Content-Type": "application/x-www-form-urlencoded",
    "Cookie": f"{settings.CSRF_COOKIE_NAME}={CSRF}",
    "X-CSRFToken": CSRF,
}


@pytest.fixture
def clock(monkeypatch):
    now = [1_000]
    monkeypatch.setattr("tabletop.hosting.rate_limits.time", lambda: now[0])
    return now


def turn(name, source="127.0.0.1"):
    return within_limit(RequestFactory().get("/", REMOTE_ADDR=source), name)


def use_up(name, source="127.0.0.1", but=0):
    assert all(turn(name, source) for _ in range(MAX_A_MINUTE[name] - but))


def test_a_count_is_one_statement_and_lasts_a_minute(db, clock, django_assert_num_queries):
    use_up("archive")
    clock[0] += 59
    with django_assert_num_queries(1):
        assert not turn("archive")
    assert turn("pdf")
    clock[0] += 1
    use_up("archive")
    assert not turn("archive")


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"),
        ("fe80::1%eth0", "fe80::2", "::1"),
        ("hidden", "\0", "192.0.2.1"),
    ],
)
def test_which_addresses_count_together(db, clock, first, same, other):
    use_up("archive", first)
    assert (turn("archive", same), turn("archive", other)) == (False, True)


@playing("soar")
def test_each_costly_route_is_refused_just_past_its_limit(table, clock):
    gm, hero, guest = table.gm, table.hero, table.guest()
    send(guest, reverse("start", args=["soar"]))
    draft = table.newest
    gets = [
        ("pdf", address("pdf", hero)),
        ("pdf", reverse("blank_pdf", args=["soar"])),
        ("pdf", reverse("shared_pdf", args=["guess"])),
        ("party_pdf", table.url("party_pdf")),
        ("export", address("export_character", hero)),
        ("export", table.url("export_library")),
        ("pdf", table.url("npc_cards")),
        ("pdf", table.url("bill_pdf", "guess")),
        ("export", reverse("export_pack")),
        ("board_copy", table.url("board_picture", "guess")),
        ("book", table.url("book_markdown")),
        ("book", table.url("book_pdf", 1)),
        ("archive", table.url("export_campaign")),
        ("archive", reverse("export_account")),
        ("shared", reverse("shared_sheet", args=["guess"])),
        ("shared", reverse("shared_portrait", args=["guess"])),
        ("shared", reverse("shared_roll", args=["guess"])),
    ]
    posts = [
        ("draft", Client(), reverse("start", args=["soar"])),
        ("draft", Client(), reverse("receive_character")),
        ("draft", guest, table.url("build_in_campaign")),
        ("draft", guest, address("duplicate", draft)),
        ("join", Client(), reverse("join", args=[table.campaign.invitation])),
        ("join", Client(), reverse("take_over", args=["guess"])),
        ("import", gm, reverse("receive_character")),
        ("import", gm, reverse("receive_campaign")),
        ("import", gm, table.url("receive_library")),
        ("import", gm, table.url("receive_pack")),
        ("import", gm, table.url("receive_npc")),
        ("portrait", gm, address("set_portrait", hero)),
        ("picture", gm, table.url("add_banner")),
        ("post", gm, table.url("post", "guess")),
        ("delete_account", gm, reverse("delete_account")),
    ]
    asks = [(name, gm.get, url) for name, url in gets]
    asks += [(name, client.post, url) for name, client, url in posts]
    assert {name for name, *_ in asks} | {"rehearsal"} == set(MAX_A_MINUTE)
    for name, ask, url in asks:
        clock[0] += 60
        use_up(name, but=1)
        last, refused = ask(url), ask(url)
        assert (last.status_code == 429, refused.status_code) == (False, 429), url
        assert "Wait a minute" in words(refused)
        assert refused["Retry-After"] == "60"


def test_only_visitors_drafts_are_counted(player, client, clock):
    use_up("draft")
    refused = send(client, reverse("start", args=["soar"]))
    assert refused.content.startswith(b"There have been too many tries")
    assert not (refused.cookies)
    assert not (Character.objects.exists())
    assert "HX-Redirect" in send(player, reverse("start", args=["soar"]))


@playing("soar")
def test_a_rehearsal_stops_at_its_limit_and_keeps_its_tally(table, clock, monkeypatch):
    monkeypatch.setattr("tabletop.services.fights.batches.FIRST_SECONDS", 0.001)
    bout = Bout(table, [table.hero], [table.npc()])
    use_up("rehearsal", but=1)
    first = bout.get(table.gm, "rehearse", run="yes")
    so_far = first.content.decode().partition("so_far=")[2].partition('"')[0]
    played = words(first).partition("Playing: ")[2].split()[0]
    second = bout.read(table.gm, "rehearse", run="yes", so_far=so_far)
    assert "too much rehearsing" in second
    assert f"Stopped: {played} fight" in second
    assert "Go on" in second


@pytest.mark.parametrize(
    ("route", "most"),
    [
        ("account_signup", 30),
        ("account_login", 60),
        ("account", 10),
        ("account_change_password", 5),
    ],
)
def test_account_forms_are_limited(player, route, most):
    answers = [player.post(reverse(route)) for _ in range(most + 1)]
    assert [each.status_code == 429 for each in answers] == [False] * most + [True]
    assert "Wait a minute" in words(answers[-1])


def test_resets_are_limited_by_mailbox_and_by_address(db, client):
    def reset(email):
        return client.post(reverse("account_reset_password"), {"email": email}).status_code

    assert [reset("me@example.org") for _ in range(6)] == [302] * 5 + [429]
    assert [reset(f"{n}@example.org") for n in range(15)] == [302] * 14 + [429]
    link = reverse("account_reset_password_from_key", args=["1", "guess"])
    assert [client.post(link).status_code for _ in range(31)] == [200] * 30 + [429]


def test_guessing_one_password_is_limited_from_anywhere_and_by_any_host_name(owner, client):
    def guess(n, password):
        where = {"REMOTE_ADDR": f"192.0.2.{n}", "HTTP_HOST": f"testserver:{n}"}
        data = {"login": "owner", "password": password}
        return words(client.post(reverse("account_login"), data, **where))

    assert all("not correct" in guess(n, "wrong") for n in range(1, 6))
    assert "Too many failed" in guess(6, PASSWORD)


def test_a_table_of_twelve_can_each_mistype_twice_and_sign_in(db):
    def sign_in(name, password):
        return Client().post(reverse("account_login"), {"login": name, "password": password})

    for user in UserFactory.create_batch(12):
        tries = [sign_in(user.username, each).status_code for each in ("a", "b", PASSWORD)]
        assert tries == [200, 200, 302]
    guesses = ["Too many failed" in words(sign_in(f"nobody{n}", "a")) for n in range(7)]
    assert guesses == [False] * 6 + [True]


def statuses(server, path, sources, body=None):
    def ask(source):
        return request(server, path, FORM | {"X-Forwarded-For": source}, body).status

    with ThreadPoolExecutor(4) as pool:
        return Counter(pool.map(ask, sources))


def test_limits_hold_across_workers_and_servers_whatever_a_client_claims(tmp_path):
    numbers, data = count(), tmp_path / "data"

    def claims(how_many):
        return [f"2001:db8:{next(numbers)}::1" for _ in range(how_many)]

    with serving(data, "--workers", "2") as one, serving(data) as other:
        for path, body, most, usual in [
            (reverse("blank_pdf", args=["chess"]), None, MAX_A_MINUTE["pdf"], 404),
            (reverse("account_signup"), urlencode({"username": ""}), 30, 200),
        ]:
            assert statuses(other, path, claims(5), body) == {usual: 5}
            assert statuses(one, path, claims(most + 5), body) == {usual: most - 5, 429: 10}


def test_behind_a_named_proxy_each_forwarded_address_has_its_own_count(tmp_path):
    with serving(tmp_path / "data", TABLETOP_PROXY="127.0.0.1") as server:
        for path, body, most, usual in [
            (reverse("blank_pdf", args=["chess"]), None, MAX_A_MINUTE["pdf"], 404),
            (reverse("account_signup"), urlencode({"username": ""}), 30, 200),
        ]:
            # The proxy adds the last address. The client may have made up the others.
            chains = [f"198.51.100.{n}, 192.0.2.1" for n in range(most + 1)]
            assert statuses(server, path, chains, body) == {usual: most, 429: 1}
            assert statuses(server, path, ["192.0.2.2"], body) == {usual: 1}
