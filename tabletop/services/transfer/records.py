"""The history, out to a file and back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from rulesets.core.errors import Refusal
from rulesets.core.files.attachments import HistoryRecord
from rulesets.core.shape import MAX_PAGE
from tabletop.db.batches import batches
from tabletop.db.ids import random_id
from tabletop.formats import first_release
from tabletop.formats.archive.shapes import LogRecord
from tabletop.history.events import Mention, sentence, with_mentions
from tabletop.history.models import Change, Entry

T = TypeVar("T")
RecordT = TypeVar("RecordT", bound=HistoryRecord)


def written(entry: Entry, text: str, price: str, places: Mapping[int, int]) -> dict[str, Any]:
    """`text` and `price` are as they read for whatever is being exported."""
    return HistoryRecord.model_validate(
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
            "private": bool(entry.readers),
            "undoes": places.get(entry.undoes_id or 0),
        }
    ).model_dump(mode="json", exclude_defaults=True)


def restore(
    history: Iterable[RecordT],
    changes_of: Callable[[RecordT, Entry], Iterable[Change]],
    more: Callable[[RecordT], dict[str, Any]] = lambda _: {},
) -> list[int]:
    """Returns the entries' primary keys. Without an event from `more`, each is a plain one."""
    stored, undone = list[int](), set[int]()
    for batch in batches(history):
        entries = Entry.objects.bulk_create(
            Entry(
                key=random_id(),
                imported=True,
                created=each.at,
                actor_name=each.by[:150],
                throws=each.dice,
                **each.model_dump(include={"kind", "price", "result", "reason", "typed"}),
                **{"data": {"words": each.text}, "readers": random_id() * each.private}
                | more(each),
            )
            for each in batch
        )
        changes: list[Change] = []
        for each, entry in zip(batch, entries, strict=True):
            if each.undoes is not None and each.undoes < len(stored) and each.undoes not in undone:
                undone.add(each.undoes)
                entry.undoes_id = stored[each.undoes]
            stored.append(entry.pk)
            changes += changes_of(each, entry)
        Entry.objects.bulk_update([each for each in entries if each.undoes_id], ["undoes"])
        Change.objects.bulk_create(changes)
    return stored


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
        if len(sentence(logged.event, data)) <= len(logged.text) + MAX_PAGE:
            return {"event": logged.event, "data": data}
    event, data = first_release.event_of(logged.kind, logged.text)
    return {"event": event, "data": data}


def at(items: Sequence[T], place: int | None) -> T | None:
    """What a position in an archive points to."""
    if place is not None and place >= len(items):
        raise Refusal("The archive points to an entry, a fight or a post that is not there.")
    return None if place is None else items[place]
