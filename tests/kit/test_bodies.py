"""A request reaches the site with its whole body, or not at all."""

import re
import socket
from contextlib import ExitStack
from urllib.parse import urlencode, urlsplit

import pytest
from django.urls import reverse

from tabletop.hosting.body_limits import MAX_FORM_BYTES
from tabletop.ops.server import THREADS
from tests.factories import PASSWORD
from tests.server import request, serving

TOKEN = "a" * 32
HEADERS = {
    "Cookie": f"csrftoken={TOKEN}",
    "X-CSRFToken": TOKEN,
    "Content-Type": "application/x-www-form-urlencoded",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("bodies") / "data") as running:
        yield running


def signing_up(name):
    return urlencode({"username": name, "password1": PASSWORD}).encode()


def all_but_the_last_byte(server, body):
    address = urlsplit(server.url)
    connection = socket.create_connection((address.hostname, address.port), timeout=60)
    headers = HEADERS | {"Host": address.netloc, "Content-Length": len(body)}
    lines = [f"POST {reverse('account_signup')} HTTP/1.1"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    connection.sendall("\r\n".join([*lines, "", ""]).encode() + body[:-1])
    return connection


def test_a_body_that_is_cut_short_does_nothing(server):
    with all_but_the_last_byte(server, signing_up("cut")) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(100) == b""
    # Had the name been taken, with most of the password, this would be refused.
    assert request(server, reverse("account_signup"), HEADERS, signing_up("cut")).status == 302


def test_slow_bodies_hold_no_threads_and_are_taken_when_whole(server):
    body = b"padding=" + b"x" * 200_000 + b"&" + signing_up("slow")
    with ExitStack() as stack:
        slow = [
            stack.enter_context(all_but_the_last_byte(server, body)) for _ in range(THREADS + 1)
        ]
        assert request(server, "/").status == 200
        slow[0].sendall(body[-1:])
        assert re.match(rb"HTTP/1.1 302", slow[0].recv(100))


def test_a_body_in_chunks_is_read_and_kept_to_its_limit(server):
    def status(*chunks):
        return request(server, reverse("account_signup"), HEADERS, iter(chunks)).status

    body = signing_up("chunks")
    assert status(body[:9], body[9:]) == 302
    assert status(b"x" * MAX_FORM_BYTES, b"x") == 413
