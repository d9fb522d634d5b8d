"""A day of games: a card of bouts, each a prepared fight, with their odds and results."""

from dataclasses import replace

from django.db import transaction
from django.db.models import Max

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import flag, text
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import everyone_in
from tabletop.encounters.days import Bill, basis_of, bill, days_for
from tabletop.encounters.models import Day, Encounter
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.errors import NotFound, or_not_found
from tabletop.formats import bills
from tabletop.formats.markup import Post
from tabletop.history.events import Event, mention
from tabletop.history.models import Audience
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.limits import MAX_BOUTS_A_DAY, MAX_DAYS
from tabletop.services.fights import batches, lineup
from tabletop.services.npcs import set_hidden
from tabletop.services.printing import Pdf
from tabletop.services.questions import Question

EAST, WEST = "East gate", "West gate"
FIGHTS_FOR_ODDS = 400


def _day(by: Viewer, campaign_id: str, day_id: str, *, gm: bool = True) -> tuple[Member, Day]:
    member = seat(by, campaign_id, gm=gm)
    return member, or_not_found(days_for(member).filter(public_id=day_id).first())


def listed(by: Viewer, campaign_id: str) -> list[Day]:
    return list(days_for(seat(by, campaign_id)))


def look(by: Viewer, campaign_id: str, day_id: str) -> Bill:
    return bill(*_day(by, campaign_id, day_id, gm=False))


def _beginning(member: Member) -> Question:
    if not member.campaign.game.combat.verdict:
        raise NotFound
    name = text(
        "name", "Name", f"Games, day {member.campaign.days.count() + 1}", 150, required=True
    )
    return Question(
        "A day of games", [name], "Draw it up", "Only GMs see it until you announce it."
    )


def ask_to_begin(by: Viewer, campaign_id: str) -> Question:
    return _beginning(seat(by, campaign_id, gm=True))


@transaction.atomic
def begin(by: Viewer, key: str, campaign_id: str, answers: Answers) -> Day:
    once(key)
    member = seat(by, campaign_id, gm=True)
    name = _beginning(member).check(answers)["name"]
    if member.campaign.days.count() >= MAX_DAYS:
        raise Refusal(f"A campaign can have {MAX_DAYS:,} days of games.")
    member.campaign.touch(players=False)
    return member.campaign.days.create(name=name)


def _billing(member: Member) -> Question:
    east = lineup.whoever(member, "east", "On one side")
    west = replace(east, key="west", label="Against them")
    inputs = [east, west, *member.campaign.game.combat.stakes]
    return Question("Add a bout", inputs, "Add it", "Companions come only if you tick them.")


def ask_to_add(by: Viewer, campaign_id: str, day_id: str) -> Question:
    return _billing(_day(by, campaign_id, day_id)[0])


@transaction.atomic
def add(by: Viewer, key: str, campaign_id: str, day_id: str, answers: Answers) -> Encounter:
    member, day = _day(by, campaign_id, day_id)
    if earlier := lineup.prepared_by(member, key):
        return earlier
    given = _billing(member).check(answers)
    east, west = given.pop("east"), given.pop("west")
    if not (east and west) or set(east) & set(west):
        raise Refusal("Tick someone on each side, and nobody on both.")
    if day.bouts.count() >= MAX_BOUTS_A_DAY:
        raise Refusal(f"A day can have {MAX_BOUTS_A_DAY} bouts.")
    place = (day.bouts.aggregate(last=Max("place"))["last"] or 0) + 1
    sides, state = dict.fromkeys(east, EAST) | dict.fromkeys(west, WEST), {"stakes": given}
    member.campaign.touch(players=day.announced)
    name = f"{day}, bout {place}"
    return lineup.set_up(member, key, name, sides, alone=True, day=day, place=place, state=state)


def reckon(by: Viewer, campaign_id: str, day_id: str, may_run: batches.MayRun) -> str:
    """Rehearses the bouts whose odds are stale. Returns why it could not, if it could not."""
    found = bill(*_day(by, campaign_id, day_id))
    member, stale = found.member, [each.encounter for each in found.bouts if each.stale]
    viewpoints = {each.public_id: Viewpoint.of(member, each) for each in stale}
    if not viewpoints:
        return ""
    job = {"staged": {k: batches.staged(e) for k, e in viewpoints.items()}, "most": FIGHTS_FOR_ODDS}
    batch = batches.play(member.campaign, job, {}, may_run)
    if batch.tallies is None:
        return batch.trouble or "The odds cannot be worked out just now. Try again in a minute."
    with transaction.atomic():
        seat(by, campaign_id, gm=True)
        for key, tally in batch.tallies.items():
            encounter, cast = viewpoints[key].encounter, viewpoints[key].characters
            basis = basis_of(encounter, cast)
            sides = {each.id: each.side for each in encounter.fight.fighters if each.id in cast}
            odds = bills.Odds(fights=tally.fights, wins=tally.wins, cast=sides, basis=basis)
            waiting = Encounter.objects.filter(pk=encounter.pk, phase=Encounter.Phase.PREPARED)
            waiting.update(odds=odds.model_dump() if tally.fights else None)
        member.campaign.touch(players=found.day.announced)
    return ""


