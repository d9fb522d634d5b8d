"""At each limit and just past it. Rates, portraits and clearing out have files of their own."""

import json
from base64 import b64encode
from io import BytesIO

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from rulesets.core import shape
from rulesets.core.dice import MAX_DICE
from rulesets.core.errors import Refusal
from rulesets.core.fights import odds
from rulesets.core.fights.state import MAX_FIGHTERS
from rulesets.core.files import attachments, character_file
from rulesets.core.play import notation
from tabletop.campaigns.models import Campaign, LibraryEntry, Member
from tabletop.characters.models import Character, ConsentRequest
from tabletop.chronicle.models import JournalPage
from tabletop.encounters.models import Encounter
from tabletop.formats import pictures
from tabletop.formats.archive import shapes
from tabletop.formats.spreadsheet import reading
from tabletop.formats.spreadsheet.header_row import MAX_TITLE_ROWS
from tabletop.hosting.body_limits import MAX_FORM_BYTES
from tabletop.limits import (
    MAX_CAMPAIGNS,
    MAX_CHARACTERS,
    MAX_IN_A_CAMPAIGN,
    MAX_JOURNAL_PAGES,
    MAX_LIBRARY_ENTRIES,
    MAX_MEMBERS,
    MAX_OPEN_FIGHTS,
    MAX_REQUESTS,
)
from tests.campaigning import accepted, do, playing, refusal
from tests.fighting import Bout
from tests.playing import IN_A_PAGE, act
from tests.server import request, serving
from tests.transfer.archives import main_file, zipped
from tests.transfer.helpers import case, download, preview
from tests.web import address, send

AT = "2020-01-01T00:00:00Z"


def fill(model, how_many, make):
    return model.objects.bulk_create(model(**make(n)) for n in range(how_many))


def like(character, **fields):
    return lambda n: {"system": character.system, "document": character.document, **fields}


def last_and_one_more(add):
    accepted(add("Last"))
    return refusal(add("Extra"))


def test_characters_of_a_user(table):
    fill(Character, MAX_CHARACTERS - 2, like(table.hero, owner=table.hero.owner))
    start = reverse("start", args=["soar"])
    assert "500 characters" in last_and_one_more(lambda _: send(table.ann, start))


def test_campaigns_of_a_user(table):
    made = fill(Campaign, MAX_CAMPAIGNS - 2, lambda n: {"system": "gaia"})
    fill(
        Member, len(made), lambda n: {"campaign": made[n], "user": table.head.user, "role": "head"}
    )
    start = reverse("start_campaign")
    assert "100 campaigns" in last_and_one_more(lambda name: send(table.gm, start, name=name))


def test_members_and_their_names(table):
    fill(Member, MAX_MEMBERS - 4, lambda n: {"campaign": table.campaign})
    join = reverse("join", args=[table.campaign.invitation])
    assert "can hold 50" in refusal(send(Client(), join, name="x" * 51))
    reason = last_and_one_more(lambda name: send(Client(), join, name=name.ljust(50, "x")))
    assert "200 members" in reason


def test_characters_in_a_campaign(table):
    fill(Character, MAX_IN_A_CAMPAIGN - 53, like(table.hero, campaign=table.campaign))
    assert "50" in refusal(table.post(table.gm, "add_npcs", how_many=51))
    table.run("add_npcs", how_many=50, start=table.campaign.game.examples[0].key)
    assert "500 characters" in refusal(table.post(table.ann, "build_in_campaign"))


def test_a_deleted_character_comes_back_only_if_its_owner_has_room(table):
    accepted(do(table.ann, "delete", table.hero))
    others = fill(Character, MAX_CHARACTERS, like(table.hero, owner=table.hero.owner))
    assert "You have 500 characters" in refusal(do(table.ann, "restore", table.hero))
    others[0].delete()
    accepted(do(table.ann, "restore", table.hero))


def test_a_deleted_character_comes_back_only_if_its_campaign_has_room(table):
    ogre = table.npc()
    accepted(do(table.gm, "delete", ogre))
    accepted(do(table.ann, "archive", table.hero))
    fill(Character, MAX_IN_A_CAMPAIGN - 3, like(table.hero, campaign=table.campaign))
    assert "can hold 500 characters" in refusal(do(table.gm, "restore", ogre))
    accepted(do(table.ann, "restore", table.hero))


