"""Reading what the first release stored as prose or as a posted form.

Migrations and the import of its archives both use this, so what it returns must never change.
"""

import re
from typing import Any
from urllib.parse import parse_qs

from rulesets.core.dice import read_faces

# These name a member, whose name must go if they delete their account.
_ABOUT_A_MEMBER = [
    ("event", "member_removed", "Removed (.+)"),
    ("event", "member_joined", "(.+) joined"),
    ("event", "member_left", "(.+) left"),
    ("event", "made_head", "(.+) is now the GM"),
    ("event", "made_gm", "(.+) is now a Co-GM"),
    ("event", "made_player", "(.+) is now a Player"),
    ("note", "taken_over", "(.+) took over the character"),
    ("fight", "narrated", "(.+) narrates"),
]


def event_of(kind: str, text: str) -> tuple[str, dict[str, Any]]:
    """An event's code and data, which make the very same sentence."""
    if kind == "undo" and (undone := re.fullmatch("Undid: (.+) narrates", text)):
        return "undone", {"event": "narrated", "data": {"who": {"name": undone[1]}}}
    for its_kind, code, pattern in _ABOUT_A_MEMBER:
        if kind == its_kind and (found := re.fullmatch(pattern, text)):
            return code, {"who": {"name": found[1]}}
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
