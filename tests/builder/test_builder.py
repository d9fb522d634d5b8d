import pytest
from django.urls import reverse

from tabletop.characters.models import Character
from tests.factories import CharacterFactory
from tests.rulesets.helpers import every_game
from tests.web import address, choose, history, send, stored, words


@pytest.fixture
def magi(owner, player):
    character = CharacterFactory(owner=owner)
    choose(player, character, "class", "take build.class magi")
    return character


@every_game
def test_every_step_draws_for_a_draft_and_for_a_finished_character(game, owner, player):
    for finished in (False, True):
        character = CharacterFactory(owner=owner, system=game.slug, finished=finished)
        for step in character.subject.steps.values():
            assert step.intro in words(player.get(address("builder", character, step.key)))
        review = words(player.get(address("builder", character, "review")))
        assert ("is legal" in review) == finished


@every_game
def test_each_way_to_start(game, db, client):
    ways = {"": "unfinished", "surprise": "legal"} | {each.key: "legal" for each in game.examples}
    for way, status in ways.items():
        response = client.post(reverse("start", args=[game.slug]), {"start": way}, follow=True)
        assert response.status_code == 200
        assert Character.objects.latest("id").subject.audit.status == status
    assert client.post(reverse("start", args=[game.slug]), {"start": "nobody"}).status_code == 404


def test_a_double_click_starts_one_character(player):
    for _ in range(2):
        send(player, reverse("start", args=["roma"]), key="same")
    assert Character.objects.count() == 1


def test_the_number_of_characters_is_limited(owner, player, monkeypatch):
    monkeypatch.setattr("tabletop.characters.room.MAX_CHARACTERS", 1)
    CharacterFactory(owner=owner)
    assert "which is the limit" in words(send(player, reverse("start", args=["roma"])))


def test_a_click_is_saved_and_answered_with_the_new_budget(player, magi):
    response = choose(player, magi, "levels", "raise build.bought.mind")
    assert "22 of 25 left" in words(response)
    assert b"<html" not in response.content
    assert stored(magi).values["mind"].total == 6


def test_a_retried_click_counts_once(player, magi):
    for key in ("first", "first", "second"):
        choose(player, magi, "levels", "raise build.bought.athletics", key=key)
    assert stored(magi).character.build.bought == {"athletics": 2}


@pytest.mark.parametrize(
    ("step", "do", "reason"),
    [
        ("magic", "take build.spells element_form", "needs Mind 10; you have 5"),
        ("levels", "lower build.bought.mind", "cannot be sold back"),
        ("levels", "raise awards.points", "no longer there"),
        ("levels", "write build.bought.mind", "no longer there"),
        ("magic", "take build.spells wish", "no longer there"),
        ("levels", "set build.bought.mind 40", "no longer there"),
    ],
)
def test_a_forged_click_is_refused_with_the_reason(player, magi, step, do, reason):
    before = stored(magi).character
    response = choose(player, magi, step, do)
    assert response.status_code == 422
    assert reason in words(response)
    assert stored(magi).character == before


def test_an_undermined_choice_is_kept_and_flagged_and_blocks_finishing(owner, player):
    character = CharacterFactory(owner=owner, example="pyromancer")
    for _ in range(2):
        response = choose(player, character, "levels", "lower build.bought.mind")
    assert "Spell slots: 3 spent, but there are only 2" in words(response)
    assert len(stored(character).character.build.spells) == 3
    assert send(player, address("finish", character)).status_code == 422
    assert not stored(character).character.finished


def test_surprise_keeps_what_is_chosen_and_the_result_can_be_finished(player, magi):
    send(player, address("surprise", magi))
    response = send(player, address("finish", magi))
    assert response["HX-Redirect"] == address("sheet", magi)
    assert stored(magi).character.committed.class_ == "magi"


def test_two_tabs_writing_one_text_keep_both(player, magi):
    choose(player, magi, "details", "write notes", text="From the phone", previous="")
    response = choose(player, magi, "details", "write notes", text="From the desk", previous="")
    assert "Both versions are kept" in words(response)
    assert stored(magi).character.notes == "From the phone\n\nFrom the desk"


def test_typing_a_name_is_one_entry_in_the_history(player, magi):
    for previous, text in [("", "Ys"), ("Ys", "Ysol"), ("Ysol", "Ysolde")]:
        choose(player, magi, "details", "write name", text=text, previous=previous)
    assert history(magi) == ["Class: chose Magi", "Name: “Ysolde”"]


def test_text_past_the_limit_is_refused(player, magi):
    response = choose(player, magi, "details", "write name", text="x" * 201)
    assert "can hold 200 characters" in words(response)
    assert stored(magi).character.name == ""
