from datetime import timedelta
from time import time

from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from tabletop.characters.models import Character, Portrait
from tabletop.history.models import Entry
from tabletop.hosting.models import RateCount
from tabletop.services import housekeeping
from tests.campaigning import accepted, do
from tests.factories import CharacterFactory
from tests.fighting import brawl
from tests.server import manage, serving
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import download, paint
from tests.web import address, send, words


def ago(days):
    return timezone.now() - timedelta(days=days)


def draft(name, visitor, days, **fields):
    made = CharacterFactory(name=name, visitor=visitor, **{"owner": None} | fields)
    Character.objects.filter(pk=made.pk).update(updated=ago(days))


def left_by_a_sweep():
    housekeeping.sweep()
    return {str(each) for each in Character.objects.all()}


def test_drafts_go_when_their_visitor_has_changed_none_for_ninety_days(owner, monkeypatch):
    monkeypatch.setattr(housekeeping, "AT_A_TIME", 1)
    draft("Abandoned", "gone", 91)
    draft("Abandoned too", "gone", 400)
    draft("Recent", "back", 89)
    draft("Older", "back", 400)
    draft("A user's", "", 400, owner=owner)
    assert left_by_a_sweep() == {"Recent", "Older", "A user's"}


def test_a_visitor_is_told_so_and_leaves_no_history_or_portrait(db, client):
    send(client, reverse("start", args=["soar"]))
    assert "lasts 90 days from your last change" in words(client.get(reverse("characters")))
    paint(Character.objects.get())
    Character.objects.update(updated=ago(91))
    assert left_by_a_sweep() == set()
    assert not (Entry.objects.exists())
    assert not (Portrait.objects.exists())


def test_a_guest_loses_nothing_and_has_ninety_days_after_leaving(table):
    guest = table.guest()
    accepted(table.post(guest, "build_in_campaign"))
    draft("Spare", table.newest.visitor, 400)
    draft("Seatless", "other", 400, campaign=table.campaign)
    table.npc()
    Character.objects.update(updated=ago(400))
    before = {str(each) for each in Character.objects.all()}
    assert left_by_a_sweep() == before
    accepted(table.post(guest, "leave"))
    assert left_by_a_sweep() == before


def test_a_visitors_session_is_renewed_by_playing(db, client):
    send(client, reverse("start", args=["soar"]))
    session = client.session
    session["seen"] = "2020-01-01"
    session.save()
    Session.objects.update(expire_date=ago(-1))
    send(client, address("surprise", Character.objects.get()))
    assert Session.objects.get().expire_date > ago(-364)


def test_the_bin_keeps_a_character_for_thirty_days(owner):
    for days in (29, 31):
        CharacterFactory(owner=owner, name=f"Gone{days}", deleted=ago(days))
    assert left_by_a_sweep() == {"Gone29"}


def test_a_campaign_goes_on_when_a_fighter_has_been_cleared(table):
    bout = brawl(table)
    bout.strike(table.hero, bout.ogre, harm=1)
    accepted(do(table.gm, "delete", bout.ogre))
    Character.objects.exclude(deleted=None).update(deleted=ago(31))
    assert "Ogre" not in left_by_a_sweep()
    for client in (table.gm, table.ann):
        assert "Hero" in bout.read(client)
        assert "Ambush" in table.read(client, "log")
    assert bout.post(table.gm, "undo_call", bout.last_step).status_code in (200, 422)
    assert import_campaign(table.gm, download(table.gm, "export_campaign", table.campaign))


def test_expired_sessions_and_counts_go(db):
    for key, seconds in {"old": -5, "new": 500}.items():
        Session.objects.create(pk=key, expire_date=timezone.now() + timedelta(seconds=seconds))
        RateCount.objects.create(key=key, used=1, ends=time() + seconds)
        cache.set(key, 1, seconds)
    housekeeping.sweep()
    assert (Session.objects.get().pk, RateCount.objects.get().pk) == ("new", "new")
    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM cache")
        assert cursor.fetchall() == [(":1:new",)]


def test_the_server_sweeps_by_itself(tmp_path):
    data = tmp_path / "data"
    manage(data, "migrate")
    add = "RateCount.objects.create(key='old', used=1, ends=0)"
    manage(data, "shell", "-c", add)
    with serving(data):
        left = manage(data, "shell", "-c", "print('Left:', RateCount.objects.count())")
    assert "Left: 0" in left
