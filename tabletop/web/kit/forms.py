"""Reading what a page sent into the values that services take. The services do the checking."""

import re
from typing import cast

from django.http import HttpRequest

from rulesets.core.builder.clicking import Click, Verb
from rulesets.core.changes.answers import FormAnswers
from rulesets.core.changes.command import Perform
from rulesets.core.dice import read_faces
from rulesets.core.shape import MAX_LINE


def answers_of(request: HttpRequest) -> FormAnswers:
    data = request.POST if request.method == "POST" else request.GET
    return FormAnswers({key: sent[0] if len(sent) == 1 else sent for key, sent in data.lists()})


def faces_of(request: HttpRequest) -> tuple[int, ...]:
    return read_faces(request.POST.get("faces", ""))


def action_of(request: HttpRequest, key: str) -> Perform:
    return Perform(key, answers_of(request), faces_of(request))


def _whole(previous: str, text: str, shared: str) -> str:
    """`shared` counts the characters at each end that `previous` leaves out, as `text` has them."""
    counts = re.fullmatch(r"([0-9]{1,9}) ([0-9]{1,9})", shared)
    start, end = map(int, counts.groups()) if counts else (0, 0)
    return text[:start] + previous + (text[-end:] if end else "")


def click_of(request: HttpRequest, step: str = "") -> Click:
    """A button can send only one value, so `do` is "VERB PATH" or "VERB PATH KEY".

    Text is kept exactly as typed, so that the next save can tell if anyone else has changed it.
    """
    do, text, previous = (
        request.POST.get(name, "").replace("\r\n", "\n") for name in ("do", "text", "previous")
    )
    previous = _whole(previous, text, request.POST.get("shared", ""))
    verb, _, rest = do.strip().partition(" ")
    path, keyed, key = rest.partition(" ")
    return Click(step, cast(Verb, verb), path, key if keyed else text, previous)


def query_of(request: HttpRequest) -> str:
    return request.GET.get("q", "")[:MAX_LINE]
