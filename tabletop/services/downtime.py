"""The time between adventures: players choose how to spend it, and the GM makes it pass."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.downtime import Downtime, Pursuit
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, number
from rulesets.core.play.passing_time import pass_time
from rulesets.core.words import count
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import find, find_all, in_play
from tabletop.characters.models import Character
from tabletop.encounters.models import fighting_in
from tabletop.errors import NotFound, or_not_found
from tabletop.history.events import Event
from tabletop.history.receipts import once
from tabletop.services import together
from tabletop.services.questions import Question
from tabletop.services.saving import Saved, save
from tabletop.services.threads import news

MAX_PERIODS = 52


class Plan(NamedTuple):
    character: Character
    pursuits: list[Pursuit]
    # What the next period would go on.
    taken: Pursuit | None


@dataclass(frozen=True)
class Between:
    member: Member
    downtime: Downtime
    # Of those in the party whose sheets the member reads, their own first.
    plans: list[Plan]
    passed: int


def _plan(downtime: Downtime, row: Character) -> Plan:
    rules, character = row.subject.rules, row.subject.character
    return Plan(
        row, downtime.pursuits(rules, character), downtime.taken(rules, character, row.plan)
    )


def _passed(member: Member) -> int:
    entries = member.campaign.history.filter(event=Event.TIME_PASSED, undone_by=None)
    periods = (each.get("periods") for each in entries.values_list("data", flat=True))
    # An archive's data is as its writer left it.
    return sum(each for each in periods if isinstance(each, int))


def between(by: Viewer, campaign_id: str) -> Between:
    member = seat(by, campaign_id)
    downtime = or_not_found(member.campaign.game.downtime)
    read = [each for each in in_play(member) if each.in_the_party and each.right.reads]
    read.sort(key=lambda each: not each.right.owner)
    return Between(member, downtime, [_plan(downtime, each) for each in read], _passed(member))


@transaction.atomic
def choose(by: Viewer, key: str, public_id: str, answers: Answers) -> Plan:
    """It stands until it is changed. An empty `pursuit` is the game's usual."""
    once(key)
    character = find(by, public_id)
    downtime = character.game.downtime
    if not (downtime and character.campaign and character.in_the_party):
        raise NotFound
    options = {"": ""} | {each.key: each.label for each in _plan(downtime, character).pursuits}
    given = Question("", [choice("pursuit", "Pursuit", options)]).check(answers)
    character.plan = given["pursuit"]
    character.save(update_fields=["plan"])
    character.touch()
    return _plan(downtime, character)


def _question(member: Member) -> Question:
    downtime = or_not_found(member.campaign.game.downtime)
    everyone = [each for each in in_play(member) if each.role != Character.Role.STASH]
    everyone.sort(key=lambda each: not each.in_the_party)
    usual = [each for each in everyone if each.in_the_party or each.companion]
    inputs = [
        number("periods", f"{downtime.period.capitalize()}s", 1, 1, MAX_PERIODS),
        together.who(everyone, usual),
        *news.where_to_announce(member),
    ]
    help_ = "Each spends them as chosen. One undo takes it all back."
    plans = [each.plan for each in everyone]
    return Question("Pass the time", inputs, "Let it pass", help_, basis=(_passed(member), plans))


def ask_to_pass(by: Viewer, campaign_id: str) -> Question:
    return _question(seat(by, campaign_id, gm=True))


@transaction.atomic
def let_pass(by: Viewer, key: str, campaign_id: str, answers: Answers) -> Saved:
    once(key)
    member = seat(by, campaign_id, gm=True)
    given = _question(member).check(answers)
    chosen, periods, busy = (
        find_all(by, given["who"]),
        given["periods"],
        fighting_in(member.campaign),
    )
    if fighter := next((each for each in chosen if each.public_id in busy), None):
        raise Refusal(f"{fighter} is in a fight. End that first.")
    outcomes = [(each, pass_time(each.subject, each.plan, periods)) for each in chosen]
    if not any(each.told.text for _, each in outcomes):
        raise Refusal("Tick at least one who can spend the time.")
    period = or_not_found(member.campaign.game.downtime).period
    saved = save(
        by, key, outcomes, Event.TIME_PASSED.of(periods=periods, time=count(periods, period))
    )
    news.announce(member, given.get(news.ANNOUNCE, ""), saved)
    return saved
