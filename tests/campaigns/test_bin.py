from django.urls import reverse

from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character
from tabletop.services import campaign_bin, live
from tests.campaigning import accepted, do, fresh, refusal, view
from tests.factories import CampaignFactory, MemberFactory
from tests.hosting.test_housekeeping import left_after
from tests.playing import act, money
from tests.transfer.archives import import_campaign, unzipped
from tests.web import history, words


def note_on(table, character, text):
    accepted(do(table.gm, "gm_notes", character, do="write gm_notes", text=text))


def listed(client):
    return words(client.get(reverse("campaigns")))


def test_only_its_head_can_delete_it_or_sees_it_in_the_bin(table):
    table.run("manage_member", table.anns_seat.public_id, role="gm")
    assert table.post(table.ann, "delete_campaign").status_code == 404
    for _ in range(2):
        table.run("delete_campaign", key="same")
    assert "Bring back" in listed(table.gm)
    assert "Salt Road" not in listed(table.ann)
    assert table.post(table.ann, "restore_campaign").status_code == 404
    assert live.changes_since({table.campaign.pk: None})[1] == {}


def test_players_keep_their_characters_and_can_play_them_at_once(table):
    note_on(table, table.hero, "Cursed")
    table.run("delete_campaign")
    assert history(table.hero)[-1] == "Deleted the campaign The Salt Road"
    accepted(act(table.ann, table.hero, "gain", amount=5))
    assert money(table.hero) == 105
    assert "Cursed" not in view(table.ann, "sheet", table.hero)


def test_it_comes_back_as_it_was_with_its_fight(table, bout):
    note_on(table, table.hero, "Cursed")
    fields = "campaign", "approval", "gm_notes", "document", "owner"
    before = list(Character.objects.order_by("pk").values_list(*fields))
    fight = table.campaign.encounters.get().state
    table.run("delete_campaign")
    for _ in range(2):
        table.run("restore_campaign", key="same")
    assert list(Character.objects.order_by("pk").values_list(*fields)) == before
    assert table.campaign.encounters.get().state == fight
    assert "Brought back the campaign" in table.read(table.ann, "log")
    assert table.campaign.history.filter(event="campaign_restored").count() == 1


def test_a_character_changed_meanwhile_needs_approval_and_one_that_moved_on_stays(table):
    note_on(table, table.rival, "A spy")
    table.run("delete_campaign")
    accepted(act(table.ann, table.hero, "gain", amount=5))
    other = MemberFactory(user=table.bobs_seat.user).campaign
    accepted(do(table.bob, "bring_to_campaign", other, character=table.rival.public_id))
    table.run("restore_campaign")
    assert (fresh(table.hero).campaign, fresh(table.hero).approval) == (table.campaign, "submitted")
    assert (fresh(table.rival).campaign, fresh(table.rival).gm_notes) == (other, "")
    assert table.campaign.journal.get(shared=False).text == "A spy"


def test_bringing_one_back_counts_against_the_limit(table, monkeypatch):
    monkeypatch.setattr("tabletop.services.campaigns.MAX_CAMPAIGNS", 1)
    table.run("delete_campaign")
    CampaignFactory(gm=table.head.user)
    assert "the limit" in refusal(table.post(table.gm, "restore_campaign"))


def test_erasing_it_leaves_only_the_players_characters(table, bout):
    table.run("delete_campaign")
    campaign_bin.empty(Campaign.objects.all())
    assert set(Character.objects.all()) == {table.hero, table.rival}
    assert "Deleted the campaign" in view(table.ann, "history", table.hero)


def test_it_is_erased_after_thirty_days(table):
    table.run("delete_campaign")
    for days, kept in ((29, True), (2, False)):
        left_after(days)
        assert Campaign.objects.exists() == kept


def test_a_request_that_was_waiting_waits_again(table):
    accepted(act(table.ann, table.hero, "add.knife"))
    table.run("delete_campaign")
    table.run("restore_campaign")
    accepted(do(table.gm, "consent", table.hero, table.hero.requests.get().public_id))
    assert "Knife" in view(table.ann, "inventory", table.hero)


def test_the_accounts_download_has_it_with_the_gms_notes(table, player):
    note_on(table, table.hero, "Cursed")
    table.run("delete_campaign")
    files = unzipped(table.gm.get(reverse("export_account")).content)
    [archive] = (content for name, content in files.items() if name.startswith("campaigns/"))
    page = import_campaign(player, archive).journal.get(shared=False)
    assert (page.title, page.text) == ("Notes on Hero", "Cursed")
