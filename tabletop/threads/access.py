"""Who sees which threads and posts. Every count, search, quote and picture starts from here."""

from django.db.models import Q, QuerySet

from rulesets.core.errors import Refusal
from tabletop.campaigns.models import Campaign, Member
from tabletop.campaigns.seats import Reader
from tabletop.db.storable import storable
from tabletop.errors import or_not_found
from tabletop.history.models import Audience
from tabletop.threads.models import Post, Thread

WRITTEN = Post.Kind.CHARACTER, Post.Kind.NARRATOR, Post.Kind.OUT_OF_CHARACTER


def threads_for(campaign: Campaign, reader: Reader) -> QuerySet[Thread]:
    threads = campaign.threads.filter(deleted=False)
    return threads if reader.gm else threads.filter(Q(private=False) | reader.among("readers"))


def posts_for(reader: Reader) -> QuerySet[Post]:
    """To be narrowed to threads that the reader sees. Deleted ones keep their place."""
    posts = Post.objects.filter(entry__undone_by=None)
    if reader.gm:
        return posts
    unconcealed = Q(entry=None) | ~Q(entry__audience=Audience.SECRET)
    return posts.filter(Q(whisper="") | reader.among("whisper"), unconcealed)


def find_thread(member: Member, thread_id: str) -> Thread:
    threads = threads_for(member.campaign, Reader.of(member)).select_related("scene")
    thread = or_not_found(threads.filter(public_id=storable(thread_id)).first())
    if thread.scene:
        thread.scene.campaign = member.campaign
    return thread


def find_post(member: Member, post_id: str) -> Post:
    reader = Reader.of(member)
    posts = posts_for(reader).filter(thread__in=threads_for(member.campaign, reader))
    return or_not_found(posts.filter(public_id=storable(post_id)).select_related("thread").first())


def check_open(thread: Thread) -> None:
    if thread.closed:
        raise Refusal("This thread is closed. A GM can reopen it.")


def is_own(member: Member, post: Post) -> bool:
    """What one GM says for the world, any may mend."""
    shared = member.gm and post.by_gm and post.kind != Post.Kind.OUT_OF_CHARACTER
    return shared or post.author == member.public_id


def may_edit(member: Member, post: Post) -> bool:
    return post.kind in WRITTEN and is_own(member, post)


def may_bin(member: Member, post: Post) -> bool:
    """To delete it, and to read it in the bin. A call is taken back in its fight."""
    return post.kind != Post.Kind.CALL and (member.gm or is_own(member, post))


def in_the_open(post: Post) -> bool:
    return not (post.thread.private or post.whisper)


def tell_readers(campaign: Campaign, thread: Thread, whisper: str = "") -> None:
    circles = [set(thread.readers.split())] * thread.private + [set(whisper.split())] * bool(
        whisper
    )
    if circles:
        campaign.touch_only(set.intersection(*circles))
    else:
        campaign.touch()
