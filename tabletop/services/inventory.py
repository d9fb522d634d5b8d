"""A character's gear, the party's stash, and giving. Buying and equipping are actions in `play`."""

from dataclasses import dataclass

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.gear import Carried, Gear
from rulesets.core.inputs import choice, number
from rulesets.core.play import giving
from rulesets.core.shape import MAX_MONEY
from rulesets.core.sheet import Button
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import find, find_all, of_campaign
from tabletop.characters.models import Character, ConsentRequest
from tabletop.characters.rights import Level
from tabletop.errors import NotFound
from tabletop.history.events import Event, mention
from tabletop.inventory.gear import buttons, catalog
from tabletop.inventory.takers import takers
from tabletop.services.characters import open_character
from tabletop.services.consent import open_requests
from tabletop.services.questions import Question
from tabletop.services.saving import Saved, already_saved, save
from tabletop.services.threads import news


@dataclass(frozen=True)
class Inventory:
    character: Character
    # Each item, its status, what is usually wanted of it, and the rest.
    owned: list[tuple[Carried, str, list[Button], list[Button]]]
    catalog: dict[str, dict[str, Gear]]
    requests: list[ConsentRequest]


def inventory(by: Viewer, public_id: str, query: str = "") -> Inventory:
    character = open_character(by, public_id)
    subject = character.subject
    statuses = subject.game.kit.statuses(subject.rules, subject.character)
    owned = [(each, status, *buttons(subject, each)) for each, status in statuses]
    return Inventory(character, owned, catalog(subject, query), open_requests(character))


def stash(by: Viewer, campaign_id: str) -> tuple[Member, Character]:
    member = seat(by, campaign_id)
    [found] = of_campaign(member, role=Character.Role.STASH)
    return member, found


def _giver(by: Viewer, public_id: str) -> Character:
    giver = find(by, public_id, Level.NAME)
    if not (giver.right.edits or giver.role == Character.Role.STASH) or not giver.campaign:
        raise NotFound
    return giver


def _giving(giver: Character, what: str) -> tuple[str, Question]:
    """The name of the thing, and the question."""
    if not giver.approved or giver.hidden:
        raise Refusal(f"{giver} has to be {'revealed' if giver.hidden else 'approved'} first.")
    names = {each.public_id: str(each) for each in takers(giver)}
    if not names:
        raise Refusal("There is no approved character to give it to.")
    if what == giving.MONEY:
        name, amount = giver.subject.currency, number("amount", "Amount", None, 1, MAX_MONEY)
    else:
        carried = giver.subject.carried(what)
        name, owned = carried.name, carried.item.quantity
        amount = number("amount", "How many", 1, 1, max(1, owned), hidden=owned < 2)
    verb, whom = ("Take", "For") if giver.role == Character.Role.STASH else ("Give", "To")
    inputs = [choice("to", whom, names), amount, *news.where_to_announce(giver.right.member)]
    return name, Question(f"{verb} {name}", inputs, verb)


def ask_to_give(by: Viewer, public_id: str, what: str) -> Question:
    """`what` is an item's id, or "money"."""
    return _giving(_giver(by, public_id), what)[1]


@transaction.atomic
def give(by: Viewer, key: str, public_id: str, what: str, answers: Answers) -> Saved:
    giver = _giver(by, public_id)
    if earlier := already_saved(key, giver):
        return earlier
    name, question = _giving(giver, what)
    given = question.check(answers)
    both = giver, taker = find_all(by, [public_id, given["to"]], Level.NAME)
    outcomes = giving.give(giver.subject, taker.subject, what, given["amount"])
    thing = name.capitalize() if what == giving.MONEY else name
    happening = Event.GIVEN.of(thing=thing, giver=mention(giver), taker=mention(taker))
    saved = save(by, key, list(zip(both, outcomes, strict=True)), happening)
    news.announce(giver.right.member, given.get(news.ANNOUNCE, ""), saved)
    return saved
