"""Whether changes can be saved."""

import logging
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from django.conf import settings
from django.db import Error, transaction

from tabletop.hosting.models import Secret

TRIAL_BYTES = 256_000

logger = logging.getLogger(__name__)


def _marker() -> Path:
    """A file, so that every worker knows. The database may be on another disk than it."""
    return Path(settings.DATA, "disk-was-full")


def note_full() -> None:
    with suppress(OSError):
        _marker().touch()


def takes_writes() -> bool:
    """The database is tried only after it has failed, since that holds up other writers."""
    try:
        with TemporaryFile(dir=settings.DATA) as file:
            file.write(bytes(TRIAL_BYTES))
        if _marker().exists():
            with transaction.atomic():
                Secret.objects.create(key=secrets.token_hex(TRIAL_BYTES // 2)).delete()
            _marker().unlink(missing_ok=True)
    except (OSError, Error) as error:
        logger.error("Nothing can be saved: %s", error)
        return False
    return True
