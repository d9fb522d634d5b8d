"""The history, out to a file and back."""

from collections.abc import Sequence
from typing import Any

from rulesets.core.files.attachments import HistoryRecord
from tabletop.db.ids import random_id
from tabletop.history.models import Entry


def written(entries: Sequence[Entry], texts: Sequence[tuple[str, str]]) -> list[dict[str, Any]]:
    """`texts` is each entry's text and price, as they read for whatever is being exported."""
    places = {entry.pk: place for place, entry in enumerate(entries)}
    return [
        HistoryRecord.model_validate(
            {
                "at": entry.created,
                "by": entry.actor_name,
                "kind": entry.kind,
                "text": text,
                "price": price,
                "result": entry.result,
                "reason": entry.reason,
                "dice": entry.throws,
                "typed": entry.typed,
                "undoes": places.get(entry.undoes_id or 0),
            }
        ).model_dump(mode="json", exclude_defaults=True)
        for entry, (text, price) in zip(entries, texts, strict=True)
    ]


def restored(history: Sequence[HistoryRecord], more: Sequence[dict[str, Any]] = ()) -> list[Entry]:
    """`more` is further fields for each entry."""
    entries = [
        Entry(
            key=random_id(),
            imported=True,
            created=each.at,
            actor_name=each.by[:150],
            throws=each.dice,
            **each.model_dump(include={"kind", "text", "price", "result", "reason", "typed"}),
            **(more[place] if more else {}),
        )
        for place, each in enumerate(history)
    ]
    Entry.objects.bulk_create(entries)
    undoing = {
        each.undoes: entries[n]
        for n, each in enumerate(history)
        if each.undoes is not None and each.undoes < n
    }
    for place, entry in undoing.items():
        entry.undoes = entries[place]
    Entry.objects.bulk_update(undoing.values(), ["undoes"], batch_size=500)
    return entries
