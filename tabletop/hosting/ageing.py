"""Age as time that a server has seen pass. A stored date is only as good as the clock was."""

from time import time
from typing import TypeVar

from django.db import transaction
from django.db.models import Exists, Model, OuterRef, QuerySet, TextField
from django.db.models.functions import Cast

from tabletop.hosting.models import Clock, Sighting

ModelT = TypeVar("ModelT", bound=Model)

A_DAY = 24 * 60 * 60
SECONDS_BETWEEN_TICKS = 60 * 60
# A longer gap is a server that was off, or a date that has jumped.
LONGEST_TICK = 2 * SECONDS_BETWEEN_TICKS


@transaction.atomic
def tick() -> None:
    """Every server calls it. Each counts from the last call of any, so no time counts twice."""
    now = int(time())
    clock, _ = Clock.objects.select_for_update().get_or_create(pk=1, defaults={"moved": now})
    clock.seconds += min(max(now - clock.moved, 0), LONGEST_TICK)
    clock.moved = now
    clock.save()


def aged(rows: QuerySet[ModelT], field: str, days: int) -> QuerySet[ModelT]:
    """Those that have been among `rows` for `days`, with no change to `field`.

    Call it in every sweep, once for a model's field and with the whole bin. A row starts to age
    when it is first passed here, and starts again if it leaves or `field` changes.
    """
    now = Clock.objects.values_list("seconds", flat=True).first() or 0
    column = f"{rows.model._meta.label_lower}.{field}"
    sightings = Sighting.objects.filter(column=column)
    still_there = rows.filter(pk=Cast(OuterRef("row"), rows.model._meta.pk))
    sightings.filter(~Exists(still_there)).delete()

    row, value = (Cast(OuterRef(each), TextField()) for each in ("pk", field))
    as_it_is = sightings.filter(row=row, value=value)
    new = rows.filter(~Exists(as_it_is)).order_by("pk").values_list("pk", Cast(field, TextField()))
    Sighting.objects.bulk_create(
        (Sighting(column=column, row=str(pk), value=text, since=now) for pk, text in new),
        batch_size=500,
        update_conflicts=True,
        unique_fields=["column", "row"],
        update_fields=["value", "since"],
    )
    return rows.filter(Exists(as_it_is.filter(since__lte=now - days * A_DAY)))
