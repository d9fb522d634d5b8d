"""The library's page and its dialogs."""

from dataclasses import replace

from django.db import transaction
from django.http import Http404, HttpRequest

from rulesets.core import library
from rulesets.core.errors import Refusal
from rulesets.core.inputs import inputs_of, shape_from
from tabletop.campaigns.access import seat
from tabletop.campaigns.context import campaign_context
from tabletop.campaigns.library import Listed, announce_change, key_for, listing, store_entry
from tabletop.campaigns.models import Campaign
from tabletop.site import answers
from tabletop.site.search import matches, query_of
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Context, Notice, change, page


def _entry(campaign: Campaign, key: str) -> Listed:
    found = listing(campaign).get(key)
    if found is None:
        raise Http404
    return found


@page("library/library.html")
def overview(request: HttpRequest, campaign_id: str) -> Context:
    context, query = campaign_context(request, campaign_id, gm=True), query_of(request)
    found = [
        each
        for each in listing(context["campaign"]).values()
        if matches(query, each.thing.name, each.kind, each.thing.facts)
    ]
    return context | {
        "query": query,
        "kinds": library.kinds(context["game"]),
        "own": [each for each in found if not (each.usual or each.hidden)],
        "deleted": [each for each in found if each.hidden and not each.usual],
        "usual": [each for each in found if each.usual],
    }


@asking
def add(request: HttpRequest, campaign_id: str, kind: str) -> Dialog:
    member = seat(request, campaign_id, gm=True)
    shape = library.kinds(member.campaign.game).get(kind)
    if shape is None:
        raise Http404

    def submit(given: answers.Given) -> Notice:
        thing = shape_from(shape, given)
        key = key_for(thing.name)
        there = listing(member.campaign).get(key)
        if there and (there.usual or not there.hidden or there.kind != kind):
            raise Refusal(f"There is already something called {there.thing.name}. Edit that one.")
        store_entry(member.campaign, kind, key, thing)
        return announce_change(member, f"Added {thing.name}")

    return Dialog(f"New {kind.replace('_', ' ')}", inputs_of(shape), "Add", submit=submit)


@asking
def edit(request: HttpRequest, campaign_id: str, key: str) -> Dialog:
    member = seat(request, campaign_id, gm=True)
    kind, _, thing, hidden, usual = _entry(member.campaign, key)
    # The game's own figures are rules. Only its prices, and house figures, are the GM's to change.
    fixed = usual is not None and not usual.house
    inputs = [each for each in inputs_of(type(thing), thing) if each.key == "price" or not fixed]

    def submit(given: answers.Given) -> Notice:
        edited = shape_from(type(thing), thing.model_dump() | dict(given))
        store_entry(member.campaign, kind, key, edited, hidden=hidden)
        return announce_change(member, f"Changed {edited.name}")

    help_ = "Characters who already have it keep it as it was." if thing.facts and not fixed else ""
    return Dialog(thing.name, inputs, help=help_, submit=submit)


@change
@transaction.atomic
def offer(request: HttpRequest, campaign_id: str, key: str) -> Notice:
    """Deleting only hides, since a character may name the entry, and so it can be taken back."""
    member = seat(request, campaign_id, gm=True)
    kind, _, thing, _, usual = _entry(member.campaign, key)
    hidden = "hide" in request.POST
    store_entry(member.campaign, kind, key, thing, hidden=hidden)
    verb = ("Hid" if usual else "Deleted") if hidden else "Brought back"
    return replace(
        announce_change(member, f"{verb} {thing.name}"), undo=request.path if hidden else ""
    )
