import logging

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.urls import reverse

from tabletop.hosting.logs import without_secrets
from tests.server import manage, request, serving

HTTPS = {"TABLETOP_URL": "https://games.example.org", "TABLETOP_PROXY": "127.0.0.1"}
PLAIN = {"Host": "games.example.org"}
SECURE = PLAIN | {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}


def test_the_deployment_check_is_clean_only_with_https(tmp_path):
    check = "check", "--deploy", "--fail-level", "WARNING"
    assert "no issues" in manage(tmp_path, *check, **HTTPS)
    assert "SECURE_SSL_REDIRECT" in manage(tmp_path, *check, status=1)


def test_https_and_the_log_behind_a_proxy(tmp_path):
    path = tmp_path / "log"
    with (
        path.open("w") as log,
        serving(tmp_path / "data", log=log, TABLETOP_LOG="info", **HTTPS) as server,
    ):
        plain = request(server, "/campaigns/?a=1", PLAIN)
        assert plain.status == 301
        assert plain.headers["Location"] == "https://games.example.org/campaigns/?a=1"
        secure = request(server, "/", SECURE)
        assert secure.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert "Secure" in secure.headers["Set-Cookie"]
        assert request(server, "/health", {"Host": "192.0.2.9"}).text == "ok"
        stranger = request(server, "/", SECURE | {"Host": "other.example.org"})
        assert (stranger.status, "does not answer to" in stranger.text) == (400, True)
        link = reverse("join", args=["sesame"])
        assert request(server, link + "?sesame", SECURE).status == 405
        assert request(server, link, SECURE, "name=Gil").status == 403
    logged = path.read_text()
    assert "192.0.2.7 GET / 200" in logged
    assert "<slug:token>" in logged
    assert "other.example.org" in logged
    assert not [each for each in ("sesame", "Traceback") if each in logged]


def test_a_proxy_that_was_not_named_is_not_believed(tmp_path):
    with serving(tmp_path / "data", **HTTPS | {"TABLETOP_PROXY": "192.0.2.0/24"}) as server:
        assert request(server, "/", SECURE).status == 301


def test_health_says_whether_the_database_answers(db, client, caplog):
    def down(*arguments):
        raise OperationalError("connection refused")

    assert client.get("/health").content == b"ok"
    with connection.execute_wrapper(down):
        assert client.get("/health").status_code == 503
    assert "connection refused" in caplog.text


def test_a_crash_is_logged_with_its_route_and_cause_but_not_its_link(db, caplog, monkeypatch):
    monkeypatch.setattr("tabletop.services.members._inviting", lambda token: 1 / 0)
    (console,) = (each for each in logging.getLogger().handlers if each.name == "console")
    assert without_secrets in console.filters
    caplog.handler.addFilter(without_secrets)
    response = Client(raise_request_exception=False).get(reverse("invitation", args=["sesame"]))
    caplog.handler.removeFilter(without_secrets)
    assert response.status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert "<slug:token>/ 500" in caplog.text
    assert "sesame" not in caplog.text


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TABLETOP_URL", "games.example.org"),
        ("TABLETOP_URL", "http://example.org/games"),
        ("TABLETOP_URL", "http://[::1"),
        ("TABLETOP_URL", "https://games.example.org"),
        ("TABLETOP_PROXY", "nginx"),
        ("TABLETOP_SIGN_UP", "maybe"),
        ("TABLETOP_LOG", "loud"),
        ("TABLETOP_MAIL", "tls://me:sesame@localhost"),
        ("TABLETOP_MAIL", "smtp://me:sesame@localhost:port"),
        ("TABLETOP_MAIL", "smtp://me:sesame@localhost"),
        ("DATABASE_URL", "mysql://me:sesame@localhost/games"),
        ("DATABASE_URL", "postgres://me:sesame@localhost:port/games"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(tmp_path, name, value):
    # With a port that cannot be, so that the command ends even if the setting is let through.
    (line,) = manage(tmp_path, "serve", "--port", "-1", status=1, **{name: value}).splitlines()
    assert (name in line, "sesame" in line) == (True, False)
