import pytest
from django.test import Client
from django.urls import reverse

from tests.campaigning import accepted, do, fresh, refusal, view
from tests.playing import act
from tests.web import choose, send


@pytest.fixture
def kept(table):
    table.run("build_in_campaign", start="duelist", whose="kept")
    accepted(do(table.gm, "finish", table.newest))
    return table.newest


def link(table, kept):
    accepted(do(table.gm, "offer_handover", kept))
    return reverse("take_over", args=[fresh(kept).handover])


def test_a_kept_character_is_in_the_party_and_on_a_budget(table, kept):
    assert kept.kept
    assert kept.in_the_party
    assert "0 left" in refusal(choose(table.gm, kept, "levels", "raise build.bought.melee"))


def test_a_double_click_keeps_one_character(table):
    for _ in range(2):
        table.run("build_in_campaign", key="same", whose="kept")
    assert table.campaign.characters.filter(role="player", owner=None).count() == 1


def test_a_player_cannot_build_a_kept_character(table):
    accepted(table.post(table.ann, "build_in_campaign", whose="kept"))
    assert table.newest.owner == table.anns_seat.user


def test_the_link_seats_a_guest_with_the_character_once(table, kept):
    url, guest = link(table, kept), Client()
    accepted(send(guest, url, name="Gil"))
    assert "Gil took over" in view(guest, "history", kept)
    assert fresh(kept).approved
    refusal(act(guest, kept, "gain", amount=5))
    assert send(table.ann, url).status_code == 404


def test_a_member_can_take_it_as_a_second_character(table, kept):
    accepted(send(table.ann, link(table, kept)))
    assert (fresh(kept).owner, table.campaign.members.count()) == (table.anns_seat.user, 3)


def test_a_revoked_link_gives_nothing(table, kept):
    url = link(table, kept)
    accepted(do(table.gm, "offer_handover", kept, revoke="yes"))
    assert send(table.ann, url).status_code == 404
    assert fresh(kept).kept


def test_a_gm_who_tries_the_link_can_offer_it_again(table, kept):
    accepted(send(table.gm, link(table, kept)))
    assert "Hand over by link" in view(table.gm, "sheet", kept)
    accepted(send(table.ann, link(table, kept)))
    assert fresh(kept).owner == table.anns_seat.user


def test_revoking_a_used_link_leaves_the_gm_their_character(table, kept):
    accepted(send(table.gm, link(table, kept)))
    accepted(do(table.gm, "offer_handover", kept, revoke="yes"))
    assert fresh(kept).owner == table.head.user
