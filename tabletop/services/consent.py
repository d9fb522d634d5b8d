"""What a player has asked the GM to allow. `permission` decides what needs it."""

from dataclasses import replace

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.changes.command import Command, as_data, carry_out, completed, from_data
from rulesets.core.changes.updating import Update
from rulesets.core.errors import Refusal
from rulesets.core.inputs import text
from tabletop.accounts.viewer import Viewer
from tabletop.characters.access import find, find_as_gm
from tabletop.characters.models import Character, ConsentRequest, requests_of
from tabletop.db.ids import random_id
from tabletop.errors import or_not_found
from tabletop.history.events import Event
from tabletop.history.models import Entry
from tabletop.history.receipts import once
from tabletop.history.record import note
from tabletop.limits import MAX_REQUESTS
from tabletop.services import dice, permission
from tabletop.services.questions import Question
from tabletop.services.saving import Saved, save


def request(character: Character, key: str, command: Command, words: str) -> ConsentRequest:
    """Part of `play.do`. Asking for the same thing twice makes one request."""
    character.requests.exclude(declined="").delete()
    kept = as_data(completed(character.subject, command))
    if same := next((each for each in character.requests.all() if each.command == kept), None):
        return same
    if isinstance(command, Update):
        # Each holds two whole documents, and the later file is the one that is meant.
        character.requests.filter(command__has_key="after").delete()
    if character.requests.count() >= MAX_REQUESTS:
        raise Refusal(f"{MAX_REQUESTS} requests are already waiting for the GM.")
    character.touch()
    return character.requests.get_or_create(key=key, defaults={"command": kept, "text": words})[0]


def open_requests(character: Character) -> list[ConsentRequest]:
    """For a page of the character. Its player also sees those that were declined."""
    right = character.right
    return requests_of([character.pk], right.gm) if character.approved and right.edits else []


def _waiting(character: Character, request_id: str) -> ConsentRequest:
    return or_not_found(character.requests.filter(public_id=request_id, declined="").first())


@transaction.atomic
def agree(by: Viewer, key: str, public_id: str, request_id: str) -> Saved:
    """The entry gets the request's key, so a player's late retry counts for nothing."""
    once(key)
    character = find_as_gm(by, public_id)
    asked = _waiting(character, request_id)
    outcome = carry_out(character.subject, from_data(asked.command), dice.chance())
    if outcome.told.text and (words := permission.wish(outcome.told)) != asked.text:
        # A new id, so that a button that still shows the old words does nothing.
        asked.text, asked.public_id = words, random_id()
        asked.save(update_fields=["text", "public_id"])
        character.touch()
        notice = f"That has changed since it was asked, so nothing was done. It is now “{words}”."
        return Saved(character, None, notice=notice, request=asked)
    asked.delete()
    character.touch()
    return save(by, asked.key, [(character, replace(outcome, reason="The player asked."))])


def _decline_question(character: Character, asked: ConsentRequest) -> Question:
    verb = "Decline" if character.right.gm else "Withdraw"
    return Question(f"{verb} the request", [text("reason", "Reason")], verb, asked.text)


def ask_to_decline(by: Viewer, public_id: str, request_id: str) -> Question:
    character = find(by, public_id)
    return _decline_question(character, _waiting(character, request_id))


@transaction.atomic
def decline(by: Viewer, key: str, public_id: str, request_id: str, answers: Answers) -> Entry:
    """The GM declines a request, or its player takes it back."""
    once(key)
    character = find(by, public_id)
    asked, right = _waiting(character, request_id), character.right
    reason = _decline_question(character, asked).check(answers)["reason"]
    event = Event.REQUEST_DECLINED if right.gm else Event.REQUEST_WITHDRAWN
    entry = note(by, character, event.of(words=asked.text), reason=reason)
    if right.gm and not right.owner:
        asked.declined = f"The GM declined “{asked}”. {reason}".strip()
        asked.save(update_fields=["declined"])
    else:
        asked.delete()
    return entry


@transaction.atomic
def dismiss_declined(by: Viewer, key: str, public_id: str) -> None:
    once(key)
    find(by, public_id).requests.exclude(declined="").delete()
