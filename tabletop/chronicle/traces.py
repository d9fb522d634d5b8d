"""A journal page's title is in the log, and must be as secret as the page."""

from datetime import timedelta
from typing import Any

from django.db.models import Q

_EVENTS = ("journal_begun", "journal_deleted", "journal_restored")
_SAME_MOMENT = timedelta(seconds=2)


def hide_from_the_log(page: Any) -> None:
    """A migration calls this too, with its own models."""
    # What came from an archive or the first release has no id, only its title and its time.
    alike = Q(data__page__name=str(page.title)) | Q(
        event="journal_begun", created__range=(page.created, page.created + _SAME_MOMENT)
    )
    about = Q(data__page__id=page.public_id) | (alike & ~Q(data__page__has_key="id"))
    page.campaign.history.filter(about, event__in=_EVENTS).update(audience="secret")
