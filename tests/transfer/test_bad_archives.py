import pytest
from django.test import Client

from rulesets.core.discovery import games
from tabletop.formats.archive import container
from tests.campaigning import refusal, view
from tests.transfer.archives import import_campaign, lively, main_file, unzipped, zipped
from tests.transfer.helpers import confirmation, download, paint, preview, row_counts
from tests.transfer.test_campaign_round_trip import contents

AT = "2020-01-01T00:00:00Z"


@pytest.fixture
def content(table):
    return download(table.gm, "export_campaign", table.campaign)


def attempt(client, content):
    response = preview(client, "campaign", content)
    if response.status_code == 200:
        response = preview(client, "campaign", content, confirm=confirmation(response))
    return response


def refused(client, content):
    before = row_counts()
    reason = refusal(attempt(client, content))
    assert row_counts() == before
    return reason


def fights(fight, **more):
    return {"fights": [{"at": AT, "name": "Brawl", "fight": fight, **more}]}


def test_a_faulty_archive_is_refused_with_its_reason(content, player):
    data = main_file(content)
    stranger = {"id": "a" * 16, "side": "Foes"}
    for changes, reason in [
        ({"format": 99}, "newer"),
        ({"system": "chess"}, "chess"),
        ({"rules": {"zorblax": 1}}, "zorblax"),
        ({"characters": []}, "stash"),
        ({"characters": data["characters"] * 2}, "twice"),
        ({"library": [{"kind": "ship", "key": "ark", "definition": {}}]}, "ark"),
        ({"log": [{"at": "never", "text": ""}]}, "log"),
        ({"story": [{"depth": 9, "number": 1}]}, "story"),
        (fights({"order": [["nobody"]]}), "Brawl"),
        (fights({"done": ["\x00"]}), "U+0000"),
        (fights({"done": ["\ud800"]}), "U+D800"),
        (fights({"round": 10**30}), "round"),
        (fights({}, calls=[{"entry": 999, "round": 1}]), "not there"),
        (fights({"fighters": [stranger, stranger]}), "Brawl"),
    ]:
        assert reason in refused(player, zipped({"campaign.json": data | changes}))


def test_what_is_no_archive_is_refused(content, player):
    assert "not a whole" in refused(player, content[:-40])
    assert "not a whole" in refused(player, b"Dear diary")
    assert "no campaign.json" in refused(player, zipped({"notes.txt": ""}))
    assert "line 1" in refused(player, zipped({"campaign.json": "{"}))


def test_a_broken_portrait_leaves_nothing(content, player):
    data = main_file(content)
    files = {"campaign.json": data, f"portraits/{data['characters'][-1]['id']}.jpg": "no"}
    assert "picture" in refused(player, zipped(files))


def test_the_limit_is_on_the_unpacked_size(player, monkeypatch):
    monkeypatch.setattr(container, "ALWAYS_ALLOWED", 10**6)
    assert "over the limit" in refused(player, zipped({"campaign.json": " " * (10**6 + 1)}))


def test_a_faulty_line_is_named(content, player):
    files = unzipped(content)
    for line, reason in [
        (b"{", "broken"),
        (b"[]", "map"),
        (b'{"at": 1.5e999}', "inf"),
        (b"{}", "at"),
    ]:
        said = refused(player, zipped(files | {"log.jsonl": line}))
        assert "line 1 of log.jsonl" in said
        assert reason in said


def test_a_small_archive_cannot_hold_endless_lines(content, player):
    lines = {"log.jsonl": b"{}\n" * 200_001}
    assert "over the limit" in refused(player, zipped(unzipped(content) | lines))


def test_nor_endless_files(content, player, monkeypatch):
    monkeypatch.setattr(container, "MAX_DIRECTORY_BYTES", 2_000)
    more = {str(number): "" for number in range(100)}
    assert "far more files" in refused(player, zipped(unzipped(content) | more))


def test_a_visitor_is_told_to_get_an_account(content):
    assert "needs an account" in refused(Client(), content)


def test_a_fight_with_a_deleted_fighter_still_travels(player):
    campaign, gm = lively(games()["gaia"])
    campaign.characters.filter(hidden=True).update(deleted=AT)
    response = attempt(player, download(gm, "export_campaign", campaign))
    assert "HX-Redirect" in response
    copy = type(campaign).objects.latest("pk")
    assert "Ambush" in view(player, "encounter", copy, copy.encounters.get().public_id)


@pytest.mark.parametrize("folder", ["The Salt Road/", "Downloads/copy/", "road\\"])
def test_one_that_was_unpacked_and_zipped_again_is_as_good(table, player, folder):
    paint(table.hero)
    files = unzipped(download(table.gm, "export_campaign", table.campaign))
    files["log.jsonl"] += b" \r\n\n"
    litter = {folder: b"", f"__MACOSX/{folder}._log.jsonl": b"\0", f"{folder}.DS_Store": b"\0"}
    again = zipped(litter | {folder + name: each for name, each in files.items()})
    assert contents(import_campaign(player, again)) == contents(table.campaign)
