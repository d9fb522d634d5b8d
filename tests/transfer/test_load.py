"""What has outgrown an upload comes in by the host's command."""

import pytest
from django.core.management import CommandError, call_command

from rulesets.core.errors import Refusal
from rulesets.core.files import character_file
from tabletop.characters.models import Character
from tabletop.formats.archive import shapes
from tabletop.ops.management.commands import load
from tabletop.services.transfer import campaigns, characters
from tests.factories import viewer


@pytest.fixture(autouse=True)
def _tiny_limits(monkeypatch):
    monkeypatch.setattr(shapes, "MAX_BYTES", 100)
    monkeypatch.setattr(character_file, "MAX_FILE_BYTES", 100)
    monkeypatch.setattr(load, "migrate", lambda: None)


def test_an_archive_over_the_limit_comes_back(table, owner, tmp_path, monkeypatch):
    monkeypatch.setattr(character_file, "MAX_FILE_BYTES", 10**6)
    content = campaigns.export(table.head.viewer, table.campaign.public_id)[1]
    with pytest.raises(Refusal, match="over the limit"):
        campaigns.preview(viewer(owner), content)
    (tmp_path / "big.zip").write_bytes(content)
    call_command("load", "OWNER", tmp_path / "big.zip")
    seat = owner.member_set.get()
    assert (seat.head, seat.name) == (True, "owner")
    assert {"Hero", "Rival"} <= set(map(str, seat.campaign.characters.all()))


def test_a_character_over_the_limit_comes_back(table, owner, tmp_path):
    content = characters.exported(table.hero)
    with pytest.raises(Refusal, match="over the limit"):
        characters.preview(content)
    (tmp_path / "big.json").write_bytes(content)
    call_command("load", "owner", tmp_path / "big.json")
    assert Character.objects.get(owner=owner).document["build"] == table.hero.document["build"]


def test_what_cannot_be_loaded_says_why(owner, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy torches")
    for name, why in (("notes.txt", "JSON"), ("missing.zip", "No such file")):
        with pytest.raises(CommandError, match=why):
            call_command("load", "owner", tmp_path / name)
