import re

import pytest

from tests.factories import PASSWORD
from tests.live.remote import PATIENCE, Remote
from tests.server import serving


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("live") / "data"


@pytest.fixture(scope="module")
def server(data):
    with serving(data) as process:
        yield process


@pytest.fixture(scope="module")
def gm(server):
    gm = Remote(server)
    gm.post("/account/sign-up/", username="gwen", password1=PASSWORD)
    return gm


@pytest.fixture
def campaign(gm):
    """Its address."""
    return gm.post("/campaigns/new/", name="The Salt Road", game="gaia")


@pytest.fixture
def guest(server, gm, campaign):
    guest = Remote(server)
    guest.post(gm.find(f"{campaign}people/", r"(/join/[^/]+/)") + "accept/", name="Gil")
    return guest


def test_members_hear_a_change_as_the_version_that_their_pages_will_have(gm, guest, campaign):
    with gm.listening(campaign) as gms, guest.listening(campaign) as guests:
        assert guests.version == guest.find(campaign, r'data-version="(\w+)"')
        guest.post(f"{campaign}roll/", notation="d6")
        assert gms.next() == gm.find(campaign, r'data-version="(\w+)"')
        assert guests.next() == guest.find(campaign, r'data-version="(\w+)"')


def test_a_stranger_gets_the_ordinary_not_found(server, gm, guest, campaign):
    def answer(who, path):
        status, page = who.get(path)
        return status, re.sub(r'(data-key="|data-csrf="|\?next=)[^"]*', "", page)

    other = gm.post("/campaigns/new/", name="Another", game="roma")
    for stranger in (Remote(server), guest):
        status, page = answer(stranger, f"{other}events")
        assert status == 404
        assert (status, page) == answer(stranger, "/campaigns/nothing/events")


def test_a_players_stream_is_silent_for_secrets(gm, guest, campaign):
    with gm.listening(campaign) as gms, guest.listening(campaign) as guests:
        before = int(guests.version[1:])
        gm.post(f"{campaign}roll/", notation="d6", audience="secret")
        assert gms.next()
        gm.post(f"{campaign}npcs/", start="duelist", hidden="on")
        gm.post(f"{campaign}journal/new/", title="The plan", secret="on")
        gm.post(f"{campaign}roll/", notation="d6", audience="table")
        assert guests.next() == guest.get(f"{campaign}version")[1] == f"p{before + 1}"


def test_a_removed_members_stream_ends(gm, guest, campaign):
    with guest.listening(campaign) as stream:
        seat = gm.find(f"{campaign}people/", r'hx-get="([^"]+/people/[^"]+)"')
        gm.post(seat, role="remove")
        assert stream.next() is None
    assert guest.get(f"{campaign}events")[0] == 404


def test_a_second_server_hears_changes_and_ends_its_streams_to_stop(data, gm, campaign):
    with serving(data) as second, Remote(second, gm.cookies).listening(campaign) as stream:
        gm.post(f"{campaign}roll/", notation="d6")
        assert stream.next() == gm.get(f"{campaign}version")[1]
        second.terminate()
        # A stream that uvicorn had to give up waiting for is cut off, and reading it raises.
        assert stream.response.read().strip() == b""
        second.wait(PATIENCE)
