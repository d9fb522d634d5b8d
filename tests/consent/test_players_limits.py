"""What an approved character's player cannot do alone."""

import pytest

from tabletop.services.together import awards
from tests.campaigning import accepted, do, every_game, fresh, playing, refusal, view
from tests.factories import PartyMemberFactory
from tests.playing import act, item_id, money, undo
from tests.web import choose, stored, words

GOOD_FOR_ANY_AWARD = {"amount": 1, "name": "Gift", "level": 1}


@every_game
def test_no_award_comes_from_the_player(table):
    for button in awards(table.campaign):
        answer = words(act(table.ann, table.hero, button.action, **GOOD_FOR_ANY_AWARD))
        assert "comes from the GM" in answer or "Sent to the GM" in answer, button.action
    assert fresh(table.hero).document == table.hero.document


@every_game
def test_a_player_cannot_undo_the_gms_changes(table):
    before = money(table.hero)
    for action in ("hurt", "gain"):
        accepted(act(table.gm, table.hero, action, amount=1))
        assert "Only the GM" in refusal(undo(table.ann, table.hero, table.last_entry))
    assert money(table.hero) == before + 1


def test_a_player_cannot_undo_damage_that_they_entered(table):
    accepted(act(table.ann, table.hero, "pool.state.damage", direction="down", amount=9))
    damage = table.last_entry
    assert "Only the GM can undo damage." in refusal(undo(table.ann, table.hero, damage))
    accepted(undo(table.gm, table.hero, damage))
    assert stored(table.hero).gauges[0].current == 125


def test_healing_by_hand_waits_for_consent_and_regaining_mana_does_not(table):
    accepted(act(table.gm, table.hero, "hurt", amount=9))
    accepted(act(table.ann, table.hero, "pool.state.damage", direction="up", amount=4))
    assert stored(table.hero).character.state.damage == 9
    accepted(do(table.gm, "consent", table.hero, table.hero.requests.get().public_id))
    assert stored(table.hero).character.state.damage == 5

    mage = PartyMemberFactory(seat=table.anns_seat, example="pyromancer")
    for direction in ("down", "up"):
        accepted(act(table.ann, mage, "pool.state.mana_spent", direction=direction))
    assert stored(mage).character.state.mana_spent == 0


@playing("roma")
def test_a_player_cannot_move_back_up_a_wound_track(table):
    accepted(act(table.ann, table.hero, "track.state.wounds", stage=2))
    assert "GM's call" in refusal(act(table.ann, table.hero, "track.state.wounds", stage=1))


@pytest.mark.parametrize(
    ("action", "answers"),
    [("add.club", {}), ("buy.club", {"price": 1}), ("sell.{}", {"price": 900}), ("more.{}", {})],
)
def test_gear_on_the_players_own_terms_waits_for_consent(table, action, answers):
    action = action.format(item_id(table.hero, "Katana"))
    for _ in range(2):
        assert "consent" in words(accepted(act(table.ann, table.hero, action, **answers)))
    assert fresh(table.hero).document == table.hero.document
    request = table.hero.requests.get()
    assert f"Hero asks for this change: “{request.text}”" in table.read(table.gm, "dashboard")
    accepted(do(table.gm, "consent", table.hero, request.public_id))
    assert fresh(table.hero).document != table.hero.document
    assert do(table.gm, "consent", table.hero, request.public_id).status_code == 404


def test_a_declined_request_tells_its_player_why_until_dismissed(table):
    accepted(act(table.ann, table.hero, "add.club"))
    request = table.hero.requests.get().public_id
    accepted(do(table.gm, "decline", table.hero, request, reason="No trees here"))
    assert "No trees here" in view(table.ann, "history", table.hero)
    assert "The GM declined “Added Club”. No trees here" in view(table.ann, "inventory", table.hero)
    assert "Waiting" not in table.read(table.gm, "dashboard")
    assert do(table.gm, "consent", table.hero, request).status_code == 404
    assert fresh(table.hero).document == table.hero.document
    accepted(do(table.ann, "dismiss_declined", table.hero))
    assert not table.hero.requests.exists()


def test_a_request_that_no_longer_works_is_refused_and_kept(table):
    accepted(act(table.ann, table.hero, "buy.club", price=80))
    accepted(act(table.ann, table.hero, "spend", amount=50))
    request = table.hero.requests.get()
    assert "you have 50" in refusal(do(table.gm, "consent", table.hero, request.public_id))
    assert table.hero.requests.get() == request


def agree(table):
    accepted(do(table.gm, "consent", table.hero, table.hero.requests.get().public_id))


@playing("soar")
def test_a_sub_profession_needs_consent(table):
    accepted(act(table.gm, table.hero, "level_up"))
    accepted(act(table.gm, table.hero, "points.pp", amount=12))
    accepted(choose(table.ann, table.hero, "profession", "add build.professions soldier"))
    assert len(stored(table.hero).character.build.professions) == 1
    agree(table)
    assert stored(table.hero).character.build.professions[1].name == "Soldier"


@playing("soar")
def test_retraining_needs_consent(table):
    accepted(act(table.gm, table.hero, "level_up"))
    accepted(act(table.ann, table.hero, "retrain", name="Juggle", stats=["agility", "cunning"]))
    assert stored(table.hero).character.build.skills[0].name == "Search"
    agree(table)
    [skill] = stored(table.hero).character.build.skills
    assert (skill.name, skill.stats) == ("Juggle", ["agility", "cunning"])


@playing("roma")
def test_a_player_cannot_become_a_non_human_alone(table):
    refusal(choose(table.ann, table.hero, "stats", "take build.non_human non_human"))
    assert not stored(table.hero).character.build.non_human