@playing("soar")
def test_library_entries(table):
    entry = {"campaign": table.campaign, "kind": "item", "definition": {"name": "Rope"}}
    fill(LibraryEntry, MAX_LIBRARY_ENTRIES - 1, lambda n: entry | {"key": f"rope_{n}"})
    reason = last_and_one_more(
        lambda name: table.post(table.gm, "add_to_library", "item", name=name)
    )
    assert "2,000 entries" in reason


def test_journal_entries(table):
    fill(JournalPage, MAX_JOURNAL_PAGES - 1, lambda n: {"campaign": table.campaign})
    reason = last_and_one_more(lambda name: table.post(table.gm, "begin_journal_page", title=name))
    assert "5,000 entries" in reason


def test_open_fights(table):
    fill(Encounter, MAX_OPEN_FIGHTS - 1, lambda n: {"campaign": table.campaign})
    reason = last_and_one_more(lambda name: table.post(table.gm, "prepare_encounter", name=name))
    assert "100 fights" in reason


def test_fighters(table):
    npc = like(table.hero, campaign=table.campaign, role="npc", approval="approved")
    bout = Bout(table, [table.hero], fill(Character, MAX_FIGHTERS - 1, npc))
    assert "100 fighters" in refusal(bout.post(table.gm, "add_fighters", who=table.rival.public_id))


@playing("soar")
def test_requests_waiting_for_the_gm(table):
    fill(ConsentRequest, MAX_REQUESTS - 1, lambda n: {"character": table.hero, "key": n})
    for name in ("Last", "Extra"):
        table.run("add_to_library", "item", name=name)
    reason = last_and_one_more(lambda name: act(table.ann, table.hero, f"add.{name.lower()}"))
    assert "20 requests" in reason


def test_the_longest_text_fits_in_a_form_in_any_script(table):
    def write(length):
        text = "😀" * length
        return do(table.gm, "gm_notes", table.hero, do="write text", text=text, previous=text)

    accepted(write(shape.MAX_PAGE))
    assert "20,000" in refusal(write(shape.MAX_PAGE + 1))


@pytest.mark.parametrize(
    ("most", "written"),
    [(MAX_DICE, "{}d6"), (notation.MAX_SIDES, "d{}"), (notation.MAX_SIDES, "d6+{}")],
)
def test_dice(table, most, written):
    table.run("roll", notation=written.format(most))
    assert f"{most:,}" in refusal(table.post(table.gm, "roll", notation=written.format(most + 1)))


