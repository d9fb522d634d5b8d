from tests.campaigning import accepted, do, fresh, refusal, view
from tests.factories import MemberFactory, PartyMemberFactory
from tests.playing import act, money
from tests.web import address


def manage(table, client, seat, role):
    return table.post(client, "manage_member", seat.public_id, role=role)


def test_a_co_gm_sees_secrets_and_awards_until_demoted(table):
    ghost = table.npc()
    accepted(manage(table, table.gm, table.bobs_seat, "gm"))
    assert "Hidden NPC" in view(table.bob, "sheet", ghost)
    accepted(act(table.bob, table.hero, "gain", amount=5))
    accepted(manage(table, table.gm, table.bobs_seat, "player"))
    assert table.bob.get(address("sheet", ghost)).status_code == 404
    assert act(table.bob, table.hero, "gain", amount=5).status_code == 404
    assert money(table.hero) == 105


def test_a_co_gm_can_remove_players_but_not_appoint_or_remove_gms(table):
    accepted(manage(table, table.gm, table.bobs_seat, "gm"))
    for seat in (table.head, MemberFactory(campaign=table.campaign, role="gm")):
        assert manage(table, table.bob, seat, "remove").status_code == 404
    for role in ("gm", "head"):
        refusal(manage(table, table.bob, table.anns_seat, role))
    accepted(manage(table, table.bob, table.anns_seat, "remove"))
    assert not table.campaign.members.filter(name="ann").exists()


def test_a_guest_cannot_be_made_a_gm(table):
    table.guest()
    seat = table.campaign.members.get(name="Gil")
    refusal(manage(table, table.gm, seat, "gm"))
    assert fresh(seat).role == "player"


def test_a_member_of_another_campaign_cannot_be_managed(table):
    assert manage(table, table.gm, MemberFactory(), "remove").status_code == 404


def test_the_gm_can_leave_only_after_handing_over(table):
    assert "Hand the campaign over" in refusal(table.post(table.gm, "leave"))
    accepted(manage(table, table.gm, table.anns_seat, "head"))
    assert (fresh(table.anns_seat).role, fresh(table.head).role) == ("head", "gm")
    table.run("leave")
    assert table.gm.get(table.url("dashboard")).status_code == 404


def test_a_removed_member_keeps_every_character_and_the_gm_loses_them(table):
    binned = PartyMemberFactory(seat=table.anns_seat)
    accepted(do(table.ann, "delete", binned))
    accepted(do(table.gm, "gm_notes", table.hero, do="write gm_notes", text="Cursed"))
    accepted(act(table.ann, table.hero, "add.club"))
    accepted(manage(table, table.gm, table.anns_seat, "remove"))
    hero = fresh(table.hero)
    assert (hero.campaign, fresh(binned).campaign, hero.gm_notes) == (None, None, "")
    assert not hero.requests.exists()
    assert table.gm.get(address("sheet", hero)).status_code == 404
    accepted(act(table.ann, hero, "gain", amount=5))
    assert fresh(table.rival).approved


def test_removing_a_guest_takes_out_only_their_character(table):
    guest, npc = table.guest(), table.npc()
    accepted(table.post(guest, "build_in_campaign", start="duelist"))
    theirs = table.newest
    accepted(manage(table, table.gm, table.campaign.members.get(name="Gil"), "remove"))
    assert (fresh(theirs).campaign, fresh(npc).campaign) == (None, table.campaign)
    assert "Kaede" in view(guest, "sheet", theirs)
