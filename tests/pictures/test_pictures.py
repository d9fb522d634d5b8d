from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from PIL import Image

from tabletop.services import pictures
from tests.campaigning import accepted, refusal
from tests.storytelling import Story, a_jpeg, a_picture, hang
from tests.web import words


def sees(client, table, picture):
    return client.get(table.url("picture", picture.public_id)).status_code == 200


def who_sees(table, picture):
    return [name for name in ("gm", "ann", "bob") if sees(getattr(table, name), table, picture)]


def test_it_is_made_smaller_and_loses_its_metadata(table):
    exif = Image.Exif()
    exif[0x010F] = "A camera"
    Image.new("RGB", (3072, 1024)).save(content := BytesIO(), "PNG", exif=exif)
    table.run("add_banner", picture=SimpleUploadedFile("map.png", content.getvalue()))
    kept = table.campaign.pictures.get()
    assert (kept.width, kept.height, bytes(kept.jpeg)[:2]) == (1536, 512, b"\xff\xd8")
    assert b"A camera" not in bytes(kept.jpeg)


def test_a_picture_is_as_secret_as_its_post(table):
    story, ann = Story(table), table.anns_seat
    accepted(table.post(table.ann, "add_post_picture", story.thread.public_id, picture=a_picture()))
    picture = table.campaign.pictures.get()
    assert who_sees(table, picture) == ["ann"]
    post = story.say(ann, "", pictures=[picture.public_id])
    assert who_sees(table, picture) == ["gm", "ann", "bob"]
    story.delete(ann, post)
    assert who_sees(table, picture) == ["gm", "ann"]
    story.delete(ann, post, back=True)
    story.configure(open_to="chosen", readers=[table.bobs_seat.public_id])
    assert who_sees(table, picture) == ["gm", "bob"]


def test_a_picture_is_as_secret_as_its_entry(table):
    page = table.campaign.journal.create(title="Map")
    picture = hang(table.campaign, page=page)
    assert who_sees(table, picture) == ["gm"]
    table.run("show_journal_page", page.public_id, to=table.anns_seat.public_id)
    assert who_sees(table, picture) == ["gm", "ann"]
    table.run("file_journal_page", page.public_id, do="share")
    assert who_sees(table, picture) == ["gm", "ann", "bob"]
    table.run("file_journal_page", page.public_id, do="hide")
    assert who_sees(table, picture) == ["gm"]


@pytest.mark.parametrize(("limit", "most"), [("MAX_PICTURES", 1), ("MAX_PICTURE_BYTES", 1_000)])
def test_the_allowance_refuses_until_something_is_removed(table, monkeypatch, limit, most):
    monkeypatch.setattr(pictures, limit, most)
    page = table.campaign.journal.create(title="Map")
    first = hang(table.campaign, page=page)
    full = table.post(table.gm, "add_journal_picture", page.public_id, picture=a_picture())
    assert "A GM can remove some" in refusal(full)
    table.run("remove_picture", first.public_id)
    table.run("add_journal_picture", page.public_id, picture=a_picture())
    assert table.campaign.pictures.get() != first


def test_what_is_no_picture_is_refused_and_the_banner_stays(table):
    banner = hang(table.campaign, banner=True)
    refusal(table.post(table.gm, "add_banner", picture=SimpleUploadedFile("a.jpg", b"words")))
    assert table.campaign.pictures.get(deleted=None) == banner


def test_the_invitation_shows_the_pitch_for_as_long_as_it_works(table):
    table.run("write_pitch", pitch="Salt and **iron**", build_notes="No mages")
    hang(table.campaign, banner=True)
    page, banner = (
        reverse(name, args=[table.campaign.invitation]) for name in ("invitation", "invited_banner")
    )
    assert "Salt and iron What to build No mages" in words(answer := Client().get(page))
    assert banner.encode() in answer.content
    assert Client().get(banner).content == a_jpeg()
    table.run("invite", revoke="yes")
    assert Client().get(banner).status_code == 404
