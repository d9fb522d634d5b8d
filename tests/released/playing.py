"""The demo's campaigns, played on until they hold some of everything that is stored."""

from datetime import UTC, datetime

from django.conf import settings
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse

from rulesets.core.discovery import games
from rulesets.core.inputs import inputs_of
from tabletop.accounts.viewer import Viewer
from tabletop.ops import demo
from tests.campaigning import accepted, do, filled
from tests.factories import UserFactory
from tests.playing import act, entries, undo
from tests.transfer.archives import trade_blows
from tests.transfer.helpers import paint
from tests.web import address, send, signed_in


def _change_a_house_rule(gm, campaign):
    switches = inputs_of(type(campaign.game.defaults.switches))
    choice = next(each for each in switches if each.kind == "choice")
    other = next(key for key in choice.options if key != choice.default)
    accepted(do(gm, "save_house_rules", campaign, **filled(switches, **{choice.key: other})))


def _fight(gm, campaign):
    """The demo's fight is fought and ended, and a second is left under way."""
    first = campaign.encounters.get()
    accepted(do(gm, "next_round", campaign, first.public_id, round=0))
    trade_blows(gm, campaign)
    sides = [each.id for each in first.fight.fighters]
    # These are refused unless an attack is waiting for an answer, or a gladiator has fallen.
    do(gm, "call_off", campaign, first.public_id)
    for each in sides:
        do(gm, "fight_move", campaign, first.public_id, each, "fate.spared")
    accepted(do(gm, "end_encounter", campaign, first.public_id))
    accepted(
        do(gm, "prepare_encounter", campaign, name="The cellar", party=sides[0], foes=sides[-1])
    )
    second = campaign.encounters.latest("pk")
    accepted(do(gm, "next_round", campaign, second.public_id, round=0))
    return second


def play():
    """Returns what a test needs in order to carry on from here, and each game's campaign."""
    users = [UserFactory(username=name) for name in ("demo-gm", "demo-red", "demo-blue")]
    head, *players = (Viewer(each.pk, name=each.username) for each in users)
    gm, guest, pages, posts, campaigns = signed_in(users[0]), Client(), [], [], []
    for number, game in enumerate(games().values()):
        campaign = demo.lively_campaign(game, number, head, players)
        hero = campaign.characters.filter(role="player").earliest("pk")
        paint(hero)
        accepted(send(guest, reverse("join", args=[campaign.invitation]), name="Guest"))
        accepted(do(gm, "add_to_library", campaign, "item", name="Moon gift", price=3))
        _change_a_house_rule(gm, campaign)
        accepted(act(gm, hero, "spend", amount=7))
        accepted(undo(gm, hero, entries(hero)[-1]))
        accepted(act(gm, hero, "buy.moon_gift", quantity=2))
        posts.append(address("undo", hero, entries(hero)[-1].public_id))
        fight = _fight(gm, campaign)
        last_call = fight.calls.latest("pk").entry
        posts.append(address("undo_call", campaign, fight.public_id, last_call.public_id))
        pages += [address(each, campaign) for each in ("dashboard", "log", "journal", "library")]
        pages += [address(each, hero) for each in ("sheet", "inventory", "history", "portrait")]
        pages += [address("encounter", campaign, e.public_id) for e in campaign.encounters.all()]
        campaigns.append(campaign)
    draft = send(guest, reverse("start", args=[game.slug]), start=game.examples[0].key)
    Session.objects.update(expire_date=datetime(2999, 1, 1, tzinfo=UTC))
    return campaigns, {
        "gm": {"name": "demo-gm", "pages": pages, "posts": posts},
        "guest": {
            "session": guest.cookies[settings.SESSION_COOKIE_NAME].value,
            "pages": [draft["HX-Redirect"], *(address("dashboard", each) for each in campaigns)],
        },
    }
