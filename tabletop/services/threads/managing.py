"""A campaign's threads: listing, starting, and who is in each."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Subquery, Value
from django.db.models.functions import Coalesce

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice, choices, flag, text
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.campaigns.seats import Reader, joined, names_in, players_in
from tabletop.chronicle.models import Division
from tabletop.encounters.models import Encounter
from tabletop.errors import or_not_found
from tabletop.history.events import Event, mention
from tabletop.history.models import Audience
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.limits import MAX_THREADS
from tabletop.services.questions import Question
from tabletop.services.threads import news
from tabletop.threads.access import find_thread, posts_for, tell_readers, threads_for
from tabletop.threads.models import Bookmark, Post, Thread

FIRST_TITLE = "The story"


@dataclass(frozen=True)
class Listed:
    thread: Thread
    # Of a private one.
    readers: list[str]
    unread: int
    mentioned: bool
    # The latest that the member may see.
    latest: Post | None


@dataclass(frozen=True)
class Threads:
    member: Member
    # Pinned ones first, closed ones last, and otherwise by their latest post.
    threads: list[Listed]
    bin: list[Thread]


def readers_of(thread: Thread, names: dict[str, str]) -> list[str]:
    return [names[each] for each in thread.readers.split() if thread.private and each in names]


def threads(by: Viewer, campaign_id: str) -> Threads:
    member = seat(by, campaign_id)
    campaign, reader = member.campaign, Reader.of(member)
    mark = Bookmark.objects.filter(thread=OuterRef("pk"), seat=reader.seat).values("read")
    posts = posts_for(reader).filter(thread=OuterRef("pk"), deleted=False)
    unread = posts.filter(pk__gt=OuterRef("read")).exclude(author=reader.seat)
    found = (
        threads_for(campaign, reader)
        .select_related("scene")
        .annotate(read=Coalesce(Subquery(mark), Value(0)))
        .annotate(
            unread=Subquery(unread.values("thread").annotate(n=Count("pk")).values("n")),
            mentions=Exists(unread.filter(reader.among("mentioned"))),
            last=Subquery(posts.order_by("-pk").values("pk")[:1]),
        )
    )
    latest = Post.objects.only("created").in_bulk([each.last for each in found if each.last])
    names, listed = names_in(campaign), []
    for each in found:
        if each.scene:
            each.scene.campaign = campaign
        news = each.unread or 0, each.mentions, latest.get(each.last)
        listed.append(Listed(each, readers_of(each, names), *news))
    listed.sort(key=lambda each: (each.latest or each.thread).created, reverse=True)
    listed.sort(key=lambda each: (not each.thread.pinned, each.thread.closed))
    deleted = campaign.threads.filter(deleted=True).order_by("-pk") if member.gm else []
    return Threads(member, listed, list(deleted))


def _scenes(campaign: Campaign) -> dict[str, Division]:
    """The game's smallest divisions, by their number in the whole story."""
    story = campaign.game.story
    found = campaign.story.filter(depth=len(story.divisions) - 1).order_by("pk") if story else []
    return {str(number): each for number, each in enumerate(found, 1)}


def _inputs(member: Member, thread: Thread) -> list[Input]:
    players = {k: name for k, name in players_in(member.campaign).items() if k != member.public_id}
    ticked = [each for each in thread.readers.split() if thread.private and each in players]
    whom = {"everyone": "Everyone", "chosen": "The GMs, and only those ticked"}
    inputs = [
        text("title", "Title", thread.title, required=True),
        choice("open_to", "Who is in it", whom, "chosen" if thread.private else "everyone"),
        *[choices("readers", "Players", players, ticked)] * bool(players),
    ]
    if (story := member.campaign.game.story) and (scenes := _scenes(member.campaign)):
        own = next((key for key, each in scenes.items() if each.pk == thread.scene_id), "")
        options = {"": "None"} | {key: str(each) for key, each in scenes.items()}
        now = own if thread.pk else max(scenes, key=int)
        inputs.append(choice("scene", story.divisions[-1], options, now))
    return inputs


