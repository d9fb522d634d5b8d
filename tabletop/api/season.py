from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import Status

from rulesets.core.errors import Refusal
from tabletop.api.kit.callers import by, by_and_key, count, counting
from tabletop.api.kit.routes import (
    Answers,
    Done,
    In,
    Out,
    PageNumber,
    Paper,
    PostForm,
    Routes,
    a_file,
    list_of,
    paged,
)
from tabletop.api.kit.shapes import Copy, Entry, Question, outcome
from tabletop.encounters import models
from tabletop.formats import markup
from tabletop.services import downtime
from tabletop.services.fights import days, watching

routes = Routes("Downtime and days of games")
DAYS = "campaigns/{id}/days"
DAY = DAYS + "/{day}"


class Pursuit(Out):
    key: str
    label: str
    effect: str
    allowed: bool


class Plan(Out):
    character: str
    chosen: str
    """Empty for the game's usual."""
    taken: str | None
    """What the next period would go on."""
    pursuits: list[Pursuit]


class Downtime(Out):
    period: str
    passed: int
    plans: list[Plan]


class Choosing(In):
    pursuit: str


class Day(Out):
    id: str
    name: str
    announced: bool


class BoutSide(Out):
    names: str
    odds: str
    result: str
    won: bool


class Bout(Out):
    fight: str | None
    """Null for a player until it starts."""
    stakes: str
    sides: list[BoutSide]
    stale: bool
    """For a GM: its odds are missing, or its fighters have changed since."""


class Bill(Day):
    bouts: list[Bout]


class DaySettings(In):
    name: str | None = None
    announced: bool | None = None


class NewDay(In):
    name: str | None = None


class Announcing(In):
    reveal: bool | None = None
    """Asked only if some of its fighters are hidden, and true unless you say otherwise."""


class Standing(Out):
    name: str
    results: list[str]
    """In the order in which they were fought."""
    renown: int
    purse: int


def _plan(plan: downtime.Plan) -> Plan:
    row, pursuits = plan.character, [Pursuit.model_validate(each) for each in plan.pursuits]
    taken = plan.taken.key if plan.taken else None
    return Plan(character=row.public_id, chosen=row.plan, taken=taken, pursuits=pursuits)


def _day(row: models.Day) -> Day:
    return Day(id=row.public_id, name=row.name, announced=row.announced)


def _bill(request: HttpRequest, id: str, day: str) -> Bill:
    found = days.look(by(request), id, day)
    bouts = [
        Bout(
            fight=fight.public_id if found.member.gm or fight.phase != "prepared" else None,
            stakes=bout.stakes,
            sides=[BoutSide.model_validate(each) for each in bout.sides],
            stale=stale,
        )
        for fight, bout, stale in found.bouts
    ]
    return Bill(**dict(_day(found.day)), bouts=bouts)


@routes.get("campaigns/{id}/downtime", response=Downtime)
def get_downtime(request: HttpRequest, id: str) -> Downtime:
    """In a game that has rules for the time between adventures."""
    found = downtime.between(by(request), id)
    plans = [_plan(each) for each in found.plans]
    return Downtime(period=found.downtime.period, passed=found.passed, plans=plans)


@routes.put("characters/{id}/pursuit", response=Plan)
def choose_pursuit(request: HttpRequest, id: str, body: Choosing) -> Plan:
    """It stands until it is changed."""
    return _plan(downtime.choose(*by_and_key(request), id, body.answers))


@routes.get("campaigns/{id}/downtime/passing", response=Question)
def get_passing(request: HttpRequest, id: str) -> Question:
    """How long, and for whom."""
    return Question.of(downtime.ask_to_pass(by(request), id))


@routes.post("campaigns/{id}/downtime/passing", response=Entry)
def pass_time(request: HttpRequest, id: str, body: Answers = Answers()) -> Any:
    """For all at once, as one entry, which one undo takes back."""
    return outcome(request, downtime.let_pass(*by_and_key(request), id, body.answers))


