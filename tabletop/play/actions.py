"""A builder's click or an action, as posted. It is kept in this form while it waits for consent."""

from django.http import Http404, HttpRequest, QueryDict

from rulesets.core.action import Action, Answers
from rulesets.core.builder import clicking
from rulesets.core.changes.outcome import Outcome
from rulesets.core.dice import Dice, TypedDice
from rulesets.core.errors import Refusal
from rulesets.core.play import playing
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import viewer_of
from tabletop.builder.forms import IntentForm
from tabletop.characters.access import find
from tabletop.characters.models import ConsentRequest
from tabletop.history.commit import Committed, commit
from tabletop.history.models import Audience
from tabletop.history.permission import NeedsConsent
from tabletop.play.dice import dice_for
from tabletop.site import answers
from tabletop.site.pages import request_key, valid

# Before the key of a builder's step, it names a click there rather than an action of the rules.
STEP = "step:"
MAX_REQUESTS = 20


def carry_out(subject: Subject, action: str, data: QueryDict) -> Outcome:
    if action.startswith(STEP):
        if action.removeprefix(STEP) not in subject.steps:
            raise Http404
        step = subject.steps[action.removeprefix(STEP)]
        return clicking.apply(subject, step, valid(IntentForm(data)).intent)

    def ask(action: Action) -> tuple[Answers, Dice]:
        dice = dice_for(data)
        if isinstance(dice, TypedDice) and not action.dice:
            raise Refusal("The server rolls these dice; they cannot be typed in.")
        return answers.read(action.inputs, data), dice

    return playing.perform(subject, action, ask)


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