def _fill(member: Member, thread: Thread, given: Answers) -> None:
    readers = given.get("readers", [])
    was = thread.readers.split() if thread.private else []
    if set(readers) - set(was) and given["open_to"] == "everyone":
        raise Refusal("You have ticked players, but left it open to everyone. Choose one.")
    thread.title, thread.private = given["title"], given["open_to"] == "chosen"
    # Those who have yet to come back from an archive keep their places.
    absent = set(was) - names_in(member.campaign).keys()
    thread.readers = joined([*readers, *sorted(absent), *[member.public_id] * (not member.gm)])
    thread.scene = _scenes(member.campaign).get(given.get("scene", ""))


def _start_question(member: Member) -> Question:
    first = not threads_for(member.campaign, Reader.of(member)).exists()
    inputs = _inputs(member, Thread(title=FIRST_TITLE if first else ""))
    return Question("New thread", inputs, "Start it")


def ask_to_start(by: Viewer, campaign_id: str) -> Question:
    return _start_question(seat(by, campaign_id))


@transaction.atomic
def start(by: Viewer, key: str, campaign_id: str, answers: Answers) -> Thread:
    member = seat(by, campaign_id)
    campaign = member.campaign
    if earlier := campaign.threads.filter(key=key).first():
        return earlier
    given, thread = _start_question(member).check(answers), Thread(campaign=campaign, key=key)
    if campaign.threads.count() >= MAX_THREADS:
        raise Refusal(f"A campaign can have {MAX_THREADS:,} threads.")
    _fill(member, thread, given)
    thread.save()
    tell_readers(campaign, thread)
    return thread


@transaction.atomic
def start_first(by: Viewer, key: str, campaign_id: str) -> Thread:
    """Two people who both start it get the same one."""
    member = seat(by, campaign_id)
    return threads_for(member.campaign, Reader.of(member)).first() or start(
        by, key, campaign_id, {}
    )


def _settings(member: Member, thread: Thread) -> Question:
    more = [
        flag("pinned", "Pinned", thread.pinned, help="It stays at the top of the list."),
        flag("closed", "Closed", thread.closed, help="It can be read, but not posted in."),
    ]
    help_ = "Whoever is in it can read all of it, apart from whispers."
    return Question("This thread", [*_inputs(member, thread), *more], help=help_)


def ask_to_configure(by: Viewer, campaign_id: str, thread_id: str) -> Question:
    member = seat(by, campaign_id, gm=True)
    return _settings(member, find_thread(member, thread_id))


@transaction.atomic
def configure(by: Viewer, key: str, campaign_id: str, thread_id: str, answers: Answers) -> Thread:
    once(key)
    member = seat(by, campaign_id, gm=True)
    thread = find_thread(member, thread_id)
    given = _settings(member, thread).check(answers)
    if given["closed"] and (fight := thread.fights.exclude(phase=Encounter.Phase.ENDED).first()):
        raise Refusal(f"{fight} is in this thread. End it, or take it out, first.")
    tell_readers(member.campaign, thread)
    _fill(member, thread, given)
    thread.pinned, thread.closed = given["pinned"], given["closed"]
    thread.save()
    news.after_a_change_of_readers(member, thread)
    tell_readers(member.campaign, thread)
    return thread


@transaction.atomic
def delete(by: Viewer, key: str, campaign_id: str, thread_id: str, *, back: bool = False) -> Thread:
    """To the bin, or `back` from it."""
    once(key)
    member = seat(by, campaign_id, gm=True)
    thread = or_not_found(member.campaign.threads.filter(public_id=thread_id).first())
    if thread.deleted == back:
        thread.deleted = not back
        thread.save(update_fields=["deleted"])
        event = Event.THREAD_RESTORED if back else Event.THREAD_DELETED
        announce(member, event.of(thread=mention(thread)), audience=Audience.SECRET)
        tell_readers(member.campaign, thread)
    return thread
