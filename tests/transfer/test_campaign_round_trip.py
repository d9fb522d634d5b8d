import json
from functools import partial
from random import Random

from django.test import Client
from django.urls import reverse

from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character, ConsentRequest
from tabletop.characters.portraits import jpeg_of
from tests.campaigning import accepted, do, fresh, view
from tests.fighting import brawl
from tests.playing import act, money
from tests.rulesets.helpers import every_game
from tests.transfer.archives import import_campaign, lively, trade_blows
from tests.transfer.helpers import confirmation, download, paint, past, preview, row_counts, told
from tests.web import address, send


def contents(campaign):
    characters = list(campaign.characters.order_by("pk"))
    fights = [
        (each.name, each.phase, each.state, list(each.calls.order_by("pk").values("lines", "cast")))
        for each in campaign.encounters.order_by("pk")
    ]
    fought = json.dumps(fights, sort_keys=False)
    for place, each in enumerate(characters):
        fought = fought.replace(each.public_id, str(place))
    return {
        "sheets": [(each.document, each.subject.sheet, jpeg_of(each)) for each in characters],
        "places": [(c.role, c.approval, c.hidden, c.gm_notes, c.comment) for c in characters],
        "histories": [past(each) for each in characters],
        "journal": list(
            campaign.journal.order_by("pk").values("title", "text", "shared", "author_name")
        ),
        "story": [(str(each), each.closed) for each in campaign.story.order_by("pk")],
        "library": list(campaign.entries()),
        "fights": json.loads(fought),
    }


def log(campaign):
    return [(each.text, each.audience, told(each)) for each in campaign.history.order_by("pk")]


@every_game
def test_a_campaign_comes_back_the_same_with_its_secrets_kept(game, player, monkeypatch):
    monkeypatch.setattr("tabletop.services.dice.SystemRandom", partial(Random, 1))
    campaign, gm = lively(game)
    trade_blows(gm, campaign)
    accepted(do(gm, "add_to_library", campaign, "item", name="Moon gift", price=3))
    paint(campaign.characters.filter(role="player").first())
    campaign.characters.filter(role="player").update(gm_notes="A traitor")
    copy = import_campaign(player, download(gm, "export_campaign", campaign))
    there, here = contents(fresh(campaign)), contents(copy)
    for each in (there, here):
        each["places"] = [place[:-1] for place in each["places"]]
    for part in there:
        assert here[part] == there[part], part
    assert log(copy)[:-1] == log(campaign)

    hero, guest = copy.characters.filter(role="player").first(), Client()
    assert hero.handover in player.get(address("hand_back", copy)).content.decode()
    accepted(send(guest, reverse("take_over", args=[hero.handover]), name="Gil"))
    assert fresh(hero).in_the_party
    assert not fresh(hero).kept
    fight = copy.encounters.get()
    pages = [("dashboard", copy), ("log", copy), ("journal", copy), ("sheet", hero)]
    pages += [("history", hero), ("encounter", copy, fight.public_id)]
    seen, known = (" ".join(view(who, *page) for page in pages) for who in (guest, player))
    hidden = copy.characters.filter(hidden=True).first()
    for secret in ("hiding in the cellar", "A traitor", "Moon gift", str(hidden)):
        assert secret in known
        assert secret not in seen

    last = fight.calls.latest("pk")
    assert do(player, "undo_call", copy, fight.public_id, last.entry.public_id).status_code == 422
    trade_blows(player, copy)
    assert contents(fresh(campaign))["sheets"] == there["sheets"]


def test_a_preview_stores_nothing_and_a_double_click_imports_once(table, player):
    content, before = download(table.gm, "export_campaign", table.campaign), row_counts()
    confirm = confirmation(preview(player, "campaign", content))
    assert row_counts() == before
    for _ in range(2):
        accepted(preview(player, "campaign", content, confirm=confirm, key="same"))
    assert Campaign.objects.count() == 2


def test_an_imported_campaign_can_move_on_again(table, player):
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    again = import_campaign(player, download(player, "export_campaign", copy))
    assert contents(again) == contents(copy)
    assert "Hero · ann" in view(player, "hand_back", again)


def test_an_attack_that_waits_for_its_defender_goes_on_after_the_move(table, player):
    bout = brawl(table)
    accepted(bout.post(table.ann, "prefer_defense", table.hero, preference="ask"))
    bout.strike(bout.ogre, table.hero, faces="4 4 4")
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    encounter, hero = copy.encounters.get(), copy.characters.get(document__name="Hero")
    answer = {"needs": encounter.fight.pending.needs, "defense": "dodge", "faces": "5 5 5"}
    accepted(do(player, "answer_attack", copy, encounter.public_id, hero.public_id, **answer))
    # 12 + 9 against 15 + 1.
    assert "Ogre hits Hero" in view(player, "encounter", copy, encounter.public_id)
    assert bout.fight.pending


def test_a_review_does_not_change_whose_character_it_was(table, player):
    Character.objects.filter(pk=table.hero.pk).update(approval="submitted")
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    hero = copy.characters.get(approval="submitted")
    accepted(do(player, "review", hero, verdict="approved", comment="Nice build"))
    assert "Hero · ann" in view(player, "hand_back", copy)


def test_a_request_that_was_waiting_can_be_agreed_to_after_the_move(table, player):
    accepted(act(table.ann, table.hero, "buy.club", price=5))
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    asked = ConsentRequest.objects.get(character__campaign=copy)
    assert money(asked.character) == 100
    accepted(do(player, "consent", asked.character, asked.public_id))
    assert (money(asked.character), money(table.hero)) == (95, 100)
