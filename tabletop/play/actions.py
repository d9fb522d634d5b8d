"""A builder's click or an action, as posted. It is kept in this form while it waits for consent."""

from dataclasses import replace
from random import SystemRandom

from django.http import Http404, HttpRequest, QueryDict

from rulesets.core.builder import clicking
from rulesets.core.changes import command
from rulesets.core.changes.command import Perform
from rulesets.core.changes.outcome import Outcome
from rulesets.core.dice import read_faces
from rulesets.core.errors import Refusal
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import viewer_of
from tabletop.builder.forms import IntentForm
from tabletop.characters.access import find
from tabletop.characters.models import ConsentRequest
from tabletop.history.commit import Committed, commit
from tabletop.history.models import Audience
from tabletop.services.permission import NeedsConsent
from tabletop.site import answers
from tabletop.web.kit.pages import request_key, valid

# Before the key of a builder's step, it names a click there rather than an action of the rules.
STEP = "step:"
MAX_REQUESTS = 20


def carry_out(subject: Subject, action: str, data: QueryDict) -> Outcome:
    if action.startswith(STEP):
        step = action.removeprefix(STEP)
        if step not in subject.steps:
            raise Http404
        return clicking.apply(subject, replace(valid(IntentForm(data)).intent, step=step))
    asked = Perform(action, answers.of_form(data), read_faces(data.get("faces", "")))
    return command.carry_out(subject, asked, SystemRandom())


def do_or_ask(request: HttpRequest, public_id: str, action: str) -> Committed:
    viewer, key = viewer_of(request), request_key(request)
    chosen = request.POST.get("audience", "")
    audience = Audience(chosen) if chosen in Audience.values else Audience.SHEET
    try:
        return commit(
            viewer, key, public_id, lambda s: carry_out(s, action, request.POST), audience
        )
    except NeedsConsent as wish:
        character, text = find(viewer, public_id), str(wish)
    character.requests.exclude(declined="").delete()
    if not character.requests.filter(action=action, text=text).exists():
        if character.requests.count() >= MAX_REQUESTS:
            raise Refusal(f"{MAX_REQUESTS} requests are already waiting for the GM.")
        data = request.POST.copy()
        data.pop("csrfmiddlewaretoken", None)
        fields = {"character": character, "action": action, "data": data.urlencode(), "text": text}
        ConsentRequest.objects.get_or_create(key=key, defaults=fields)
        character.touch()
    return Committed(character, None, notice="Sent to the GM, for consent.")
