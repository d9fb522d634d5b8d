from io import BytesIO

import pytest
from pypdf import PdfReader

from tabletop.services import book
from tests.printing.helpers import words_in
from tests.storytelling import Story, hang
from tests.transfer.helpers import download, paint


@pytest.fixture
def story(table):
    story = Story(table)
    story.say(table.anns_seat, "I **shove** it [[3d6]]. #let x = 1 [b]no[/b]")
    story.say(table.bobs_seat, "Psst", whisper=True)
    story.say(table.bobs_seat, "Elsewhere", to_thread=story.start("Aside", table.bobs_seat))
    table.campaign.journal.create(title="Plan", text="Ambush")
    return story


def pdf(client, table, volume=1, **query):
    return client.get(table.url("book_pdf", volume), query).content


def test_the_book_has_portraits_pictures_and_rolls(table, story):
    paint(table.hero)
    post = story.thread.posts.first()
    hang(table.campaign, post=post, caption="The door")
    content = pdf(table.ann, table)
    for part in ("theroad", "#letx=1", "thedoor", f"→{post.rolls.get().entry.result}"):
        assert part in words_in(content)
    assert sum(len(page.images) for page in PdfReader(BytesIO(content)).pages) == 2


def test_it_holds_only_what_its_reader_may_see(table, story):
    def secrets(client, **query):
        forms = [
            download(client, r, table.campaign, **query) for r in ("book_markdown", "book_bbcode")
        ]
        texts = [words_in(pdf(client, table, **query)), *(e.decode().casefold() for e in forms)]
        [found] = {tuple(w for w in ("psst", "elsewhere", "ambush") if w in e) for e in texts}
        return found

    assert secrets(table.gm) == ("psst", "elsewhere", "ambush")
    assert secrets(table.bob) == ("psst", "elsewhere")
    assert secrets(table.ann) == secrets(table.gm, public=1) == ()


def test_markdown_becomes_bbcode_and_typed_tags_stay_text(table, story):
    text = download(
        table.ann, "book_bbcode", table.campaign, thread=story.thread.public_id
    ).decode()
    assert ("[b]shove[/b]" in text, "[b]no[/b]" in text) == (True, False)


def test_a_long_story_comes_in_volumes_that_leave_nothing_out(table, story, monkeypatch):
    monkeypatch.setattr(book, "POSTS_A_VOLUME", 2)
    assert "Volume 2" in table.read(table.gm, "book")
    first, second = (words_in(pdf(table.gm, table, volume)) for volume in (1, 2))
    assert [each in first for each in ("shove", "psst", "elsewhere", "ambush")] == [1, 1, 0, 0]
    assert [each in second for each in ("shove", "psst", "elsewhere", "ambush")] == [0, 0, 1, 1]
    assert table.gm.get(table.url("book_pdf", 3)).status_code == 404