@pytest.mark.parametrize(
    ("most", "written"), [(odds.MAX_PIPS, "d{}"), (odds.MAX_PIPS_TO_KEEP_FROM // 2, "2d{}kh1")]
)
def test_exact_odds(most, written):
    assert len(odds.spread(notation.parse(written.format(most)))) == most
    with pytest.raises(Refusal, match="too many dice"):
        odds.spread(notation.parse(written.format(most + 1)))


@pytest.mark.parametrize(
    ("most", "changes"),
    [
        (shape.MAX_NUMBER, lambda n: {"build": {"skills": [{"level": n}]}}),
        (shape.MAX_NUMBER, lambda n: {"build": {"skills": [{"level": -n}]}}),
        (shape.MAX_MONEY, lambda n: {"state": {"money": n}}),
        (shape.MAX_LINE, lambda n: {"name": "x" * n}),
        (shape.MAX_PARAGRAPH, lambda n: {"items": [{"key": "club", "notes": "x" * n}]}),
        (shape.MAX_PAGE, lambda n: {"notes": "x" * n}),
        (shape.MAX_ROWS, lambda n: {"build": {"skills": [{}] * n}}),
        (12, lambda n: {"build": {"professions": [{"skills": [{}] * n}]}}),
        (12, lambda n: {"build": {"skills": [{"stats": ["agility"] * n}]}}),
        (attachments.MAX_HISTORY, lambda n: {"history": [{"at": AT, "text": ""}] * n}),
        (attachments.MAX_PORTRAIT, lambda n: {"portrait": b64encode(bytes(n)).decode()[:n]}),
    ],
)
def test_the_parts_of_a_character_file(most, changes):
    def read(size):
        return character_file.read(
            json.dumps({"format": 1, "system": "soar"} | changes(size)).encode()
        )

    assert read(most).game.slug == "soar"
    with pytest.raises(character_file.Unreadable, match=f"{most:,}|{most}"):
        read(most + 1)


def test_the_size_of_a_character_file(player):
    full = json.dumps(case("soar-wren")).encode().ljust(character_file.MAX_FILE_BYTES)
    accepted(preview(player, "character", full))
    accepted(preview(player, "character", full[: 10**7].decode()))
    assert "30 MB" in refusal(preview(player, "character", full + b" "))


@playing("soar")
def test_the_size_and_header_of_a_library(table):
    def read(content):
        return preview(table.gm, "library", content, table.campaign.public_id)

    full = (b"name\nRope\n" + (b" " * 999 + b"\n") * 50_000)[: reading.MAX_BYTES]
    accepted(read(full))
    assert "50 MB" in refusal(read(full + b" "))
    assert "Row 2 is longer" in refusal(read(b"name\n" + b"," * 25_001))
    assert "1,048,576 rows" in refusal(read(b"name" + b"\n" * (2**20 + 1)))
    late = b"Title\n" * (MAX_TITLE_ROWS - 1) + b"name\nRope"
    accepted(read(late))
    assert "No header" in refusal(read(b"Title\n" + late))


def test_the_parts_of_an_archive(table):
    data = main_file(download(table.gm, "export_campaign", table.campaign))
    pages = [{"at": AT, "by": "", "title": ""}] * MAX_JOURNAL_PAGES

    def read(journal):
        return preview(table.gm, "campaign", zipped({"campaign.json": data | {"journal": journal}}))

    accepted(read([*pages, pages[0] | {"deleted": True}]))
    assert "5,000 journal entries" in refusal(read([*pages, pages[0]]))


def test_a_body_is_refused_by_its_stated_length(table):
    def status(url, length):
        headers = IN_A_PAGE | {"Content-Length": str(length)}
        response = table.gm.generic("POST", url, headers=headers)
        return response.status_code, response.content.decode()

    for url, file_bytes in [
        (table.url("invite"), 0),
        (address("set_portrait", table.hero), pictures.MAX_BYTES),
        (reverse("receive_character"), character_file.MAX_FILE_BYTES),
        (table.url("receive_library"), reading.MAX_BYTES),
        (reverse("receive_campaign"), shapes.MAX_BYTES),
    ]:
        assert status(url, file_bytes + MAX_FORM_BYTES)[0] in (200, 422)
        reason = f"It is over the limit of {(file_bytes or MAX_FORM_BYTES) // 10**6:,} MB."
        assert status(url, file_bytes + MAX_FORM_BYTES + 1) == (413, reason)


def test_the_server_refuses_a_huge_upload_before_any_of_it_is_sent(tmp_path):
    headers = {
        "Content-Length": str(10**10),
        "Content-Type": "multipart/form-data; boundary=x",
        "Cookie": f"{settings.CSRF_COOKIE_NAME}={'a' * 32}",
    }
    with serving(tmp_path / "data") as server:
        response = request(server, reverse("receive_character"), headers, b"")
    assert (response.status, "over the limit of 30 MB" in response.text) == (413, True)


def test_fields_and_files_in_a_form(table):
    def status(**data):
        return table.gm.post(table.url("invite"), data).status_code

    assert [status(a=[""] * n) for n in (1000, 1001)] == [200, 400]
    assert [status(a=[BytesIO(b"x") for _ in range(n)]) for n in (1, 2)] == [200, 400]


def test_pasted_text_counts_as_it_is_encoded(player):
    def status(size):
        body = b"pasted=".ljust(size, b"+")
        url = reverse("receive_campaign")
        return player.generic("POST", url, body, "application/x-www-form-urlencoded").status_code

    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    assert (status(most), status(most + 1)) == (422, 400)


@playing("roma")
def test_a_weapons_damage(table):
    def add(most):
        content = f"kind,name,most\nweapon,Ballista,{most}"
        return preview(table.gm, "library", content, table.campaign.public_id)

    accepted(add(100))
    assert "100" in refusal(add(101))


def test_workers():
    with pytest.raises(CommandError, match="from 1 to 64"):
        call_command("serve", workers=65)