@routes.get("campaigns/{id}/standings", response=list_of(Standing))
def list_standings(request: HttpRequest, id: str, page: PageNumber = 1) -> Any:
    """The most renowned first."""
    found = watching.fights(by(request), id).standings or []
    return paged(request, found, page, lambda each: {**each.record, **each._asdict()})


@routes.get(DAYS, response=list_of(Day))
def list_days(request: HttpRequest, id: str, page: PageNumber = 1) -> Any:
    """The latest first. A player gets those that are announced."""
    return paged(request, days.listed(by(request), id), page, _day)


@routes.post(DAYS, response={201: Day})
def begin_day(request: HttpRequest, id: str, body: NewDay = NewDay()) -> Any:
    """In a game that records results."""
    return Status(201, _day(days.begin(*by_and_key(request), id, body.answers)))


@routes.get(DAY, response=Bill)
def get_day(request: HttpRequest, id: str, day: str) -> Bill:
    """Its bouts in order, with odds and results."""
    return _bill(request, id, day)


@routes.patch(DAY, response=Bill)
def configure_day(request: HttpRequest, id: str, day: str, body: DaySettings) -> Bill:
    """Announcing it here reveals nobody."""
    days.configure(*by_and_key(request), id, day, body.answers)
    return _bill(request, id, day)


@routes.delete(DAY, response=Done)
def delete_day(request: HttpRequest, id: str, day: str) -> Done:
    """Its bouts stay among the campaign's fights."""
    days.configure(*by_and_key(request), id, day, {"delete": True})
    return Done(message="Deleted the day.")


@routes.post(DAY + "/announce", response=Bill)
def announce_day(request: HttpRequest, id: str, day: str, body: Announcing = Announcing()) -> Bill:
    """Shows it to the players."""
    days.announce_it(*by_and_key(request), id, day, body.answers)
    return _bill(request, id, day)


@routes.get(DAY + "/bouts", response=Question)
def get_new_bout(request: HttpRequest, id: str, day: str) -> Question:
    """What adding one asks."""
    return Question.of(days.ask_to_add(by(request), id, day))


@routes.post(DAY + "/bouts", response={201: Bill})
def add_bout(request: HttpRequest, id: str, day: str, body: Answers) -> Any:
    """It is a prepared fight, and is run as any other."""
    days.add(*by_and_key(request), id, day, body.answers)
    return Status(201, _bill(request, id, day))


@routes.post(DAY + "/odds", response=Bill)
def reckon_odds(request: HttpRequest, id: str, day: str) -> Bill:
    """Rehearses the bouts that are stale, for about two seconds."""
    if trouble := days.reckon(by(request), id, day, counting(request, "rehearsal")):
        raise Refusal(trouble)
    return _bill(request, id, day)


@routes.post(DAY + "/bouts/{bout}/earlier", response=Bill)
def move_bout_up(request: HttpRequest, id: str, day: str, bout: str) -> Bill:
    """By one place."""
    days.move_up(*by_and_key(request), id, day, bout)
    return _bill(request, id, day)


@routes.delete(DAY + "/bouts/{bout}", response=Bill)
def take_bout_off(request: HttpRequest, id: str, day: str, bout: str) -> Bill:
    """It stays among the campaign's fights."""
    days.take_off(*by_and_key(request), id, day, bout)
    return _bill(request, id, day)


@routes.get(DAY + "/post", response=Copy)
def post_bill(request: HttpRequest, id: str, day: str, form: PostForm = "markdown") -> Copy:
    """As every player may see it."""
    return Copy(messages=markup.messages(days.post(by(request), id, day), form))


@routes.file(DAY + "/bill.pdf", "application/pdf")
def print_bill(request: HttpRequest, id: str, day: str, paper: Paper = "a4") -> HttpResponse:
    """The same, to print."""
    count(request, "pdf")
    return a_file(days.pdf(by(request), id, day, paper).content, "application/pdf")
