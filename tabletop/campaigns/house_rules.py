"""A campaign's switches, and what changing them would do."""

from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core.inputs import Input, inputs_of, shape_from
from rulesets.core.play.equipping import changes
from rulesets.core.shape import Shape
from rulesets.core.subject import Subject
from tabletop.campaigns.access import seat
from tabletop.campaigns.context import campaign_context
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.access import of_campaign
from tabletop.characters.models import Character
from tabletop.history.record import announce
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, show
from tabletop.web.kit.pages import Context, Notice, change, page


def switches(campaign: Campaign) -> list[tuple[Input, Input]]:
    """Each switch as it is set, beside its default."""
    now = campaign.rules.switches
    return list(zip(inputs_of(type(now), now), inputs_of(type(now)), strict=True))


@page("house_rules/house_rules.html")
def house_rules(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id)
    return context | {"switches": switches(context["campaign"])}


@page("games/rules.html")
def in_force(request: HttpRequest, campaign_id: str) -> Context:
    """The game's rules page, under the campaign's switches and with its library."""
    context = campaign_context(request, campaign_id)
    campaign = context["campaign"]
    reference = campaign.game.reference(campaign.rules)
    return context | {"reference": reference, "switches": switches(campaign)}


def _proposed(request: HttpRequest, campaign: Campaign) -> tuple[Shape, list[str]]:
    inputs = [now for now, _ in switches(campaign)]
    given = answers.read(inputs, request.POST)
    differences = [
        f"{each.label}: {each.show(each.default)} → {each.show(given[each.key])}"
        for each in inputs
        if given[each.key] != each.default
    ]
    return shape_from(type(campaign.rules.switches), given), differences


def _effects(member: Member, proposed: Shape) -> list[tuple[Character, bool, list[str]]]:
    """Who would be affected, whether they would stop being legal, and how."""
    rules, affected = replace(member.campaign.rules, switches=proposed), []
    for character in of_campaign(member):
        before = character.subject
        after = Subject(before.game, rules, before.character)
        budgets = [
            f"{new.label} {old.total} → {new.total}"
            for old, new in zip(before.budgets, after.budgets, strict=False)
            if old.key == new.key and old.total != new.total
        ]
        noticed = list(dict.fromkeys(budgets + changes(before, after)))
        if noticed and character.role != Character.Role.STASH:
            broken = {each.key for each in after.audit.faults} - {
                each.key for each in before.audit.faults
            }
            affected.append((character, bool(broken), noticed))
    return affected


@change
def preview(request: HttpRequest, campaign_id: str) -> Notice | HttpResponse:
    member = seat(request, campaign_id, gm=True)
    proposed, differences = _proposed(request, member.campaign)
    if not differences:
        return Notice("Nothing is different.")
    sent = [
        (name, value)
        for name, value in request.POST.items()
        if name not in ("key", "csrfmiddlewaretoken")
    ]
    more = {"differences": differences, "effects": _effects(member, proposed), "sent": sent}
    address = reverse("save_house_rules", args=[campaign_id])
    template = "house_rules/preview.html"
    return show(
        request,
        Dialog(
            "Before you save",
            verb="Save house rules",
            address=address,
            template=template,
            more=more,
        ),
    )


@change
@transaction.atomic
def save(request: HttpRequest, campaign_id: str) -> Notice:
    member = seat(request, campaign_id, gm=True)
    proposed, differences = _proposed(request, member.campaign)
    if differences:
        member.campaign.switches = proposed.model_dump(mode="json", exclude_defaults=True)
        member.campaign.rules_changed()
        announce(member, f"House rules. {'; '.join(differences)}")
    return Notice("House rules saved.")
