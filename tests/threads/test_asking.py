import pytest
from django.urls import reverse

from rulesets.core.errors import Refusal
from tabletop.errors import NotFound, Stale
from tabletop.services import reminders
from tabletop.services.threads import asking
from tests.campaigning import accepted, every_game, playing
from tests.factories import PartyMemberFactory
from tests.web import send


def rows(story, seat, post):
    return [(e.written, e.rolled, bool(e.entry), bool(e.due)) for e in story.seen(seat, post).rolls]


def waiting(seat):
    return [each.text for each in reminders.waiting_for(seat.viewer)]


@every_game
def test_each_answers_in_one_tap_and_the_gm_rolls_for_the_rest(table, story):
    ann, post = table.anns_seat, story.ask(table.hero, table.rival)
    assert rows(story, ann, post) == [("Hero", 0, 0, 1), ("Rival", 0, 0, 0)]
    assert "% to succeed" in story.page(table.ann)
    assert "Hero is asked to roll" in waiting(ann)[0]
    accepted(table.post(table.ann, "answer_roll_now", post.public_id, table.hero.public_id))
    assert rows(story, table.head, post) == [("Hero", 1, 1, 0), ("Rival", 0, 0, 1)]
    assert not waiting(ann)
    first = post.rolls.get(character=table.hero).entry
    table.run("roll_the_rest", post.public_id)
    assert rows(story, ann, post) == [("Hero", 1, 1, 0), ("Rival", 1, 1, 0)]
    assert post.rolls.get(character=table.hero).entry == first


def test_it_is_rolled_once_and_not_by_another_player(table, story):
    post = story.ask(table.hero)
    with pytest.raises(NotFound):
        story.answer(table.bobs_seat, post, table.hero)
    story.answer(table.head, post, table.hero)
    with pytest.raises(Stale, match="Hero has already rolled"):
        story.answer(table.anns_seat, post, table.hero)


def test_the_difficulty_is_the_gms(table, story):
    post = story.ask(table.hero, test="body", against=99)
    with pytest.raises(Refusal, match="nothing here asks for it"):
        story.answer(table.anns_seat, post, table.hero, against=1)
    story.answer(table.anns_seat, post, table.hero, faces=(3, 3, 3))
    assert "Body, difficulty 99" in story.page(table.bob)
    assert "fails" in story.page(table.bob)


def test_in_private_each_sees_only_their_own(table, story):
    post = story.ask(table.hero, table.rival, secrecy="private")
    before = table.version(table.ann)
    story.answer(table.bobs_seat, post, table.rival)
    assert table.version(table.ann) == before
    assert rows(story, table.anns_seat, post) == [("Hero", 0, 0, 1)]
    assert rows(story, table.bobs_seat, post) == [("Rival", 1, 1, 0)]
    assert "bob" not in story.seen(table.anns_seat, post).whispered_to


def test_a_blind_roll_is_the_gms_to_see_and_cannot_be_typed(table, story):
    ann, post = table.anns_seat, story.ask(table.hero, secrecy="blind")
    with pytest.raises(Refusal, match="cannot be typed in"):
        story.answer(ann, post, table.hero, faces=(6, 6, 6))
    story.answer(ann, post, table.hero)
    assert rows(story, ann, post) == [("Hero", 1, 0, 0)]
    assert rows(story, table.head, post) == [("Hero", 1, 1, 0)]
    assert post.rolls.get().entry.text not in table.read(table.ann, "log")


def test_a_withdrawn_request_keeps_what_was_rolled(table, story):
    post = story.ask(table.hero, table.rival)
    story.answer(table.anns_seat, post, table.hero)
    story.delete(table.head, post)
    assert rows(story, table.bobs_seat, post) == [("Hero", 1, 1, 0)]
    assert not waiting(table.bobs_seat)
    with pytest.raises(Stale, match="withdrawn"):
        story.answer(table.bobs_seat, post, table.rival)


@playing("soar")
def test_only_those_in_a_private_thread_can_be_asked(table, story):
    aside = story.start("Aside", table.anns_seat)
    inputs = asking.ask_to_ask(table.head.viewer, story.id, aside.public_id).inputs
    assert [list(e.options.values()) for e in inputs if e.key == "who"] == [["Hero"]]


@playing("roma")
def test_another_test_cannot_be_given_in_its_place(table, story):
    post = story.ask(table.hero, test="strength")
    with pytest.raises(Refusal, match="nothing here asks for it"):
        story.answer(table.anns_seat, post, table.hero, stat="charisma")
    story.answer(table.anns_seat, post, table.hero)
    assert post.rolls.get().entry.text.startswith("Strength")


def test_a_request_follows_a_character_that_is_handed_over(table, story):
    kept = PartyMemberFactory(seat=table.head, owner=None, handover="token", name="Kept")
    post = story.ask(kept, secrecy="private")
    accepted(send(table.bob, reverse("take_over", args=["token"])))
    assert rows(story, table.bobs_seat, post) == [("Kept", 0, 0, 1)]
    assert "Kept is asked" in waiting(table.bobs_seat)[0]
