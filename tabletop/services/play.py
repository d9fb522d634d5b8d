"""Doing something with one character, in the builder or in play; and rolling for none."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.builder.clicking import Click
from rulesets.core.changes.command import Command, Perform, carry_out
from rulesets.core.dice import dice_for
from rulesets.core.errors import Refusal
from rulesets.core.play import free_rolls, playing
from rulesets.core.play.offering import action_keys
from rulesets.core.sheet import Pool
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import find
from tabletop.characters.models import Character
from tabletop.errors import NeedsConsent, NotAllowed, NotFound, or_not_found
from tabletop.history.events import Event
from tabletop.history.models import Audience
from tabletop.history.receipts import once
from tabletop.history.record import already, announce
from tabletop.history.visibility import VisibleEntry
from tabletop.services import consent, dice
from tabletop.services.permission import FROM_THE_GM
from tabletop.services.questions import SEEN, Question
from tabletop.services.saving import Saved, already_saved, save


def _question(character: Character, action_key: str) -> Question:
    action, member = playing.action(character.subject.scratch(), action_key), character.right.member
    if action.gm and not character.right.referee:
        raise NotAllowed(FROM_THE_GM)
    inputs = [*action.inputs]
    if member and action.dice:
        inputs.append(dice.who_sees(member, hidden=character.hidden))
    throw = action.dice if dice.may_type_dice(member) else ""
    return Question(action.title, inputs, action.verb, action.help, action.about, throw)


def ask_to_do(by: Viewer, public_id: str, action_key: str) -> Question:
    return _question(find(by, public_id), action_key)


def offers(by: Viewer, public_id: str) -> dict[str, Question]:
    """What the viewer can do with it now, by the action's key. Buying is in `inventory`."""
    character, found = find(by, public_id), {}
    for action_key in (
        action_keys(character.subject) if character.subject.character.finished else ()
    ):
        with suppress(Refusal):
            found[action_key] = _question(character, action_key)
    return found


def pool_change(by: Viewer, public_id: str, pool_key: str, change: int, reason: str) -> Perform:
    """The command that moves the pool whose maximum has the key `pool_key`."""
    pools = (each for each in find(by, public_id).subject.gauges if isinstance(each, Pool))
    pool = or_not_found(next((each for each in pools if each.maximum.key == pool_key), None))
    if not pool.verbs[change > 0]:
        raise Refusal(f"{pool.label} cannot be regained by hand. See the character's actions.")
    answers = {"direction": "up" if change > 0 else "down", "amount": abs(change)}
    return Perform(f"pool.{pool.path}", answers | {"reason": reason})


@transaction.atomic
def do(
    by: Viewer, key: str, public_id: str, command: Command, audience: Audience = Audience.SHEET
) -> Saved:
    """If it needs the GM's consent, the GM is asked instead."""
    character = find(by, public_id)
    if earlier := already_saved(key, character):
        return earlier
    # Typing is folded into the entry before it, and a request for consent has no entry yet.
    once(key)
    if isinstance(command, Click) and command.step not in character.subject.steps:
        raise NotFound
    if isinstance(command, Perform) and SEEN in command.answers:
        answers = _question(character, command.action).still_as_seen(command.answers)
        command = replace(command, answers=answers)
    outcome = carry_out(character.subject, command, dice.chance())
    try:
        return save(by, key, [(character, outcome)], audience=audience)
    except NeedsConsent as wish:
        request = consent.request(character, key, command, str(wish))
        return Saved(character, None, notice="Sent to the GM, for consent.", request=request)


def _roll_question(member: Member) -> Question:
    throw = free_rolls.IN_ORDER if dice.may_type_dice(member) else ""
    return Question(
        "Roll any dice", [free_rolls.NOTATION, dice.who_sees(member)], "Roll", dice=throw
    )


def ask_to_roll(by: Viewer, campaign_id: str) -> Question:
    return _roll_question(seat(by, campaign_id))


@transaction.atomic
def roll(
    by: Viewer, key: str, campaign_id: str, answers: Answers, faces: Sequence[int] = ()
) -> VisibleEntry | None:
    """A roll that belongs to no character. None if only the GM sees it."""
    member = seat(by, campaign_id)
    given = _roll_question(member).check(answers)
    dice.check_typing(member, faces)
    entry = already(key)
    if entry is None:
        thrown = dice_for(faces, dice.chance())
        told = free_rolls.free_roll(given["notation"], thrown)
        thrown.close()
        rolled = {"result": told.result, "throws": thrown.throws, "typed": bool(faces)}
        what = Event.ROLLED.of(words=told.text, rolls=thrown.rolls)
        entry = announce(member, what, key, audience=given["audience"], **rolled)
    return None if entry.audience == Audience.SECRET and not member.gm else VisibleEntry(entry, [])
