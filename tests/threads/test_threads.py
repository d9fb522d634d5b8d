import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rulesets.core.errors import Refusal
from tabletop.errors import NotFound
from tabletop.services.threads import managing, reading
from tabletop.threads.models import Post
from tests.campaigning import accepted, playing, refusal
from tests.storytelling import Story


def texts(opened):
    return [each.post.text for each in opened.posts]


def fill(story, number):
    rows = (Post(thread=story.thread, kind="narrator", text=str(n)) for n in range(number))
    return Post.objects.bulk_create(rows)


def read_to(story, seat, post):
    reading.mark_read(seat.viewer, story.id, post.public_id)


def found(story, seat, words):
    return [each.post.text for each in reading.search(seat.viewer, story.id, words)[0]]


def test_two_people_who_start_the_first_get_the_same_one(table):
    went = [accepted(table.post(each, "start_first_thread")) for each in (table.gm, table.ann)]
    assert went[0]["HX-Redirect"] == went[1]["HX-Redirect"]
    assert table.campaign.threads.get().title == "The story"


def test_pinned_come_first_closed_last_and_the_rest_by_their_latest_post(table, story):
    pinned, closed, quiet = map(story.start, ("Pinned", "Closed", "Quiet"))
    for each in (closed, story.thread):
        story.say(table.head, "Rain", to_thread=each)
    story.configure(pinned, pinned=True)
    story.configure(closed, closed=True)
    story.say(table.bobs_seat, "Psst", to_thread=quiet, whisper=True)
    assert list(story.listed(table.anns_seat)) == ["Pinned", "The road", "Quiet", "Closed"]
    assert list(story.listed(table.bobs_seat)) == ["Pinned", "Quiet", "The road", "Closed"]


def test_a_closed_thread_takes_nothing_until_it_is_reopened(table, story):
    said, asked = story.say(table.anns_seat, "Hello"), story.ask(table.hero)
    story.configure(closed=True)
    for attempt in (
        lambda: story.say(table.anns_seat, "Again"),
        lambda: story.edit(table.anns_seat, said, "Again"),
        lambda: story.delete(table.anns_seat, said),
        lambda: story.answer(table.anns_seat, asked, table.hero),
    ):
        with pytest.raises(Refusal, match="closed"):
            attempt()
    story.configure(closed=False)
    assert story.say(table.anns_seat, "Again")


def test_someone_taken_out_of_a_thread_loses_it_and_their_page_is_told(table, story):
    aside = story.start("Aside", table.anns_seat, table.bobs_seat)
    said, before = story.say(table.anns_seat, "Hi", to_thread=aside), table.version(table.ann)
    story.configure(aside, readers=[table.bobs_seat.public_id])
    assert table.version(table.ann) != before
    assert list(story.listed(table.anns_seat)) == ["The road"]
    with pytest.raises(NotFound):
        story.seen(table.anns_seat, said)


def test_ticking_players_while_leaving_it_open_is_refused(table):
    ticked = {"title": "Aside", "open_to": "everyone", "readers": table.anns_seat.public_id}
    assert "left it open to everyone" in refusal(table.post(table.gm, "start_thread", **ticked))


def test_a_player_who_starts_a_private_thread_is_in_it(table, story):
    story.call(managing.start, table.anns_seat, {"title": "Mine", "open_to": "chosen"})
    assert story.listed(table.anns_seat)["Mine"].readers == ["ann"]
    assert "Mine" not in story.listed(table.bobs_seat)


def test_a_deleted_thread_comes_back_whole(table, story):
    story.say(table.anns_seat, "Hello")
    table.run("delete_thread", story.thread.public_id)
    assert (story.listed(table.anns_seat), found(story, table.head, "hello")) == ({}, [])
    table.run("restore_thread", story.thread.public_id)
    assert texts(story.open(table.anns_seat)) == ["Hello"]


@playing("soar")
def test_a_new_thread_belongs_to_the_current_scene(table):
    for depth, title in enumerate(["River", "Toll house", "Dusk"]):
        table.run("begin_division", depth, title=title)
    assert "Dusk" in Story(table).page(table.ann)


def test_the_unread_are_others_posts_that_one_may_see(table, story):
    ann, bob = table.anns_seat, table.bobs_seat
    first = story.say(bob, "One")
    story.say(ann, "Mine")
    story.say(bob, "Psst @Hero", whisper=True)
    story.delete(bob, story.say(bob, "Gone @ann"))
    listed = story.listed(ann)["The road"]
    assert (listed.unread, listed.mentioned) == (1, False)
    last = story.say(bob, "Two, @hero!")
    read_to(story, ann, first)
    listed, opened = story.listed(ann)["The road"], story.open(ann)
    assert (listed.unread, listed.mentioned) == (1, True)
    assert (opened.first_new, opened.new) == (last.public_id, 1)
    read_to(story, ann, last)
    read_to(story, ann, first)
    assert story.listed(ann)["The road"].unread == 0


def test_it_opens_just_before_the_first_unread_and_pages_both_ways(table, story):
    posts, ann = fill(story, 200), table.anns_seat
    read_to(story, ann, posts[99])
    opened = story.open(ann)
    assert texts(opened) == [str(n) for n in range(98, 148)]
    assert (opened.first_new, opened.new, opened.skips) == (posts[100].public_id, 100, False)
    assert texts(story.open(ann, opened.older))[0] == "73"
    assert texts(story.open(ann, opened.newer))[0] == "148"
    assert story.open(ann, opened.newer).skips
    assert texts(story.open(ann, "end")) == [str(n) for n in range(190, 200)]


def test_a_long_thread_is_opened_with_the_same_queries_and_rows(table, story):
    def work():
        read_to(story, table.anns_seat, story.thread.posts.last())
        with CaptureQueriesContext(connection) as queries:
            shown = story.open(table.anns_seat).posts
        return len(queries), len(shown)

    fill(story, 10)
    short = work()
    fill(story, 2_000)
    assert work() == short


def test_a_search_wants_every_word_in_any_case_or_accent(table, story):
    ann, bob = table.anns_seat, table.bobs_seat
    for text in ("The CAFÉ door", "A café", "100% sure"):
        story.say(bob, text)
    story.say(bob, "The cafe door, in secret", whisper=True)
    story.edit(bob, story.say(bob, "A cafe door"), "A window")
    assert found(story, ann, "door cafe") == ["The CAFÉ door"]
    assert found(story, ann, "%") == ["100% sure"]
    assert len(found(story, bob, "door cafe")) == 2
