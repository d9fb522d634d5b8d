"""The history, out to a file and back."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from rulesets.core.files.attachments import HistoryRecord
from rulesets.core.shape import MAX_PAGE
from tabletop.db.ids import random_id
from tabletop.formats import first_release
from tabletop.formats.archive.shapes import LogRecord
from tabletop.history.events import Mention, sentence, with_mentions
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
    """`more` is further fields for each entry. Without an event there, it is a plain one."""
    entries = [
        Entry(
            key=random_id(),
            imported=True,
            created=each.at,
            actor_name=each.by[:150],
            throws=each.dice,
            **each.model_dump(include={"kind", "price", "result", "reason", "typed"}),
            **{"data": {"words": each.text}} | (more[place] if more else {}),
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


def with_ids(data: Any, ids: Mapping[str, str]) -> Any:
    """An event's data for another server, where only the characters in `ids` can be found."""

    def moved(key: str, found: Mention) -> Mention:
        there = ids.get(str(found.get("id")))
        return {"name": found["name"]} | ({"id": there} if there else {})

    return with_mentions(data, moved)


def event_of(logged: LogRecord, ids: Mapping[str, str]) -> dict[str, Any]:
    """An event that this version cannot put into words is kept as its sentence."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        data = with_ids(logged.data, ids)
        if len(sentence(logged.event, data)) <= MAX_PAGE:
            return {"event": logged.event, "data": data}
    event, data = first_release.event_of(logged.kind, logged.text)
    return {"event": event, "data": data}
