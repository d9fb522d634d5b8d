"""Clearing out what nobody will come back for. Every server does it, and they may overlap."""

import logging
from datetime import timedelta
from threading import Thread
from time import sleep, time

from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.history.erasing import erase
from tabletop.history.models import Receipt
from tabletop.hosting.models import RateCount
from tabletop.limits import DAYS_A_DRAFT_IS_KEPT, DAYS_A_RETRY_IS_KNOWN, DAYS_IN_THE_BIN
from tabletop.services import campaign_bin

SECONDS_BETWEEN_SWEEPS = 60 * 60
# SQLite lets nobody else write meanwhile.
AT_A_TIME = 50

logger = logging.getLogger(__name__)


def _abandoned() -> QuerySet[Character]:
    """Those of visitors who sit in no campaign, and have changed no character for a long time."""
    long_ago = timezone.now() - timedelta(days=DAYS_A_DRAFT_IS_KEPT)
    theirs = {"visitor": OuterRef("visitor")}
    return Character.objects.filter(
        ~Exists(Character.objects.filter(updated__gt=long_ago, **theirs)),
        ~Exists(Member.objects.filter(**theirs)),
        visitor__gt="",
        owner=None,
        campaign=None,
    )


def _erase_all(doomed: QuerySet[Character]) -> int:
    erased = 0
    while True:
        with transaction.atomic():
            locked = doomed.select_for_update(skip_locked=True)
            ids = list(locked.values_list("pk", flat=True)[:AT_A_TIME])
            if not ids:
                return erased
            erase(Character.objects.filter(pk__in=ids))
        erased += len(ids)


def sweep() -> None:
    now = timezone.now()
    binned = Character.objects.filter(deleted__lt=now - timedelta(days=DAYS_IN_THE_BIN))
    erased = _erase_all(binned), _erase_all(_abandoned())
    campaign_bin.empty(Campaign.objects.filter(deleted__lt=now - timedelta(days=DAYS_IN_THE_BIN)))
    Session.objects.filter(expire_date__lt=now).delete()
    Receipt.objects.filter(taken__lt=time() - DAYS_A_RETRY_IS_KNOWN * 24 * 60 * 60).delete()
    RateCount.objects.filter(ends__lt=time()).delete()
    # django-allauth's counts. Django's cache drops an expired row only when asked for it again.
    with connection.cursor() as cursor:
        moment = connection.ops.adapt_datetimefield_value(now)
        cursor.execute("DELETE FROM cache WHERE expires < %s", [moment])
    logger.info("Cleared %d deleted and %d abandoned characters", *erased)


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
            sleep(SECONDS_BETWEEN_SWEEPS)
            _try_to_sweep()

    _try_to_sweep()
    Thread(target=hourly, name="housekeeping", daemon=True).start()
