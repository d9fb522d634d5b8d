"""What each released version stored and exported must still open, and mean the same."""

import gzip
import json
from http.cookies import SimpleCookie
from pathlib import Path

import pytest
from django.conf import settings

from tests import postgres
from tests.backups.helpers import shell
from tests.factories import PASSWORD
from tests.live.remote import Remote
from tests.released import meaning
from tests.server import manage, serving
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import import_character

HERE = Path(__file__).parent
VERSIONS = sorted(each.parent for each in HERE.glob("*/expected.json"))


def every(pattern):
    files = sorted(HERE.glob(pattern))
    return pytest.mark.parametrize("file", files, ids=[f"{e.parent.name}/{e.name}" for e in files])


def read(file, name):
    return json.loads(file.with_name(f"{name}.json").read_bytes())


def campaign_in(file):
    return read(file, "expected")["campaigns"][file.name.partition("-")[0]]


def as_far_as(expected, found):
    """`found`, without the keys that have been added since."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return list(map(as_far_as, expected, found))
    return found


def check_the_server(file, data):
    expected, people = read(file, "expected"), read(file, "people")
    with serving(data) as server:
        found = json.loads(shell(data, "from tests.released.meaning import show; show()"))
        assert as_far_as(expected, found) == expected

        gm = Remote(server)
        gm.post("/account/sign-in/", login=people["gm"]["name"], password=PASSWORD)
        session = SimpleCookie({settings.SESSION_COOKIE_NAME: people["guest"]["session"]})
        for who, remote in {"gm": gm, "guest": Remote(server, session)}.items():
            for page in people[who]["pages"]:
                with remote.open(page) as response:
                    assert response.status == 200, page
        # These undo a purchase and a step of a fight, from what the old version recorded.
        for address in people["gm"]["posts"]:
            gm.post(address)


def test_the_first_release_is_among_them():
    assert HERE / "0.1" in VERSIONS


@pytest.mark.skipif(bool(postgres.URL), reason="PostgreSQL is filled from the backup")
@every("*/tabletop.sqlite3.gz")
def test_its_database(file, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/tabletop.sqlite3").write_bytes(gzip.decompress(file.read_bytes()))
    check_the_server(file, tmp_path / "data")


@every("*/backup.zip")
def test_its_backup(file, tmp_path):
    manage(tmp_path / "data", "restore", file)
    check_the_server(file, tmp_path / "data")


@every("*/*-campaign.zip")
def test_its_campaign_archives(file, player):
    expected = campaign_in(file)
    found = meaning.of_campaign(import_campaign(player, file.read_bytes()))
    assert "Imported" in found["log"].pop()[0]
    assert as_far_as(expected, found) == expected


@every("*/*-character.json")
def test_its_character_files(file, player):
    expected = next(each for each in campaign_in(file)["characters"] if each["role"] == "player")
    del expected["role"], expected["standing"]
    found = meaning.of_character(import_character(player, file.read_bytes()))
    assert "Imported" in found["history"].pop()[0]
    assert as_far_as(expected, found) == expected
