"""No spoilt file is a server error, when it is imported or when what it made is opened."""

import csv
import json
from copy import deepcopy
from functools import reduce
from io import StringIO
from operator import getitem

import pytest

from rulesets.core.discovery import games
from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character
from tabletop.web.transfer.uploads import digest
from tests import postgres
from tests.campaigning import playing
from tests.junk.probe import some
from tests.junk.test_requests import TEXTS
from tests.transfer.archives import lively, main_file, unzipped, zipped
from tests.transfer.helpers import download, preview
from tests.web import address

# Only PostgreSQL would fail on these.
UNSTORABLE = ["a\0b", "\ud800"]
VALUES = [None, True, -1, 2**31, 10**30, 1.5, float("nan"), "", "x" * 201, "x" * 30_000, [], {}]
VALUES += [[[]], {"a\0": 1}, {"\ud800": 1}, "junk", 10_000]


def places(data, path=()):
    """The path of every value, and of only one among those that are alike."""
    found = {}
    members = data.items() if isinstance(data, dict) else enumerate(data)
    for key, each in members:
        here = (*path, key)
        found.setdefault((*tuple(step for step in here if isinstance(step, str)), len(here)), here)
        if isinstance(each, dict | list):
            found = places(each, here) | found
    return found


def spoilt(data, skipping=None):
    for path in places(data).values():
        if skipping in path[:-1]:
            continue
        was = reduce(getitem, path, data)
        always = some(UNSTORABLE, 1, path) if isinstance(was, str) and postgres.URL else []
        for junk in [*always, *some(VALUES, 1, path)]:
            copy = deepcopy(data)
            reduce(getitem, path[:-1], copy)[path[-1]] = junk
            yield path, junk, copy


def imported(probe, client, what, content):
    response = preview(client, what, content, confirm=digest(content))
    return "HX-Redirect" in probe.saw(response)


@pytest.mark.parametrize("system", games())
def test_a_character_file(system, probe):
    campaign, gm = lively(games()[system])
    hero = campaign.characters.filter(role="player").first()
    data = json.loads(download(gm, "export_character", hero))
    for path, junk, copy in spoilt(data):
        with probe.trying(gm, path, junk):
            if imported(probe, gm, "character", json.dumps(copy).encode()):
                for route in ("sheet", "history", "export_character"):
                    probe.saw(gm.get(address(route, Character.objects.latest("pk"))))
    assert min(probe.statuses[200], probe.statuses[422]) > 0


@playing("soar")
def test_a_campaign_archive(table, things, probe):
    gm = table.gm
    archive = download(gm, "export_campaign", table.campaign)
    data = main_file(archive)
    # One picture does for a post and for every board, since each is slow to import.
    place = next(n for n, each in enumerate(data["pictures"]) if each.get("post") is not None)
    data["pictures"] = [data["pictures"][place]]
    data["boards"] = [each | {"picture": 0} for each in data["boards"]]
    pictures = {"pictures/0.jpg": unzipped(archive)[f"pictures/{place}.jpg"]}
    for path, junk, copy in spoilt(data, skipping="file"):
        with probe.trying(gm, path, junk):
            if imported(probe, gm, "campaign", zipped({"campaign.json": copy} | pictures)):
                made = Campaign.objects.latest("pk")
                pages = [address(route, made) for route in ("dashboard", "log", "export_campaign")]
                pages += [
                    address("encounter", made, each.public_id) for each in made.encounters.all()
                ]
                pages += [
                    address("thread", made, each.public_id) for each in made.threads.all()[:1]
                ]
                for page in pages:
                    probe.saw(gm.get(page))
    assert min(probe.statuses[200], probe.statuses[422]) > 0


@playing(*games())
def test_a_library_as_csv(table, probe):
    template = download(table.gm, "export_library", table.campaign, template="").decode("utf-8-sig")
    header, row, *_ = csv.reader(template.splitlines())
    for place in range(len(header)):
        for junk in ["a\0b", *some(TEXTS, 1, place)]:
            sheet = StringIO()
            csv.writer(sheet).writerows([header, [*row[:place], junk, *row[place + 1 :]]])
            content = sheet.getvalue().encode()
            with probe.trying(table.gm, header[place], junk):
                confirm = digest(content, b"item")
                probe.saw(
                    preview(table.gm, "library", content, table.campaign.public_id, confirm=confirm)
                )
    assert probe.statuses[422]
