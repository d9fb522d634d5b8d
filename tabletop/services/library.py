"""The campaign's own gear and choices, and its prices for the game's."""

from dataclasses import dataclass

from django.db import transaction

from rulesets.core import library
from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import inputs_of, shape_from
from rulesets.core.library import Listed
from rulesets.core.shape import Titled
from rulesets.core.words import folded, matches
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.errors import or_not_found
from tabletop.history.events import Event, Happening
from tabletop.history.models import Audience, Entry
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.limits import MAX_LIBRARY_ENTRIES
from tabletop.services.questions import Question


@dataclass(frozen=True)
class Shelves:
    member: Member
    own: list[Listed]
    deleted: list[Listed]
    # The game's gear, as the campaign has it.
    usual: list[Listed]


def listing(campaign: Campaign) -> dict[str, Listed]:
    return library.listing(campaign.game, campaign.entries())


def shelves(by: Viewer, campaign_id: str, query: str = "") -> Shelves:
    member = seat(by, campaign_id, gm=True)
    found = [
        each
        for each in listing(member.campaign).values()
        if matches(query, each.thing.name, each.kind, each.thing.facts)
    ]
    return Shelves(
        member,
        [each for each in found if not (each.usual or each.hidden)],
        [each for each in found if each.deleted],
        [each for each in found if each.usual],
    )


def store(member: Member, entries: list[Listed], what: Happening) -> Entry:
    """Part of every change to a library."""
    campaign = member.campaign
    for kind, key, thing, hidden, _ in entries:
        fields = {"kind": kind, "definition": thing.model_dump(mode="json"), "hidden": hidden}
        campaign.library.update_or_create(key=key, defaults=fields)
    if campaign.library.count() > MAX_LIBRARY_ENTRIES:
        raise Refusal(f"A library can hold {MAX_LIBRARY_ENTRIES:,} entries.")
    campaign.rules_changed()
    campaign.touch()
    return announce(member, what, audience=Audience.SECRET)


def _check_free(name: str, entries: dict[str, Listed]) -> None:
    there = library.by_name(entries.values()).get(folded(name))
    if there and not there.deleted:
        raise Refusal(f"There is already something called {there.thing.name}. Edit that one.")


def _adding(member: Member, kind: str) -> tuple[type[Titled], Question]:
    shape = or_not_found(library.kinds(member.campaign.game).get(kind))
    return shape, Question(f"New {kind.replace('_', ' ')}", inputs_of(shape), "Add")


def ask_to_add(by: Viewer, campaign_id: str, kind: str) -> Question:
    return _adding(seat(by, campaign_id, gm=True), kind)[1]


@transaction.atomic
def add(by: Viewer, key: str, campaign_id: str, kind: str, answers: Answers) -> Listed:
    once(key)
    member = seat(by, campaign_id, gm=True)
    shape, question = _adding(member, kind)
    thing = shape_from(shape, question.check(answers))
    entries = listing(member.campaign)
    _check_free(thing.name, entries)
    added = Listed(kind, library.key_for(thing.name, entries), thing, False, None)
    store(member, [added], Event.LIBRARY_ADDED.of(thing=thing.name))
    return added


def _editing(member: Member, key: str) -> tuple[Listed, Question]:
    found = or_not_found(listing(member.campaign).get(key))
    # The game's own figures are rules. Only its prices, and house figures, are the GM's to change.
    thing, fixed = found.thing, found.usual is not None and not found.usual.house
    inputs = [each for each in inputs_of(type(thing), thing) if each.key == "price" or not fixed]
    help_ = "Characters who already have it keep it as it was." if thing.facts and not fixed else ""
    return found, Question(thing.name, inputs, help=help_)


def ask_to_edit(by: Viewer, campaign_id: str, entry_key: str) -> Question:
    return _editing(seat(by, campaign_id, gm=True), entry_key)[1]


@transaction.atomic
def edit(by: Viewer, key: str, campaign_id: str, entry_key: str, answers: Answers) -> Listed:
    once(key)
    member = seat(by, campaign_id, gm=True)
    found, question = _editing(member, entry_key)
    thing = shape_from(type(found.thing), found.thing.model_dump() | question.check(answers))
    if folded(thing.name) != folded(found.thing.name):
        _check_free(thing.name, listing(member.campaign))
    edited = found._replace(thing=thing)
    store(member, [edited], Event.LIBRARY_CHANGED.of(thing=thing.name))
    return edited


@transaction.atomic
def set_hidden(by: Viewer, key: str, campaign_id: str, entry_key: str, *, hidden: bool) -> Listed:
    """Deleting only hides, since a character may name the entry, and so it can be taken back."""
    once(key)
    member = seat(by, campaign_id, gm=True)
    found = or_not_found(listing(member.campaign).get(entry_key))._replace(hidden=hidden)
    gone = Event.LIBRARY_HIDDEN if found.usual else Event.LIBRARY_DELETED
    store(member, [found], (gone if hidden else Event.LIBRARY_RESTORED).of(thing=found.thing.name))
    return found
