"""Fights, awards and gifts in a thread."""

import pytest

from rulesets.core.errors import Refusal
from tabletop.services.threads import reading
from tests.campaigning import accepted, do, refusal
from tests.fighting import SURE, Bout
from tests.playing import undo


def told(story, seat):
    posts = reversed(reading.latest(seat.viewer, story.id, story.thread.public_id)[0])
    return [each.call.entry.text if each.call else each.post.text for each in posts]


def place(bout, story):
    bout.run("configure_encounter", name="Ambush", thread=story.thread.public_id)


def test_calls_come_between_the_posts_in_order_and_go_with_an_undo(table, story, bout):
    place(bout, story)
    place(bout, story)
    before = told(story, table.bobs_seat)
    assert len(before) == len(set(before)) > 0
    story.say(table.anns_seat, "I charge")
    accepted(bout.attack(table.ann, table.hero, bout.ogre, faces=SURE))
    blow = bout.last_step.text
    story.say(table.head, "It reels")
    assert told(story, table.bobs_seat) == [*before, "I charge", blow, "It reels"]
    bout.undo()
    assert told(story, table.bobs_seat) == [*before, "I charge", "It reels"]


def test_a_turn_is_offered_in_the_thread_to_its_player(table, story, bout):
    place(bout, story)
    assert "Attack Ogre" in story.page(table.ann)
    assert "Waiting for Hero" in story.page(table.bob)


def test_a_prepared_fight_shows_nothing_until_it_starts(table, story):
    before = table.version(table.ann), story.page(table.ann)
    bout = Bout(table, [table.hero], [table.npc("Ghost")])
    place(bout, story)
    assert story.page(table.ann) == before[1]
    assert table.version(table.ann) == before[0]
    bout.start()
    assert "Round 1" in story.page(table.ann)
    assert "Ghost" not in story.page(table.ann)


def test_a_thread_has_one_open_fight(table, story, bout):
    place(bout, story)
    second = Bout(table, [table.hero], [bout.ogre], "Second")
    refused = second.post(table.gm, "configure_encounter", name="2", thread=story.thread.public_id)
    assert "Ambush is in that thread" in refusal(refused)


def test_an_award_is_announced_without_its_npcs_and_goes_with_an_undo(table, story):
    who = [each.public_id for each in (table.hero, table.npc("Ghost"))]
    table.run(
        "together", "gain", amount=7, who=who, reason="Wages", announce=story.thread.public_id
    )
    page = story.page(table.bob)
    assert ("Hero:" in page, "Wages" in page, "Ghost" in page) == (True, True, False)
    accepted(undo(table.gm, table.hero, table.last_entry))
    assert "Wages" not in story.page(table.bob)


def test_a_gift_is_announced_only_if_asked(table, story):
    gift = {"to": table.rival.public_id, "amount": 3}
    accepted(do(table.ann, "give", table.hero, "money", **gift))
    assert not story.thread.posts.exists()
    accepted(do(table.ann, "give", table.hero, "money", announce=story.thread.public_id, **gift))
    assert "Rival" in story.page(table.gm)
    assert story.thread.posts.get().kind == "news"


def test_a_thread_is_not_closed_on_a_fight(table, story, bout):
    place(bout, story)
    with pytest.raises(Refusal, match="Ambush is in this thread"):
        story.configure(closed=True)
