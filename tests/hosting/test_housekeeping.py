from datetime import timedelta
from time import time

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connection
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from tabletop.characters.models import Character, Portrait
from tabletop.history.models import Entry, Receipt
from tabletop.hosting.models import Clock, RateCount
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


def draft(name, visitor, **fields):
    return CharacterFactory(name=name, visitor=visitor, **{"owner": None} | fields)


def left_after(days):
    """Of a server running."""
    housekeeping.sweep()
    Clock.objects.update(seconds=F("seconds") + days * 24 * 60 * 60)
    housekeeping.sweep()
    return {str(each) for each in Character.objects.all()}


def binned():
    return {str(each) for each in Character.objects.exclude(deleted=None)}


def put_the_clock_forward(days):
    """Which is the same as every stored date being so much earlier."""
    jump = timedelta(days=days)
    Character.objects.update(updated=F("updated") - jump, deleted=F("deleted") - jump)
    Session.objects.update(expire_date=F("expire_date") - jump)
    Receipt.objects.update(taken=F("taken") - jump.total_seconds())
    Clock.objects.update(moved=F("moved") - jump.total_seconds())


def test_drafts_go_to_the_bin_when_their_visitor_has_changed_none_for_ninety_days(
    owner, monkeypatch
):
    monkeypatch.setattr(housekeeping, "AT_A_TIME", 1)
    draft("Abandoned", "gone")
    draft("Abandoned too", "gone")
    recent = draft("Recent", "back")
    draft("Older", "back")
    draft("A user's", "", owner=owner)
    left_after(89)
    assert not binned()
    recent.save()
    assert len(left_after(2)) == 5
    assert binned() == {"Abandoned", "Abandoned too"}
    assert left_after(31) == {"Recent", "Older", "A user's"}


def test_a_visitor_who_returns_can_restore_them_for_another_ninety_days(db, client):
    send(client, reverse("start", args=["soar"]))
    left_after(91)
    assert "restore a deleted one" in words(client.get(reverse("characters")))
    accepted(do(client, "restore", hero := Character.objects.get()))
    assert "Moved to the bin after 90 days" in words(client.get(address("history", hero)))
    left_after(89)
    assert not binned()


def test_a_visitor_is_told_so_and_leaves_no_history_or_portrait(db, client):
    send(client, reverse("start", args=["soar"]))
    assert "lasts 90 days from your last change" in words(client.get(reverse("characters")))
    paint(Character.objects.get())
    left_after(91)
    assert left_after(31) == set()
    assert not (Entry.objects.exists())
    assert not (Portrait.objects.exists())


def test_a_guest_loses_nothing_and_has_ninety_days_after_leaving(table):
    guest = table.guest()
    accepted(table.post(guest, "build_in_campaign"))
    draft("Spare", table.newest.visitor)
    draft("Seatless", "other", campaign=table.campaign)
    table.npc()
    left_after(300)
    accepted(table.post(guest, "leave"))
    left_after(89)
    assert not binned()


def test_a_wrong_clock_erases_nothing_and_locks_no_visitor_out(table, client):
    send(client, reverse("start", args=["soar"]))
    mine, ann = table.newest, table.ann
    accepted(do(table.gm, "delete", table.npc()))
    before = left_after(1), Session.objects.count(), Receipt.objects.count()
    put_the_clock_forward(400)
    assert (left_after(1), Session.objects.count(), Receipt.objects.count()) == before
    assert len(binned()) == 1
    assert client.get(address("history", mine)).status_code == 200
    # Someone with an account can sign in again.
    assert ann.get(address("history", table.hero)).status_code == 404


@pytest.mark.parametrize(("gap", "hours"), [(1, 1), (24 * 365, 2), (-24 * 365, 0)])
def test_only_time_that_was_seen_to_pass_counts_and_only_once(db, gap, hours):
    Clock.objects.create(pk=1, moved=time() - gap * 3600)
    for _ in range(2):
        housekeeping.sweep()
    assert round(Clock.objects.get().seconds / 3600) == hours


def test_a_visitors_session_is_renewed_by_playing(db, client):
    send(client, reverse("start", args=["soar"]))
    session = client.session
    session["seen"] = "2020-01-01"
    session.save()
    Session.objects.update(expire_date=ago(-1))
    send(client, address("surprise", Character.objects.get()))
    assert Session.objects.get().expire_date > ago(-364)


def test_the_bin_keeps_a_character_for_thirty_days(owner):
    CharacterFactory(owner=owner, name="Gone", deleted=ago(5_000))
    again = CharacterFactory(owner=owner, name="Deleted again", deleted=ago(0))
    assert len(left_after(29)) == 2
    again.deleted = timezone.now()
    again.save()
    assert left_after(2) == {"Deleted again"}


def test_a_campaign_goes_on_when_a_fighter_has_been_cleared(table):
    bout = brawl(table)
    bout.strike(table.hero, bout.ogre, harm=1)
    accepted(do(table.gm, "delete", bout.ogre))
    assert "Ogre" not in left_after(31)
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
    left_after(364)
    Session.objects.filter(pk="new").update(expire_date=ago(-365))
    left_after(2)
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
