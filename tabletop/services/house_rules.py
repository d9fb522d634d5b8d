"""A campaign's switches, and what changing them would do."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.inputs import Input, inputs_of, shape_from
from rulesets.core.play.equipping import changes
from rulesets.core.shape import Shape
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.access import of_campaign
from tabletop.characters.models import Character
from tabletop.history.events import Event
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.services.questions import AskAgain, Question


class Effect(NamedTuple):
    character: Character
    # It would stop being legal.
    broken: bool
    noticed: list[str]


@dataclass(frozen=True)
class Preview:
    # The switches as they are, and as they would be.
    question: Question
    proposed: list[Input]
    differences: list[str]
    effects: list[Effect]


def question(campaign: Campaign) -> Question:
    now = campaign.rules.switches
    return Question("Before you save", inputs_of(type(now), now), "Save house rules")


def _proposed(campaign: Campaign, given: Answers) -> tuple[Shape, list[str]]:
    differences = [
        f"{each.label}: {each.show(each.default)} → {each.show(given[each.key])}"
        for each in question(campaign).inputs
        if given[each.key] != each.default
    ]
    return shape_from(type(campaign.rules.switches), given), differences


def _effects(member: Member, proposed: Shape) -> list[Effect]:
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
            known = {each.key for each in before.audit.faults}
            broken = any(each.key not in known for each in after.audit.faults)
            affected.append(Effect(character, broken, noticed))
    return affected


def preview(by: Viewer, campaign_id: str, answers: Answers) -> Preview:
    """Where another GM has changed a switch meanwhile, one that was not touched follows theirs."""
    member = seat(by, campaign_id, gm=True)
    asked = question(member.campaign)
    try:
        given = asked.check(answers)
    except AskAgain as again:
        given = {each.key: each.default for each in again.inputs}
    switches, differences = _proposed(member.campaign, given)
    proposed = [replace(each, default=given[each.key]) for each in asked.inputs]
    return Preview(asked, proposed, differences, _effects(member, switches) if differences else [])


@transaction.atomic
def save(by: Viewer, key: str, campaign_id: str, answers: Answers) -> None:
    once(key)
    member = seat(by, campaign_id, gm=True)
    given = question(member.campaign).check(answers)
    proposed, differences = _proposed(member.campaign, given)
    if differences:
        member.campaign.switches = proposed.model_dump(mode="json", exclude_defaults=True)
        member.campaign.rules_changed()
        announce(member, Event.HOUSE_RULES_CHANGED.of(words="; ".join(differences)))
