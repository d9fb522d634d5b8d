"""Clearing out what nobody will come back for. Every server does it, and they may overlap."""

import logging
from collections.abc import Callable
from datetime import timedelta
from threading import Thread
from time import sleep, time

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from tabletop.accounts.models import Reply
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.encounters.boards import tidy_pictures
from tabletop.encounters.models import Board
from tabletop.history.erasing import erase
from tabletop.history.events import Event
from tabletop.history.models import Change, Receipt
from tabletop.history.record import record
from tabletop.hosting.ageing import A_DAY, SECONDS_BETWEEN_TICKS, aged, tick
from tabletop.hosting.models import RateCount
from tabletop.limits import (
    DAYS_A_DRAFT_IS_KEPT,
    DAYS_A_REPLY_IS_KEPT,
    DAYS_A_RETRY_IS_KNOWN,
    DAYS_IN_THE_BIN,
)
from tabletop.pictures.models import Picture
from tabletop.services import campaign_bin
from tabletop.shelf.models import Shelved

# SQLite lets nobody else write meanwhile.
AT_A_TIME = 50

logger = logging.getLogger(__name__)


def _abandoned() -> QuerySet[Character]:
    """Those of visitors who sit in no campaign, and have changed no character for a long time."""
    theirs = {"visitor": OuterRef("visitor")}
    kept = Character.objects.filter(
        ~Exists(Member.objects.filter(**theirs)),
        visitor__gt="",
        owner=None,
        campaign=None,
        deleted=None,
    )
    idle = aged(kept, "updated", DAYS_A_DRAFT_IS_KEPT)
    return idle.exclude(visitor__in=kept.exclude(pk__in=idle.values("pk")).values("visitor"))


def _to_the_bin(characters: QuerySet[Character]) -> None:
    what, now = Event.ABANDONED.of(days=DAYS_A_DRAFT_IS_KEPT), timezone.now()
    for each in characters:
        record(Viewer(), "", [Change.noting(each)], None, what)
    # With `updated`, so that one which is restored has its full time again.
    characters.update(deleted=now, updated=now)


def _in_batches(found: QuerySet[Character], do: Callable[[QuerySet[Character]], None]) -> int:
    """`do` must take them out of `found`."""
    done = 0
    while True:
        with transaction.atomic():
            locked = found.select_for_update(skip_locked=True)
            ids = list(locked.values_list("pk", flat=True)[:AT_A_TIME])
            if not ids:
                return done
            do(Character.objects.filter(pk__in=ids))
        done += len(ids)


def sweep() -> None:
    tick()
    now = timezone.now()
    abandoned = _in_batches(_abandoned(), _to_the_bin)
    binned = Character.objects.exclude(deleted=None)
    erased = _in_batches(aged(binned, "deleted", DAYS_IN_THE_BIN), erase)
    campaign_bin.empty(aged(Campaign.objects.exclude(deleted=None), "deleted", DAYS_IN_THE_BIN))
    aged(Board.objects.exclude(deleted=None), "deleted", DAYS_IN_THE_BIN).delete()
    aged(Shelved.objects.exclude(deleted=None), "deleted", DAYS_IN_THE_BIN).delete()
    tidy_pictures(Picture.objects.all())
    aged(Picture.objects.exclude(deleted=None), "deleted", DAYS_IN_THE_BIN).delete()
    aged(Session.objects.all(), "expire_date", settings.SESSION_COOKIE_AGE // A_DAY).delete()
    # There are too many to watch them all, so they are watched once their date has passed.
    old = Receipt.objects.filter(taken__lt=time() - DAYS_A_RETRY_IS_KNOWN * A_DAY)
    aged(old, "taken", DAYS_IN_THE_BIN).delete()
    Reply.objects.filter(created__lt=now - timedelta(days=DAYS_A_REPLY_IS_KEPT)).delete()
    RateCount.objects.filter(ends__lt=time()).delete()
    # django-allauth's counts. Django's cache drops an expired row only when asked for it again.
    with connection.cursor() as cursor:
        moment = connection.ops.adapt_datetimefield_value(now)
        cursor.execute("DELETE FROM cache WHERE expires < %s", [moment])
    logger.info("Erased %d deleted characters, and binned %d abandoned ones", erased, abandoned)


def _try_to_sweep() -> None:
    try:
        sweep()
    except Exception:
        logger.exception("Clearing out failed, and will be tried again in an hour")
    finally:
        connection.close()


def start_sweeping() -> None:
    """Sweeps now, and then for as long as the process lives."""

    def hourly() -> None:
        while True:
            sleep(SECONDS_BETWEEN_TICKS)
            _try_to_sweep()

    _try_to_sweep()
    Thread(target=hourly, name="housekeeping", daemon=True).start()
