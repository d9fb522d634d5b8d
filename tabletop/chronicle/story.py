"""Parts, Chapters and Scenes, or whatever a game divides its story into."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from rulesets.core.errors import Refusal
from rulesets.core.inputs import text
from rulesets.core.ruleset import Story
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign
from tabletop.characters.access import party_of
from tabletop.chronicle.models import Division
from tabletop.db.prepared import prepared
from tabletop.history.notices import notice_of
from tabletop.history.record import already, announce
from tabletop.party.together import do_to_all, who
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Notice, request_key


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


def _outline(campaign: Campaign) -> Outline:
    outline = where_we_are(campaign)
    if outline is None:
        raise Http404
    return outline


@asking
def begin(request: HttpRequest, campaign_id: str, depth: int) -> Dialog:
    member = seat(request, campaign_id, gm=True)
    outline = _outline(member.campaign)
    if depth >= len(outline.story.divisions):
        raise Http404
    name, smallest = outline.story.divisions[depth], depth == len(outline.story.divisions) - 1

    def submit(given: answers.Given) -> Notice:
        if already(key := request_key(request)):
            return Notice()
        if outline.to_close and depth <= outline.to_close.depth:
            raise Refusal(f"Close {outline.to_close} first.")
        # The smallest are counted afresh within each larger one; the others run on.
        earlier = outline.current if smallest else outline.everything
        number = 1 + max((each.number for each in earlier if each.depth == depth), default=0)
        begun = member.campaign.story.create(depth=depth, number=number, title=given["title"])
        return Notice(announce(member, f"Began {begun}", key).text)

    return Dialog(
        f"Begin a {name}", [text("title", "Title", help="Players see it.")], "Begin", submit=submit
    )


@asking
def close(request: HttpRequest, campaign_id: str) -> Dialog:
    member = seat(request, campaign_id, gm=True)
    outline = _outline(member.campaign)
    closing = outline.to_close
    if closing is None:
        raise Refusal(f"No {outline.story.rewarded} is open.")
    party = party_of(member)

    def submit(given: answers.Given) -> Notice:
        title = f"Closed {closing}"
        done = (
            do_to_all(request, given["who"], outline.story.action, title) if given["who"] else None
        )
        news = announce(member, title)
        closing.closed_by = done.entry if done else news
        closing.save(update_fields=["closed_by"])
        return notice_of(done) if done else Notice(title)

    help_ = "Everyone who is ticked advances. Untick anyone you want to leave out."
    return Dialog(f"Close {closing}", [who(party, party)], "Close it", help_, submit=submit)
