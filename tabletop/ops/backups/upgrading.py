"""What happens before any `migrate`, whether a host runs it or `serve` does."""

import sys
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.utils import timezone

from tabletop.ops.backups import saving, schema


def before_migrating(plan: Sequence[object], **more: Any) -> None:
    saving.refuse_a_newer_database()
    if plan and schema.applied():
        path = settings.DATA / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
        saving.save(path)
        print(f"The database is about to be migrated. It is backed up in {path}", file=sys.stderr)
