"""Nothing here opens a socket: the adapters, the listener and the server are all stand-ins."""

import re
from io import StringIO
from unittest.mock import Mock

import ifaddr
import pytest
from django.core.management import call_command
from django.http.request import validate_host

from tabletop.formats.pdf import glyphs
from tabletop.ops.lan import on_this_network
from tabletop.ops.management.commands import serve

LOOPBACK = ("lo", "127.0.0.1")
WIFI = ("wlan0", "192.168.1.5")
DOCKER = ("docker0", "172.17.0.1")


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(*pairs):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in pairs]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


@pytest.fixture
def serve_lan(monkeypatch, settings):
    settings.LAN_URL, settings.ALLOWED_HOSTS = "", list(settings.ALLOWED_HOSTS)
    server = Mock()
    monkeypatch.setattr("socket.gethostname", lambda: "Den")
    monkeypatch.setattr(serve, "server", server)
    for name in ("migrate", "call_command", "connection", "start_sweeping"):
        monkeypatch.setattr(serve, name, Mock())

    def run(words="--lan", listens="0.0.0.0"):
        bound = listens.replace("localhost", "127.0.0.1")
        server.listen.return_value.getsockname.return_value = (bound, 8000)
        printed = StringIO()
        call_command("serve", *words.split(), stdout=printed, stderr=printed)
        server.listen.assert_called_once_with(listens, 8000)
        return printed.getvalue()

    return run


def test_the_rooms_network_comes_before_virtual_ones(adapters):
    adapters(LOOPBACK, DOCKER, ("eth0", "169.254.3.3"), ("eth1", ("fe80::1", 0, 2)), WIFI)
    assert list(on_this_network()) == ["192.168.1.5", "172.17.0.1"]


@pytest.mark.parametrize(
    "name", ["Hyper-V Virtual Ethernet Adapter", "VirtualBox Host-Only Ethernet Adapter", "wg0"]
)
def test_so_it_does_under_other_systems_names(adapters, name):
    adapters((name, "192.168.56.1"), ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.5"))
    assert next(iter(on_this_network())) == "192.168.1.5"


def test_serve_says_which_scripts_have_no_font(adapters, serve_lan, monkeypatch):
    adapters(LOOPBACK)
    monkeypatch.setattr(glyphs, "SCRIPTS", {"Elvish": "\u0378", "Greek": "λ"})
    assert "No font here has Elvish letters" in serve_lan()


def test_serve_prints_the_address_and_its_qr_code(adapters, serve_lan, settings):
    adapters(LOOPBACK, DOCKER, WIFI)
    printed = serve_lan()
    assert "Phones on this network can open http://192.168.1.5:8000/" in printed
    assert "█" in printed
    assert re.search(r"--host 192.168.1.5 +wlan0\n.*--host 172.17.0.1 +docker0", printed)
    assert settings.LAN_URL == "http://192.168.1.5:8000"


def test_serve_says_when_there_is_no_network(adapters, serve_lan, settings):
    adapters(LOOPBACK)
    assert "on no network" in serve_lan()
    assert settings.LAN_URL == ""


@pytest.mark.parametrize(
    ("words", "listens", "in_the_room"),
    [
        ("--lan", "0.0.0.0", True),
        ("--host 0.0.0.0", "0.0.0.0", True),
        ("--host 192.168.1.5 --lan", "192.168.1.5", True),
        ("--host localhost", "localhost", False),
        ("--host 127.0.0.1 --lan", "127.0.0.1", False),
    ],
)
def test_it_listens_where_it_is_told_and_answers_only_to_its_own_names(
    adapters, serve_lan, settings, words, listens, in_the_room
):
    adapters(LOOPBACK, WIFI)
    serve_lan(words, listens)
    names = "localhost", "192.168.1.5", "den.local", "stranger.example"
    answered = [validate_host(each, settings.ALLOWED_HOSTS) for each in names]
    assert answered == [True, in_the_room, in_the_room, False]
    assert bool(settings.LAN_URL) == (in_the_room and "--lan" in words)
