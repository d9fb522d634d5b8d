"""A history that is too long to be spelt out in a character file."""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from io import BytesIO
from typing import Any

from rulesets.core.errors import Refusal
from rulesets.core.files.attachments import HistoryRecord
from tabletop.formats.archive.container import Part, Reader, Writer

DAMAGED = "“whole_history” is damaged. Export the character again."


def packed(records: Iterable[dict[str, Any]]) -> str:
    writer = Writer()
    writer.part("history", records)
    return b64encode(writer.finished()).decode()


def opened(text: str) -> Part[HistoryRecord]:
    try:
        content = b64decode(text)
    except ValueError:
        raise Refusal(DAMAGED) from None
    history = Part(Reader(BytesIO(content), DAMAGED, "history.jsonl"), "history", HistoryRecord)
    if not history:
        raise Refusal(DAMAGED)
    history.check()
    return history
