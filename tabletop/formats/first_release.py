"""Reading what the first release stored as prose or as a posted form.

Migrations and the import of its archives both use this, so what it returns must never change.
"""

import re
from typing import Any
from urllib.parse import parse_qs

from rulesets.core.dice import read_faces

# The sentences that name someone or something that may later have to be hidden or marked.
# Those that end in a user's words come first, since such words may end in " left".
_SENTENCES = [
    ("event", "journal_begun", "Journal: (?P<page>.+)"),
    ("event", "plain", r"(?:Began|Closed|Started the campaign|Library:|House rules\.|Name:) .+"),
    ("event", "member_removed", "Removed (?P<who>.+)"),
    ("event", "member_joined", "(?P<who>.+) joined"),
    ("event", "member_left", "(?P<who>.+) left"),
    ("event", "made_head", "(?P<who>.+) is now the GM"),
    ("event", "made_gm", "(?P<who>.+) is now a Co-GM"),
    ("event", "made_player", "(?P<who>.+) is now a Player"),
    ("event", "revealed", "(?P<character>.+) appears"),
    ("note", "copied", "Copied from (?P<original>.+)"),
    ("note", "taken_over", "(?P<who>.+) took over the character"),
    ("fight", "narrated", "(?P<who>.+) narrates"),
]


def event_of(kind: str, text: str) -> tuple[str, dict[str, Any]]:
    """An event's code and data, which make the very same sentence."""
    if kind == "undo" and (undone := re.fullmatch("Undid: (.+) narrates", text)):
        return "undone", {"event": "narrated", "data": {"who": {"name": undone[1]}}}
    for its_kind, code, pattern in _SENTENCES:
        if kind == its_kind and (found := re.fullmatch(pattern, text)):
            mentions = {key: {"name": name} for key, name in found.groupdict().items()}
            return code, mentions or {"words": text}
    return "plain", {"words": text}


def command_of(action: str, posted: str) -> dict[str, Any]:
    fields = parse_qs(posted, keep_blank_values=True)

    def one(name: str) -> str:
        return fields.pop(name, [""])[-1].replace("\r\n", "\n")

    if action.startswith("step:"):
        verb, _, rest = one("do").partition(" ")
        path, space, key = rest.partition(" ")
        return {
            "step": action.removeprefix("step:"),
            "verb": verb,
            "path": path,
            "value": key if space else one("text"),
            "previous": one("previous"),
        }
    faces = list(read_faces(one("faces")))
    fields.pop("key", None)
    answers = {key: sent[0] if len(sent) == 1 else sent for key, sent in fields.items()}
    return {"action": action, "answers": answers, "faces": faces, "from_form": True}