@transaction.atomic
def move_up(by: Viewer, key: str, campaign_id: str, day_id: str, bout_id: str) -> None:
    once(key)
    member, day = _day(by, campaign_id, day_id)
    bout = or_not_found(day.bouts.filter(public_id=bout_id).first())
    if above := day.bouts.filter(place__lt=bout.place).order_by("place").last():
        for each, place in ((bout, above.place), (above, bout.place)):
            if each.name == f"{day}, bout {each.place}":
                each.name = f"{day}, bout {place}"
            each.place = place
            each.save(update_fields=["name", "place"])
        member.campaign.touch(players=day.announced)


@transaction.atomic
def take_off(by: Viewer, key: str, campaign_id: str, day_id: str, bout_id: str) -> Encounter:
    """It stays among the campaign's fights."""
    once(key)
    member, day = _day(by, campaign_id, day_id)
    bout = or_not_found(day.bouts.filter(public_id=bout_id).first())
    day.bouts.remove(bout)
    member.campaign.touch(players=day.announced)
    return bout


def _settings(day: Day) -> Question:
    shown = "Players see its bouts, stakes and odds. Hidden fighters are left out."
    inputs = [
        text("name", "Name", day.name, 150, required=True),
        flag("announced", "Announced to the players", day.announced, help=shown),
        flag("delete", "Delete this day", help="Its bouts stay among the campaign's fights."),
    ]
    return Question("This day", inputs)


def ask_to_configure(by: Viewer, campaign_id: str, day_id: str) -> Question:
    return _settings(_day(by, campaign_id, day_id)[1])


@transaction.atomic
def configure(by: Viewer, key: str, campaign_id: str, day_id: str, answers: Answers) -> Day | None:
    """None once it is deleted."""
    once(key)
    member, day = _day(by, campaign_id, day_id)
    given = _settings(day).check(answers)
    member.campaign.touch(players=day.announced or given["announced"])
    if given["delete"]:
        announce(member, Event.DAY_DELETED.of(day=mention(day)), audience=Audience.SECRET)
        day.delete()
        return None
    day.name, day.announced = given["name"], given["announced"]
    day.save(update_fields=["name", "announced"])
    return day


def _hidden_on(member: Member, day: Day) -> list[str]:
    billed = [fighter.id for each in day.bouts.all() for fighter in each.fight.fighters]
    return [each.public_id for each in everyone_in(member, public_id__in=billed, hidden=True)]


def _announcing(member: Member, day: Day) -> Question:
    hidden = _hidden_on(member, day)
    reveal = flag(
        "reveal", "Reveal its hidden fighters", True, help="Or they are left off the bill."
    )
    help_ = "Players will see its bouts, with the stakes and the odds."
    return Question(f"Announce {day}", [reveal] * bool(hidden), "Announce it", help_, basis=hidden)


def ask_to_announce(by: Viewer, campaign_id: str, day_id: str) -> Question:
    return _announcing(*_day(by, campaign_id, day_id))


@transaction.atomic
def announce_it(by: Viewer, key: str, campaign_id: str, day_id: str, answers: Answers) -> Day:
    once(key)
    member, day = _day(by, campaign_id, day_id)
    if _announcing(member, day).check(answers).get("reveal"):
        for each in everyone_in(member, public_id__in=_hidden_on(member, day)):
            set_hidden(member, each, hidden=False)
    day.announced = True
    day.save(update_fields=["announced"])
    member.campaign.touch()
    return day


def _public(by: Viewer, campaign_id: str, day_id: str) -> tuple[Bill, list[bills.Bout]]:
    found = bill(*_day(by, campaign_id, day_id, gm=False), in_public=True)
    return found, [each.bout for each in found.bouts]


def post(by: Viewer, campaign_id: str, day_id: str) -> Post:
    found, bouts = _public(by, campaign_id, day_id)
    return bills.post(found.day.name, bouts)


def pdf(by: Viewer, campaign_id: str, day_id: str, paper: str) -> Pdf:
    found, bouts = _public(by, campaign_id, day_id)
    name, campaign = found.day.name, found.member.campaign
    return Pdf(name, bills.pdf(name, campaign.name, bouts, campaign.game.look, paper))
