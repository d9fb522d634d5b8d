import json

import pytest
from django.urls import reverse
from django.utils import timezone

from rulesets.core.discovery import games
from tabletop.accounts.models import User
from tabletop.campaigns.models import Campaign
from tests.campaigning import accepted, do, fresh, view
from tests.factories import PASSWORD, CampaignFactory, CharacterFactory, UserFactory
from tests.fighting import brawl
from tests.playing import act, money
from tests.transfer.archives import import_campaign, lively, unzipped
from tests.transfer.helpers import download, import_character, row_counts
from tests.web import history, send, signed_in, words


def everything(client):
    return unzipped(client.get(reverse("export_account")).content)


def try_to_leave(client, **fates):
    return client.post(reverse("delete_account"), {"password": PASSWORD, **fates})


def leave(client, **fates):
    assert try_to_leave(client, **fates).status_code == 302


def test_a_gms_download_can_be_imported(table, player):
    own = CharacterFactory(owner=table.head.user, finished=True)
    about, character, campaign = everything(table.gm).values()
    assert json.loads(about)["username"] == "gwen"
    assert import_character(player, character).document == own.document
    assert import_campaign(player, campaign).name == table.campaign.name


def test_a_players_download_has_their_own_things_and_no_secrets(table):
    table.npc("Ogre")
    table.campaign.journal.create(author=table.anns_seat, title="My diary", shared=True)
    files = everything(table.ann)
    assert [name.partition("-")[0] for name in files] == ["account.json", "characters/hero"]
    assert b"My diary" in files["account.json"]
    assert b"Ogre" not in b"".join(files.values())


def test_a_wrong_password_deletes_nothing(table):
    before = row_counts()
    response = table.ann.post(reverse("delete_account"), {"password": "guess"})
    assert b"not your password" in response.content
    assert row_counts() == before


def test_a_leaving_gms_campaign_passes_on_whole(table):
    ogre = table.npc()
    accepted(act(table.gm, table.hero, "gain", amount=5))
    leave(table.gm, **{table.campaign.public_id: table.anns_seat.public_id})
    assert not User.objects.filter(username="gwen").exists()
    assert fresh(table.anns_seat).head
    assert (money(table.hero), fresh(ogre).campaign) == (105, table.campaign)
    assert "a former member" in table.read(table.ann, "log")
    assert "gwen" not in view(table.ann, "history", table.hero)


def test_a_player_can_leave_in_the_middle_of_a_fight(db):
    campaign, gm = lively(games()["gaia"])
    leaver, stayer = campaign.members.filter(role="player").order_by("pk")
    theirs = stayer.user.character_set.get()
    before = theirs.document, history(theirs)
    leave(signed_in(leaver.user))
    assert (fresh(theirs).document, history(theirs)) == before
    fight = campaign.encounters.get().public_id
    for client in (gm, signed_in(stayer.user)):
        for page in (("dashboard",), ("log",), ("encounter", fight)):
            assert campaign.name in view(client, page[0], campaign, *page[1:])
    accepted(do(gm, "end_encounter", campaign, fight))
    assert download(gm, "export_campaign", campaign)


def test_the_only_member_leaves_nothing_behind(owner, player):
    campaign = CampaignFactory(gm=owner)
    accepted(do(player, "add_npcs", campaign, start=campaign.game.examples[0].key, name="Ogre"))
    hero = CharacterFactory(owner=owner, finished=True)
    accepted(act(player, hero, "gain", amount=5))
    import_character(player, download(player, "export_character", hero))
    CampaignFactory(gm=owner, deleted=timezone.now())
    leave(player, **{campaign.public_id: "delete"})
    # A receipt is a random key and a time, and is nobody's.
    assert {model for model, rows in row_counts().items() if rows} == {"Receipt"}


def test_an_entry_shared_with_another_character_outlives_its_campaign(table):
    ids = [table.hero.public_id, table.rival.public_id]
    table.run("together", "gain", who=ids, amount=5)
    Campaign.objects.get().history.update(campaign=None, by_gm=False)
    before = history(table.rival)
    assert before
    leave(table.ann)
    assert history(table.rival) == before


def test_a_campaign_never_passes_by_itself_nor_to_a_guest(table):
    table.guest()
    guest, before = table.campaign.members.get(name="Gil"), row_counts()
    assert b" checked" not in table.gm.get(reverse("delete_account")).content
    assert "The Salt Road: choose one" in words(try_to_leave(table.gm))
    for heir in (guest, table.head):
        refused = try_to_leave(table.gm, **{table.campaign.public_id: heir.public_id})
        assert "not one of the choices" in words(refused)
    assert row_counts() == before


def test_a_gm_can_delete_the_campaign_with_the_account_and_players_keep_theirs(table):
    table.npc()
    leave(table.gm, **{table.campaign.public_id: "delete"})
    assert not Campaign.objects.exists()
    accepted(act(table.ann, table.hero, "gain", amount=5))
    assert "gwen" not in view(table.ann, "history", table.hero)


def test_a_leaving_players_character_leaves_the_gms_notes_behind(table):
    accepted(do(table.gm, "gm_notes", table.hero, do="write gm_notes", text="Cursed"))
    leave(table.ann)
    assert table.campaign.journal.get().text == "Cursed"


@pytest.mark.parametrize("parting", ["stays", "leaves", "is removed"])
def test_the_name_goes_from_all_that_the_site_wrote(table, parting):
    user = UserFactory(username="zelda")
    zelda = signed_in(user)
    table.run("build_in_campaign", start="duelist", whose="kept")
    accepted(do(table.gm, "offer_handover", table.newest))
    accepted(send(zelda, reverse("take_over", args=[table.newest.handover])))
    seat = user.member_set.get().public_id
    for role in ("gm", "player"):
        table.run("manage_member", seat, role=role)
    accepted(table.post(zelda, "begin_journal_page", title="Notes"))
    bout = brawl(table)
    accepted(bout.post(zelda, "narrate", narration="Rain."))
    bout.undo()
    if parting == "leaves":
        accepted(table.post(zelda, "leave"))
    elif parting == "is removed":
        table.run("manage_member", seat, role="remove")
    leave(zelda)
    archive = b"".join(unzipped(download(table.gm, "export_campaign", table.campaign)).values())
    assert b"A former member narrates" in archive
    assert b"zelda" not in archive
