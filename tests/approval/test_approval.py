import pytest

from tests.campaigning import accepted, do, every_game, fresh, playing, refusal, view
from tests.factories import CharacterFactory, PartyMemberFactory
from tests.playing import act, money, undo
from tests.web import address, choose, stored


@pytest.fixture
def submitted(table):
    return PartyMemberFactory(seat=table.anns_seat, name="Second", approval="submitted")


@every_game
def test_a_character_built_inside_waits_for_approval(table):
    accepted(table.post(table.ann, "build_in_campaign", start="surprise"))
    made = table.newest
    assert (made.campaign, made.approval) == (table.campaign, "building")
    accepted(do(table.ann, "finish", made))
    assert "Waiting for approval" in table.read(table.gm, "dashboard")
    assert "Legal" in view(table.gm, "review", made)
    accepted(do(table.gm, "review", made, verdict="approved"))
    assert fresh(made).in_the_party
    assert "Waiting for approval" not in table.read(table.gm, "dashboard")


def test_the_gm_sees_the_awards_and_gear_of_a_submitted_character(table):
    own = CharacterFactory(owner=table.anns_seat.user, finished=True)
    accepted(act(table.ann, own, "points", amount=7))
    accepted(act(table.ann, own, "gain", amount=900))
    accepted(act(table.ann, own, "custom.item", name="Crown"))
    accepted(table.post(table.ann, "bring_to_campaign", character=own.public_id))
    assert fresh(own).approval == "submitted"
    shown = view(table.gm, "review", own)
    for each in ("Legal", "Points +7", "Gained 900 gold", "Crown (custom)", "Katana"):
        assert each in shown


def test_returning_needs_a_comment_and_makes_it_a_draft(table, submitted):
    assert "Say what" in refusal(do(table.gm, "review", submitted, verdict="returned"))
    accepted(do(table.gm, "review", submitted, verdict="returned", comment="Less Melee"))
    assert "Less Melee" in view(table.ann, "sheet", submitted)
    accepted(choose(table.ann, submitted, "levels", "lower build.bought.melee"))
    accepted(do(table.ann, "finish", submitted))
    assert fresh(submitted).approval == "submitted"
    assert [each.name for each in stored(submitted).load] == ["Katana", "Rough Leather"]


def test_an_illegal_character_is_approved_only_with_a_waiver(table, submitted):
    table.run("save_house_rules", starting_points=20)
    assert "Waive it" in refusal(do(table.gm, "review", submitted, verdict="approved"))
    accepted(act(table.gm, submitted, "waive", reason="A veteran"))
    accepted(do(table.gm, "review", submitted, verdict="approved"))
    assert fresh(submitted).approved


@playing("roma")
def test_approval_says_what_it_consents_to(table):
    accepted(table.post(table.ann, "build_in_campaign", start="murmillo"))
    accepted(choose(table.ann, table.newest, "stats", "take build.non_human non_human"))
    accepted(do(table.ann, "finish", table.newest))
    assert "consent to Being a non-human" in view(table.gm, "review", table.newest)


def test_what_was_approved_cannot_be_undone_by_the_player(table, submitted):
    accepted(act(table.ann, submitted, "gain", amount=50))
    accepted(act(table.ann, submitted, "spend", amount=50))
    spending = table.last_entry
    accepted(do(table.gm, "review", submitted, verdict="approved"))
    assert "approved the character since" in refusal(undo(table.ann, submitted, spending))
    assert money(submitted) == 0


def test_leaving_and_coming_back_needs_approval_again(table):
    accepted(do(table.ann, "withdraw", table.hero))
    accepted(act(table.ann, table.hero, "gain", amount=500))
    accepted(table.post(table.ann, "bring_to_campaign", character=table.hero.public_id))
    assert fresh(table.hero).approval == "submitted"
    assert table.bob.get(address("sheet", table.hero)).status_code == 404
