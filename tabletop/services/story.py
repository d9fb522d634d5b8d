"""Parts, Chapters and Scenes, or whatever a game divides its story into."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet

from rulesets.core.action import Answers
from rulesets.core.changes.command import Perform
from rulesets.core.errors import Refusal
from rulesets.core.inputs import text
from rulesets.core.ruleset import Story
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.access import party_of
from tabletop.chronicle.models import Division
from tabletop.db.prepared import prepared
from tabletop.errors import NotFound, or_not_found
from tabletop.history.events import Event, sentence, undoing_of
from tabletop.history.models import Entry
from tabletop.history.receipts import once
from tabletop.history.record import already, announce
from tabletop.services import together
from tabletop.services.questions import Question
from tabletop.services.saving import Saved


@dataclass(frozen=True)
class Outline:
    story: Story
    everything: list[Division]

    @property
    def current(self) -> list[Division]:
        """From the largest to the smallest."""
        trail: list[Division] = []
        for each in self.everything:
            trail = [*(above for above in trail if above.depth < each.depth), each]
        return trail

    @property
    def to_close(self) -> Division | None:
        depth = self.story.divisions.index(self.story.rewarded)
        return next(
            (each for each in self.current if each.depth == depth and not each.closed), None
        )


@prepared
def _divisions(campaign: int) -> QuerySet[Division]:
    divisions = Division.objects.filter(campaign=campaign)
    return divisions.select_related("closed_by__undone_by").order_by("pk")


def where_we_are(campaign: Campaign) -> Outline | None:
    story = campaign.game.story
    if story is None:
        return None
    divisions = _divisions(campaign.pk)
    for each in divisions:
        each.campaign = campaign
    return Outline(story, divisions)


def _beginning(member: Member, depth: int) -> tuple[Outline, Question]:
    outline = or_not_found(where_we_are(member.campaign))
    if not 0 <= depth < len(outline.story.divisions):
        raise NotFound
    title = text("title", "Title", help="Players see it.")
    return outline, Question(f"Begin a {outline.story.divisions[depth]}", [title], "Begin")


def ask_to_begin(by: Viewer, campaign_id: str, depth: int) -> Question:
    return _beginning(seat(by, campaign_id, gm=True), depth)[1]


@transaction.atomic
def begin(by: Viewer, key: str, campaign_id: str, depth: int, answers: Answers) -> Entry:
    member = seat(by, campaign_id, gm=True)
    outline, question = _beginning(member, depth)
    title = question.check(answers)["title"]
    if entry := already(key):
        return entry
    if outline.to_close and depth <= outline.to_close.depth:
        raise Refusal(f"Close {outline.to_close} first.")
    # The smallest are counted afresh within each larger one; the others run on.
    smallest = depth == len(outline.story.divisions) - 1
    earlier = outline.current if smallest else outline.everything
    number = 1 + max((each.number for each in earlier if each.depth == depth), default=0)
    begun = member.campaign.story.create(depth=depth, number=number, title=title)
    return announce(member, Event.DIVISION_BEGUN.of(division=str(begun)), key)


def _closing(member: Member) -> tuple[Story, Division, Question]:
    outline = or_not_found(where_we_are(member.campaign))
    closing, party = outline.to_close, party_of(member)
    if closing is None:
        raise Refusal(f"No {outline.story.rewarded} is open.")
    help_ = "Everyone who is ticked advances. Untick anyone you want to leave out."
    question = Question(f"Close {closing}", [together.who(party, party)], "Close it", help_)
    return outline.story, closing, question


def ask_to_close(by: Viewer, campaign_id: str) -> Question:
    return _closing(seat(by, campaign_id, gm=True))[2]


@transaction.atomic
def close(by: Viewer, key: str, campaign_id: str, answers: Answers) -> tuple[Entry, Saved | None]:
    """Returns the news of it, and the reward if anyone was ticked."""
    once(key)
    member = seat(by, campaign_id, gm=True)
    story, closing, question = _closing(member)
    who, what = question.check(answers)["who"], Event.DIVISION_CLOSED.of(division=str(closing))
    reward = None
    if who:
        reward = together.do_to_each(by, key, who, Perform(story.action), sentence(*what))
    news = announce(member, what)
    closing.closed_by = reward.entry if reward else news
    closing.save(update_fields=["closed_by"])
    return news, reward


def check_may_reopen(campaign: Campaign, reward: Entry) -> None:
    """Part of undo. Nothing could have begun after a division that was still open."""
    closed = campaign.story.filter(closed_by=reward).first() if campaign.game.story else None
    if closed and (
        begun := campaign.story.filter(pk__gt=closed.pk, depth__lte=closed.depth).last()
    ):
        raise Refusal(f"It closed {closed}, and {begun} has begun since.")


def reopen(member: Member, reward: Entry) -> None:
    """Part of undo. The news of the closing follows its reward, and is taken back with it."""
    campaign = member.campaign
    if campaign.story.filter(closed_by=reward).exists():
        news = campaign.history.filter(pk__gt=reward.pk, kind="event").earliest("pk")
        announce(member, undoing_of(news), undoes=news)
