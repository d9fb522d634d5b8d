"""The first release kept history as prose, and a request for consent as a posted form."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tabletop.characters.models import ConsentRequest
from tabletop.services import accounts, consent
from tests.backups.helpers import SQLITE, shell
from tests.campaigning import fresh
from tests.factories import viewer
from tests.server import manage
from tests.transfer.archives import import_campaign, main_file, zipped

FIRST = Path(__file__).parent / "0.1"
PURCHASE = ("buy.club", "key=abc&quantity=2&price=3&reason=A+bargain%21")
CLICK = ("step:details", "key=abc&do=write+notes&text=One%0D%0Atwo&previous=")
READ_BACK = """
import json
from tabletop.characters.models import ConsentRequest
from tabletop.history.models import Entry
commands = [each.command for each in ConsentRequest.objects.filter(text="Old").order_by("pk")]
joined = [each.data for each in Entry.objects.filter(event="member_joined")]
print(json.dumps([commands, joined]))
"""


def test_its_database_is_migrated_to_commands_and_events(tmp_path):
    (data := tmp_path / "data").mkdir()
    database = data / "tabletop.sqlite3"
    database.write_bytes(gzip.decompress((FIRST / "tabletop.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany(
            "INSERT INTO characters_consentrequest"
            " (public_id, key, character_id, action, data, text, declined, created)"
            " VALUES (?1, ?1, 2, ?1, ?2, 'Old', '', '2026-01-01')",
            [PURCHASE, CLICK],
        )
    manage(data, "migrate", **SQLITE)
    (purchase, click), joined = json.loads(shell(data, READ_BACK, **SQLITE))
    assert purchase == {
        "action": "buy.club",
        "answers": {"quantity": "2", "price": "3", "reason": "A bargain!"},
        "faces": [],
        "from_form": True,
    }
    assert click == {
        "step": "details",
        "verb": "write",
        "path": "notes",
        "value": "One\ntwo",
        "previous": "",
    }
    assert joined == [{"who": {"name": "Guest"}}] * 4


@pytest.fixture
def archive():
    return main_file((FIRST / "gaia-campaign.zip").read_bytes())


def test_a_request_in_its_archive_can_be_agreed_to(archive, owner, player):
    hero = next(each for each in archive["characters"] if each["role"] == "player")
    hero["requests"] = [
        {"action": PURCHASE[0], "data": PURCHASE[1], "text": "Bought 2 × Club (6 gold)"}
    ]
    import_campaign(player, zipped({"campaign.json": archive}))
    asked = ConsentRequest.objects.get()
    before = asked.character.subject.character.state.money
    consent.agree(viewer(owner), "key", asked.character.public_id, asked.public_id)
    assert fresh(asked.character).subject.character.state.money == before - 2 * 3


def test_a_name_in_its_archive_is_forgotten_with_the_account(archive, owner, player):
    archive["log"].append(archive["log"][0] | {"kind": "event", "text": "owner is now the GM"})
    campaign = import_campaign(player, zipped({"campaign.json": archive}))
    heir = campaign.members.create(name="Heir", user=type(owner).objects.create(username="h"))
    accounts.delete(viewer(owner), {campaign.public_id: heir.public_id})
    texts = [each.text for each in campaign.history.all()]
    assert "A former member is now the GM" in texts
    assert not any("owner" in each for each in texts)
