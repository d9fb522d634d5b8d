"""Any action of the rules: the dialog that asks for it, and doing it."""

from collections.abc import Callable
from random import SystemRandom

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse

from rulesets.core import playing
from rulesets.core.action import Action, Answers
from rulesets.core.dice import Dice, RandomDice, TypedDice
from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import viewer_of
from tabletop.characters.access import find
from tabletop.history.commit import commit
from tabletop.history.views import notice_of
from tabletop.site import answers
from tabletop.site.dialogs import Dialog, dialog
from tabletop.site.pages import Notice, change, request_key


def dice_for(action: Action, data: QueryDict) -> Dice:
    typed = data.get("faces", "").strip()
    if not typed:
        return RandomDice(SystemRandom())
    if not action.dice:
        raise Refusal("The server rolls these dice; they cannot be typed in.")
    return TypedDice(answers.faces(typed))


def answering(data: QueryDict) -> Callable[[Action], tuple[Answers, Dice]]:
    return lambda action: (answers.read(action.inputs, data), dice_for(action, data))


@dialog
def ask(request: HttpRequest, public_id: str, key: str) -> Dialog:
    action = playing.action(find(viewer_of(request), public_id).subject.scratch(), key)
    address = reverse("act", args=[public_id, key])
    return Dialog(
        action.title, address, action.inputs, action.verb, action.help, action.about, action.dice
    )


@change
def act(request: HttpRequest, public_id: str, key: str) -> Notice | HttpResponse:
    done = commit(
        viewer_of(request),
        request_key(request),
        public_id,
        lambda subject: playing.perform(subject, key, answering(request.POST)),
    )
    return notice_of(done)
