"""Opening a thread where its reader left off, and searching.

Opening one reads only the posts that it shows or counts, so its length costs nothing.
"""

from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from rulesets.core.words import searchable
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import Reader, names_in
from tabletop.db.storable import storable
from tabletop.encounters.models import Encounter
from tabletop.errors import NotFound, or_not_found
from tabletop.formats.writing import Writing
from tabletop.pictures.models import Picture
from tabletop.services.questions import Question
from tabletop.services.threads import posting
from tabletop.services.threads.managing import readers_of
from tabletop.services.threads.telling import VisiblePost, told, writing_of
from tabletop.services.threads.voices import mentionable
from tabletop.threads import access
from tabletop.threads.models import Bookmark, Post, Thread

# A page opens with so many, and grows to the second number as posts come or as it goes back.
POSTS_AT_FIRST, POSTS_A_PAGE = 10, 50
POSTS_BEFORE_THE_UNREAD = 2
MAX_COUNTED = 999
RESULTS_A_PAGE = 20
MAX_SEARCH_WORDS = 10


@dataclass(frozen=True)
class OpenThread:
    member: Member
    thread: Thread
    readers: list[str]
    posts: list[VisiblePost]
    # The ids of the posts with which the page before, and the page after, begin.
    older: str
    newer: str
    # The first post that was unread on opening it, and how many were from there on.
    first_new: str
    new: int
    # There are unread posts before these, so reading these must not move the bookmark.
    skips: bool
    question: Question
    pictures: list[Picture]
    mentionable: list[str]
    fight: Encounter | None


def _place(posts: QuerySet[Post], post_id: str) -> int | None:
    if not post_id:
        return None
    return posts.filter(public_id=storable(post_id)).values_list("pk", flat=True).first()


def _back(posts: QuerySet[Post], how_many: int) -> tuple[int, str] | None:
    """The post that is so many from their end, or else their first."""
    last = list(posts.order_by("-pk").values_list("pk", "public_id")[:how_many])
    return last[-1] if last else None


def open_thread(
    by: Viewer, campaign_id: str, thread_id: str, start: str = "", new: str = ""
) -> OpenThread:
    """From the post `start`, or "end". With that, `new` keeps the unread marked as they were."""
    member = seat(by, campaign_id)
    thread, reader = access.find_thread(member, thread_id), Reader.of(member)
    posts = access.posts_for(reader).filter(thread=thread).order_by("pk")
    mark = thread.bookmarks.filter(seat=reader.seat).first() or Bookmark()
    others = posts.filter(deleted=False).exclude(author=reader.seat)
    since = _place(posts, new) if start else mark.read + 1
    unread = others.filter(pk__gte=since) if since else others.none()
    first_new = unread.values_list("pk", "public_id").first()
    begin, most = _place(posts, start), POSTS_A_PAGE
    if begin is None:
        edges = [_back(posts, POSTS_AT_FIRST)]
        if first_new and not start:
            edges += [_back(posts.filter(pk__lte=first_new[0]), POSTS_BEFORE_THE_UNREAD + 1)]
        begin = min((each[0] for each in edges if each), default=0)
    shown = list(posts.filter(pk__gte=begin)[: most + 1])
    older = _back(posts.filter(pk__lt=begin), POSTS_A_PAGE // 2)
    waiting = posting.waiting_pictures(member, thread)
    jumped = start not in ("", "end")
    return OpenThread(
        member,
        thread,
        readers_of(thread, names_in(member.campaign)) if thread.private else [],
        told(member, shown[:most]),
        older=older[1] if older else "",
        newer=shown[most].public_id if shown[most:] else "",
        first_new=first_new[1] if first_new else "",
        new=unread[: MAX_COUNTED + 1].count() if first_new else 0,
        skips=jumped and others.filter(pk__gt=mark.read, pk__lt=begin).exists(),
        question=posting.question(member, thread, waiting, mark.voice),
        pictures=waiting,
        mentionable=[name for name, whose in mentionable(member.campaign) if whose != reader.seat],
        fight=thread.fights.filter(phase=Encounter.Phase.RUNNING).last(),
    )


def _page(
    member: Member, posts: QuerySet[Post], before: str, most: int
) -> tuple[list[VisiblePost], str]:
    earlier = posts.filter(pk__lt=or_not_found(_place(posts, before))) if before else posts
    found = list(earlier.select_related("thread").order_by("-pk")[: most + 1])
    return told(member, found[:most]), found[most - 1].public_id if found[most:] else ""


def latest(
    by: Viewer, campaign_id: str, thread_id: str, before: str = "", after: str = ""
) -> tuple[list[VisiblePost], str]:
    """The newest first, and the `before` of the next page if there is one."""
    member = seat(by, campaign_id)
    posts = access.posts_for(Reader.of(member)).filter(thread=access.find_thread(member, thread_id))
    posts = posts.filter(pk__gt=or_not_found(_place(posts, after))) if after else posts
    return _page(member, posts, before, POSTS_A_PAGE)


def search(
    by: Viewer, campaign_id: str, query: str, before: str = ""
) -> tuple[list[VisiblePost], str]:
    """The same, for the posts that have every word of `query`."""
    member = seat(by, campaign_id)
    reader, words = Reader.of(member), searchable(storable(query)).split()[:MAX_SEARCH_WORDS]
    posts = access.posts_for(reader).filter(thread__in=access.threads_for(member.campaign, reader))
    for word in words:
        posts = posts.filter(searchable__contains=word)
    return _page(
        member, posts.filter(deleted=False) if words else posts.none(), before, RESULTS_A_PAGE
    )


def one_post(by: Viewer, campaign_id: str, post_id: str) -> VisiblePost:
    member = seat(by, campaign_id)
    return told(member, [access.find_post(member, post_id)])[0]


def versions(by: Viewer, campaign_id: str, post_id: str) -> list[tuple[datetime, Writing]]:
    """What it said before each edit, the newest first."""
    member = seat(by, campaign_id)
    post = access.find_post(member, post_id)
    if post.deleted and not access.may_bin(member, post):
        raise NotFound
    rolls = list(post.rolls.select_related("entry").order_by("pk"))
    earlier, reader = post.versions.order_by("-pk"), Reader.of(member)
    return [(each.written, writing_of(post, each.text, rolls, reader)) for each in earlier]


@transaction.atomic
def mark_read(by: Viewer, campaign_id: str, post_id: str) -> None:
    """Up to this post. A bookmark only moves on, so it needs no key."""
    member = seat(by, campaign_id)
    post = access.find_post(member, post_id)
    mark, _ = Bookmark.objects.get_or_create(thread=post.thread, seat=member.public_id)
    Bookmark.objects.filter(pk=mark.pk, read__lt=post.pk).update(read=post.pk)
