"""The party's stash, and giving things to each other."""

from django.http import Http404, HttpRequest

from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, number
from rulesets.core.play import giving
from rulesets.core.shape import MAX_MONEY
from tabletop.accounts.viewer import viewer_of
from tabletop.campaigns.context import campaign_context
from tabletop.characters.access import find, in_play, of_campaign
from tabletop.characters.models import Character
from tabletop.characters.rights import Level
from tabletop.history.commit import commit_all
from tabletop.history.notices import notice_of
from tabletop.party.together import awards
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Context, Notice, page, request_key


@page("inventory/stash.html")
def stash(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id)
    [found] = of_campaign(context["member"], role=Character.Role.STASH)
    loot = [
        each
        for each in awards(context["campaign"])
        if each.action.startswith(("gain", "bestow", "custom"))
    ]
    return context | {"stash": found, "subject": found.subject, "loot": loot}


def _takers(giver: Character) -> list[Character]:
    """Anyone can be given something, but what leaves the stash goes to one's own character."""
    member = giver.right.member
    assert member
    others = in_play(member)
    if giver.role == Character.Role.STASH:
        others = [each for each in others if each.right.edits]
    # The giver's and the taker's histories name each other, which would give a hidden one away.
    return [
        each
        for each in others
        if each != giver and not each.hidden and (member.gm or each.role != Character.Role.NPC)
    ]


@asking
def give(request: HttpRequest, public_id: str, what: str) -> Dialog:
    viewer = viewer_of(request)
    giver = find(viewer, public_id, Level.NAME)
    if not (giver.right.edits or giver.role == Character.Role.STASH) or not giver.campaign:
        raise Http404
    if not giver.approved or giver.hidden:
        raise Refusal(f"{giver} has to be {'revealed' if giver.hidden else 'approved'} first.")
    takers = {each.public_id: str(each) for each in _takers(giver)}
    if not takers:
        raise Refusal("There is no approved character to give it to.")
    if what == giving.MONEY:
        name, amount = giver.subject.currency, number("amount", "Amount", None, 1, MAX_MONEY)
    else:
        each = giver.subject.carried(what)
        owned = each.item.quantity
        name, amount = (
            each.name,
            number("amount", "How many", 1, 1, max(1, owned), hidden=owned < 2),
        )

    def submit(given: answers.Given) -> Notice:
        done = commit_all(
            viewer,
            request_key(request),
            [public_id, given["to"]],
            lambda both: giving.give(both[0].subject, both[1].subject, what, given["amount"]),
            need=Level.NAME,
            title=f"{name.capitalize() if what == giving.MONEY else name} changed hands",
        )
        return notice_of(done)

    verb = "Take" if giver.role == Character.Role.STASH else "Give"
    inputs = [choice("to", "For" if verb == "Take" else "To", takers), amount]
    return Dialog(f"{verb} {name}", inputs, verb, submit=submit)
