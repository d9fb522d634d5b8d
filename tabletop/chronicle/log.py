"""The campaign's shared log, and rolls that belong to no character."""

from django.core.paginator import Paginator
from django.http import HttpRequest

from rulesets.core.dice import TypedDice
from rulesets.core.errors import Refusal
from rulesets.core.play import tracking
from tabletop.campaigns.access import seat
from tabletop.campaigns.context import campaign_context
from tabletop.characters.access import of_campaign
from tabletop.characters.models import Character
from tabletop.history import filters, visibility
from tabletop.history.models import Audience
from tabletop.history.notices import IN_SECRET
from tabletop.history.record import already, announce
from tabletop.play.dice import dice_for, may_type_dice, who_sees
from tabletop.services.permission import NO_TYPED_DICE
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Context, Notice, page, request_key

FILTERS = filters.FILTERS | {"events": ("Events", ("event", "note"))}


@page("history/log.html")
def log(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id)
    member, known = context["member"], of_campaign(context["member"])
    entries = visibility.of_campaign(member, known)
    wanted = request.GET.get("show", "")
    wanted = wanted if wanted in FILTERS else ""
    if kinds := FILTERS[wanted][1]:
        entries = entries.filter(kind__in=kinds)
    # Filtering by a character whose sheet is closed would show which shared entries touched it.
    choosable = [each for each in known if each.right.reads and each.role != Character.Role.STASH]
    about = next((each for each in choosable if each.public_id == request.GET.get("who")), None)
    if about:
        entries = entries.filter(changes__character=about)
    leaf = Paginator(entries, filters.ENTRIES_SHOWN).get_page(request.GET.get("page"))
    return context | {
        "leaf": leaf,
        "lines": visibility.shown(member, known, leaf),
        "filters": FILTERS,
        "wanted": wanted,
        "choosable": choosable,
        "who": about.public_id if about else "",
    }


@asking
def roll(request: HttpRequest, campaign_id: str) -> Dialog:
    member = seat(request, campaign_id)

    def submit(given: answers.Given) -> Notice:
        key, dice = request_key(request), dice_for(request.POST)
        typed = isinstance(dice, TypedDice)
        if typed and not may_type_dice(member):
            raise Refusal(NO_TYPED_DICE)
        entry = already(key)
        if entry is None:
            told = tracking.free_roll(given["notation"], dice)
            dice.close()
            rolled = {"result": told.result, "throws": dice.throws, "typed": typed}
            entry = announce(
                member, told.text, key, kind="roll", audience=given["audience"], **rolled
            )
        if entry.audience == Audience.SECRET and not member.gm:
            return IN_SECRET
        return Notice(shown=visibility.Shown(entry, []))

    dice = tracking.IN_ORDER if may_type_dice(member) else ""
    return Dialog(
        "Roll any dice", [tracking.NOTATION, who_sees(member)], "Roll", dice=dice, submit=submit
    )
