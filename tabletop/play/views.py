"""Any action of the rules: the dialog that asks for it, and doing it."""

from django.http import HttpRequest
from django.urls import reverse

from rulesets.core.errors import Refusal
from rulesets.core.play import playing
from tabletop.accounts.viewer import viewer_of
from tabletop.characters.access import find
from tabletop.history.notices import notice_of
from tabletop.play.actions import do_or_ask
from tabletop.play.dice import may_type_dice, who_sees
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.pages import Notice, change


@dialog
def ask(request: HttpRequest, public_id: str, key: str) -> Dialog:
    character = find(viewer_of(request), public_id)
    action, member = playing.action(character.subject.scratch(), key), character.right.member
    if action.gm and not character.right.referee:
        raise Refusal("In a campaign, that comes from the GM.")
    inputs = [*action.inputs]
    if member and action.dice:
        inputs.append(who_sees(member, hidden=character.hidden))
    dice = action.dice if may_type_dice(member) else ""
    address = reverse("act", args=[public_id, key])
    return Dialog(action.title, inputs, action.verb, action.help, action.about, dice, address)


@change
def act(request: HttpRequest, public_id: str, key: str) -> Notice:
    return notice_of(do_or_ask(request, public_id, key))
