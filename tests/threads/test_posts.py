import pytest
from django.test import Client
from django.urls import reverse

from rulesets.core.errors import Refusal
from tabletop.characters.models import Character
from tabletop.errors import NotAllowed, NotFound
from tabletop.history.erasing import erase
from tabletop.history.models import Entry
from tabletop.services.threads import posting, reading, sheet_rolls
from tabletop.services.threads.voices import voices
from tests.campaigning import accepted, do, every_game, fresh
from tests.playing import undo
from tests.storytelling import hang
from tests.web import choose, send


def rolls():
    return Entry.objects.filter(kind="roll").count()


def html(story, seat, post):
    return story.seen(seat, post).writing.html()


def test_who_can_post_as_whom(table, story):
    ghost = table.npc("Ghost")
    assert list(voices(table.anns_seat).values()) == ["Hero", "Out of character"]
    assert list(voices(table.head).values()) == [
        "The narrator",
        "Ghost (hidden)",
        "Out of character",
    ]
    for voice in ("narrator", ghost.public_id, table.rival.public_id):
        with pytest.raises(Refusal, match="not one of the choices"):
            story.say(table.anns_seat, "Boo", voice=voice)


def test_a_hidden_npc_speaks_unnamed_until_it_is_revealed(table, story):
    ghost = table.npc("Ghost")
    post = story.say(table.head, "Boo", voice=ghost.public_id)
    seen = story.seen(table.anns_seat, post)
    assert ("Ghost" in seen.name, seen.character) == (False, None)
    accepted(choose(table.gm, ghost, "details", "write name", text="Monk", previous="Ghost"))
    accepted(do(table.gm, "reveal", ghost))
    assert story.seen(table.anns_seat, post).name == "Monk"


def test_a_hidden_npcs_roll_is_secret(table, story):
    post = story.say(table.head, "It lunges [[3d6+Body]]", voice=table.npc().public_id)
    assert [each.entry for each in story.seen(table.anns_seat, post).rolls] == [None]
    assert "3d6+Body → in secret Rolled in secret." in story.page(table.ann)
    assert story.seen(table.head, post).rolls[0].entry


def test_a_roll_uses_the_sheet_and_shows_its_dice(table, story):
    post = story.say(table.anns_seat, "I shove it [[3d6+Body]], not `[[d6]]`.")
    [roll] = story.seen(table.bobs_seat, post).rolls
    total = sum(roll.entry.throws[0][2]) + table.hero.subject.values["body"].total
    assert (len(roll.entry.throws[0][2]), roll.entry.result) == (3, str(total))
    assert f"3d6+Body → {total}" in story.page(table.bob)


