from random import Random

import pytest

from rulesets.core.builder.clicking import GONE, Click, apply
from rulesets.core.builder.creation import finish, surprise
from rulesets.core.errors import Refusal
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import budget, click, draft, outcome, refusal, wearing


@pytest.mark.parametrize(
    "forged",
    [
        Click("levels", "raise", "awards.points"),
        Click("levels", "raise", "build.bought.luck"),
        Click("levels", "write", "build.bought.body", "99"),
        Click("levels", "explode", "build.bought.body"),
        Click("levels", "raise", ""),
        Click("class", "raise", "build.bought.body"),
        Click("class", "take", "build.class", "dragon"),
        Click("weapons", "take", "build.starting_weapon", "rocket_launcher"),
        Click("nowhere", "raise", "build.bought.body"),
        Click("details", "write", "committed", "{}"),
    ],
)
def test_what_the_step_does_not_offer_is_refused(forged):
    hero = gaia()
    with pytest.raises(Refusal, match=GONE):
        apply(hero, forged)


def test_a_forged_idea_is_refused():
    assert refusal(draft("srpg"), "add", "build.abilities", "omnipotence") == GONE


def test_a_click_says_what_it_did_and_leaves_the_original_alone():
    hero = gaia()
    done = outcome(hero, "raise", "build.bought.melee")
    assert (done.told.text, done.told.price) == ("Raised Melee from 1 to 2", "2 points")
    assert (hero.character.build.bought, done.subject.character.build.bought) == ({}, {"melee": 1})


def test_an_old_tab_finds_its_row_and_removes_it_once():
    hero = click(draft("srpg"), "add", "build.abilities", times=3)
    first, second, third = (row.id for row in hero.character.build.abilities)
    hero = click(hero, "remove", "build.abilities", second, times=2)
    assert [row.id for row in hero.character.build.abilities] == [first, third]


@pytest.mark.parametrize(("path", "both"), [("name", "Ann / Bea"), ("notes", "Ann\n\nBea")])
def test_a_conflict_of_texts_keeps_both(path, both):
    done = outcome(click(draft("gaia"), "write", path, "Ann"), "write", path, "Bea", "")
    assert getattr(done.subject.character, path) == both
    assert "Both versions are kept" in done.told.notice


@pytest.mark.parametrize(
    ("text", "previous"), [("Bea", "Tester"), ("", "Tester"), ("Tester", ""), ("Tester II", "")]
)
def test_replacing_retrying_and_typing_on_are_no_conflict(text, previous):
    done = outcome(gaia(), "write", "name", text, previous)
    assert (done.subject.character.name, done.told.notice) == (text, "")


@pytest.mark.parametrize(("text", "reason"), [("x" * 201, "200 characters"), ("\0", "not allowed")])
def test_text_that_cannot_be_stored_is_refused(text, reason):
    assert reason in refusal(draft("gaia"), "write", "name", text)


@pytest.mark.parametrize("build", [{"bought": {"melee": 13}}, {"starting_weapon": ""}])
def test_only_a_legal_draft_finishes(build):
    with pytest.raises(Refusal, match="Not ready yet"):
        finish(gaia(**build))


def test_surprise_does_not_paper_over_a_broken_rule():
    with pytest.raises(Refusal, match="fix this first"):
        surprise(gaia(bought={"melee": 13}), Random(1))


def test_what_is_committed_is_the_floor():
    hero = finish(gaia(bought={"melee": 1}, skills=["aim"])).subject
    hero = click(click(hero, "raise", "build.bought.melee"), "lower", "build.bought.melee")
    assert budget(hero, "points") == (4, 25)
    assert "committed" in refusal(hero, "lower", "build.bought.melee")
    assert "committed" in refusal(hero, "drop", "build.skills", "aim")
    assert "cannot be changed" in refusal(hero, "take", "build.class", "magi")


def test_a_finished_character_cannot_be_undermined():
    hero = finish(gaia(items=wearing("katana"), skills=["aim", "sprint"])).subject
    hero = click(click(hero, "raise", "build.bought.body"), "take", "build.skills", "steady_hand")
    assert "would break a rule" in refusal(hero, "lower", "build.bought.body")
