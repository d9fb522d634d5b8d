"""Starting a campaign, opening it, and its settings."""

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.discovery import games
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice, flag, text
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer, lock_owner
from tabletop.campaigns.access import seat, seats_of
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.history.events import Event, mention
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.limits import MAX_CAMPAIGNS
from tabletop.services.questions import Question


def seats(by: Viewer) -> list[Member]:
    found = seats_of(by).select_related("campaign")
    return list(found.order_by("campaign__archived", "-campaign__created"))


def open_campaign(by: Viewer, campaign_id: str, *, gm: bool = False) -> Member:
    return seat(by, campaign_id, gm=gm)


def check_may_run(by: Viewer) -> None:
    if not by.user_id:
        raise Refusal("Running a campaign needs an account.")


def ask_to_start(by: Viewer) -> Question:
    check_may_run(by)
    names = {slug: game.name for slug, game in games().items()}
    inputs = [text("name", "Name", required=True), choice("game", "Game", names)]
    return Question("Start a campaign", inputs, "Start it")


@transaction.atomic
def start(by: Viewer, key: str, answers: Answers) -> Member:
    """Returns the GM's seat."""
    given = ask_to_start(by).check(answers)
    lock_owner(by)
    if earlier := seats_of(by).filter(entry__key=key).first():
        return earlier
    member = create_empty(by, given["name"], given["game"])
    campaign, game = member.campaign, member.campaign.game
    stash = game.load({"name": "the party stash", "npc": True, "items": [], "committed": {}})
    approved = {"role": Character.Role.STASH, "approval": Character.Approval.APPROVED}
    Character.of(Subject(game, game.defaults, stash), campaign=campaign, **approved).save()
    announce(member, Event.CAMPAIGN_STARTED.of(campaign=mention(campaign)), key)
    return member


def check_room_to_run(by: Viewer) -> None:
    if seats_of(by).filter(role=Member.Role.HEAD).count() >= MAX_CAMPAIGNS:
        raise Refusal(f"You run {MAX_CAMPAIGNS} campaigns, which is the limit.")


def create_empty(by: Viewer, name: str, slug: str) -> Member:
    """Part of starting or importing one."""
    check_room_to_run(by)
    campaign = Campaign.objects.create(name=name, system=slug)
    return campaign.members.create(user_id=by.user_id, name=by.name, role=Member.Role.HEAD)


def table_options(campaign: Campaign) -> list[Input]:
    """The settings that players are told of."""
    return [
        flag(
            "typed_dice",
            "Players may type in real dice",
            campaign.typed_dice,
            help="The log always says who did.",
        ),
        flag(
            "open_sheets",
            "Players see each other's sheets",
            campaign.open_sheets,
            help="Turn it off if they will fight each other.",
        ),
    ]


def _settings(campaign: Campaign) -> Question:
    archived = flag(
        "archived",
        "Archived",
        campaign.archived,
        help="It closes to newcomers, sends no reminders, and goes to the end of the list.",
    )
    name = text("name", "Name", campaign.name, required=True)
    return Question("Settings", [name, *table_options(campaign), archived])


def ask_to_configure(by: Viewer, campaign_id: str) -> Question:
    return _settings(seat(by, campaign_id, gm=True).campaign)


@transaction.atomic
def configure(by: Viewer, key: str, campaign_id: str, answers: Answers) -> None:
    once(key)
    member = seat(by, campaign_id, gm=True)
    question = _settings(member.campaign)
    given = question.check(answers)
    if changed := [each for each in question.inputs if given[each.key] != each.default]:
        Campaign.objects.filter(pk=member.campaign_id).update(**given)
        words = "; ".join(f"{each.label}: {each.show(given[each.key])}" for each in changed)
        announce(member, Event.SETTINGS_CHANGED.of(words=words))