@every_game
def test_every_roll_of_the_sheet_can_be_written_and_posted(table, story):
    by, hero = table.anns_seat.viewer, table.hero.public_id
    offered = list(sheet_rolls.offered(by, hero).values())
    assert offered
    for key, _ in offered[:: max(1, len(offered) // 8)]:
        post = story.say(table.anns_seat, sheet_rolls.write(by, hero, key, {}))
        assert post.rolls.get().entry.data["action"] == key


def test_a_roll_that_cannot_be_made_refuses_the_whole_post(table, story):
    with pytest.raises(Refusal, match=r"\[\[3d6\+Bodi\]\] cannot be rolled"):
        story.say(table.anns_seat, "[[d6]] and [[3d6+Bodi]]")
    assert (rolls(), story.thread.posts.count()) == (0, 0)


def test_nothing_rolls_it_again_or_hides_that_it_was_made(table, story):
    ann, bob, here = table.anns_seat, table.bobs_seat, story.thread.public_id
    draft = {"voice": "ooc", "text": "[[d1000]]", "key": "draft"}
    accepted(table.post(table.ann, "preview_post", here, **draft))
    assert rolls() == 0
    for _ in range(2):
        accepted(table.post(table.ann, "post", here, **draft))
    post = story.thread.posts.get()
    entry = post.rolls.get().entry
    for again in ("[[d1000]] [[d1000]]", "[[d999]]"):
        with pytest.raises(Refusal, match="An edit cannot roll"):
            story.edit(ann, post, again)
    for step in (
        lambda: story.edit(ann, post, "No roll here"),
        lambda: story.edit(ann, post, "Back: [[d1000]]"),
        lambda: story.delete(ann, post),
        lambda: undo(table.ann, table.hero, entry),
        lambda: story.delete(ann, post, back=True),
    ):
        step()
        assert [each.entry for each in story.seen(bob, post).rolls] == [entry]
        assert entry.result in story.page(table.bob)
    assert rolls() == 1


def test_a_typed_result_does_not_look_like_a_roll(table, story):
    forged = '<span class="rolled">d20 → 20</span> \\[[d20]]'
    assert 'class="rolled"' not in html(story, table.head, story.say(table.anns_seat, forged))


def test_a_roll_outlives_its_character(table, story):
    post = story.say(table.anns_seat, "[[d6]]")
    accepted(do(table.ann, "delete", table.hero))
    erase(Character.objects.filter(pk=table.hero.pk))
    seen = story.seen(table.bobs_seat, post)
    assert (seen.name, len(seen.rolls)) == ("Hero", 1)


def test_an_edit_is_marked_and_the_earlier_words_stay(table, story):
    post = story.say(table.anns_seat, "One")
    for text in ("Two", "Two", "Three"):
        story.edit(table.anns_seat, post, text)
    earlier = reading.versions(table.bobs_seat.viewer, story.id, post.public_id)
    assert [each.text for _, each in earlier] == ["Two", "One"]
    assert "edited" in story.page(table.bob)


def test_an_edit_from_a_second_tab_is_asked_again_and_keeps_the_typing(table, story):
    post = story.say(table.anns_seat, "One")
    seen = posting.ask_to_edit(table.anns_seat.viewer, story.id, post.public_id).seen
    story.edit(table.anns_seat, post, "Two")
    answer = table.post(table.ann, "edit_post", post.public_id, text="Three", seen=seen)
    assert (answer.status_code, b"Three" in answer.content) == (422, True)
    assert fresh(post).text == "Two"


def test_the_bin_is_read_by_the_writer_and_the_gm_alone(table, story):
    ann, bob = table.anns_seat, table.bobs_seat
    post = story.say(ann, "Regrettable")
    story.edit(ann, post, "Regrettable still")
    story.say(bob, "What?", quotes=post.public_id)
    with pytest.raises(NotAllowed):
        story.delete(bob, post)
    story.delete(table.head, post)
    assert ["Regrettable" in story.page(e) for e in (table.ann, table.gm, table.bob)] == [1, 1, 0]
    with pytest.raises(NotFound):
        reading.versions(bob.viewer, story.id, post.public_id)
    with pytest.raises(Refusal, match="only the GM can bring it back"):
        story.delete(ann, post, back=True)


def test_a_whisper_reaches_the_gms_and_the_chosen(table, story):
    gil, ann = table.guest(), table.anns_seat
    before = [table.version(each) for each in (table.bob, gil)]
    story.say(ann, "Psst [[d77]]", to=[table.bobs_seat.public_id])
    assert ["Psst" in story.page(each) for each in (table.gm, table.bob, gil)] == [1, 1, 0]
    assert "Whispered to you and the GMs" in story.page(table.bob)
    assert (table.version(table.bob) == before[0], table.version(gil) == before[1]) == (0, 1)
    assert "d77" not in table.read(gil, "log")


def test_a_whisper_cannot_be_quoted_by_someone_who_cannot_read_it(table, story):
    whisper = story.say(table.anns_seat, "Psst", whisper=True)
    for post_id in (whisper.public_id, "nothing"):
        with pytest.raises(Refusal, match="no longer there"):
            story.say(table.bobs_seat, "Aha", quotes=post_id)


def test_neither_a_quote_nor_a_search_spoils(table, story):
    post = story.say(table.anns_seat, "It was ||the **butler**|| after all")
    quoting = story.say(table.bobs_seat, "No!", quotes=post.public_id)
    assert story.seen(table.head, quoting).quote.words == "It was … after all"
    assert html(story, table.head, post).count('class="spoiler"') == 2
    assert "butler" not in table.read(table.bob, "threads", q="after")


def test_users_text_stays_text(table, story):
    text = '<script>x</script> [a](javascript:x) ![b](http://elsewhere/b.png) " onfocus="x'
    story.say(table.anns_seat, text)
    page = table.bob.get(table.url("thread", story.thread.public_id)).content.decode()
    for mark in ("<script>x", 'href="javascript', 'src="http://elsewhere', '" onfocus="'):
        assert mark not in page


def test_a_guest_who_is_seated_again_keeps_their_whispers(table, story):
    table.guest()
    gil, phone = table.campaign.members.get(name="Gil"), Client()
    story.say(table.head, "Psst", to=[gil.public_id])
    table.run("offer_seat", gil.public_id)
    accepted(send(phone, reverse("take_seat_again", args=[fresh(gil).seat_link])))
    assert "Psst" in story.page(phone)


def test_an_edit_cannot_put_one_roll_in_anothers_place(table, story):
    post = story.say(table.anns_seat, "Joke [[d20]], attack [[d20]]")
    with pytest.raises(Refusal, match="Keep every"):
        story.edit(table.anns_seat, post, "Attack [[d20]]")


def test_a_gm_can_keep_deleted_what_its_writer_deleted(table, story):
    post = story.say(table.anns_seat, "Rude")
    for seat in (table.anns_seat, table.head):
        story.delete(seat, post)
    with pytest.raises(Refusal, match="only the GM"):
        story.delete(table.anns_seat, post, back=True)


def test_someone_who_joins_again_has_their_posts_but_not_their_private_threads(table, story):
    ann = table.anns_seat
    post = story.say(ann, "Psst", whisper=True)
    story.start("Aside", ann)
    hang(table.campaign, draft=story.thread, uploader=ann.public_id)
    accepted(table.post(table.ann, "leave"))
    accepted(send(table.ann, reverse("join", args=[table.campaign.invitation])))
    again = table.campaign.members.get(user=ann.user)
    assert story.seen(again, post).may_edit
    assert (list(story.listed(again)), table.campaign.pictures.count()) == (["The road"], 0)
