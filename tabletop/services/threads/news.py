"""Telling a thread of what the rules did: a fight's calls, an award, a gift.

These are parts of other services, and run in their transactions.
"""

from collections.abc import Iterable

from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice
from rulesets.core.words import listed
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import Reader, players_in
from tabletop.characters.access import everyone_in, players_of
from tabletop.characters.models import Character
from tabletop.encounters.calls import is_told
from tabletop.encounters.models import Call, Encounter
from tabletop.services.saving import Saved
from tabletop.threads.access import find_thread, tell_readers, threads_for
from tabletop.threads.models import Post, Thread

ANNOUNCE = "announce"


def _open_threads(member: Member) -> dict[str, str]:
    found = threads_for(member.campaign, Reader.of(member)).filter(closed=False)
    return dict(found.order_by("-pinned", "-pk").values_list("public_id", "title"))


def where_to_announce(member: Member | None) -> list[Input]:
    """Nothing, at a table that has no thread."""
    threads = _open_threads(member) if member else {}
    return [choice(ANNOUNCE, "Announce it in", {"": "No thread"} | threads)] * bool(threads)


def announce(member: Member | None, thread_id: str, saved: Saved) -> None:
    if not (member and thread_id and saved.entry):
        return
    if all(each.character.role == Character.Role.NPC for each in saved.changes):
        raise Refusal("What happens to an NPC's sheet is not announced.")
    thread = find_thread(member, thread_id)
    signed = {"author": member.public_id, "author_name": member.name, "by_gm": member.gm}
    thread.posts.create(kind=Post.Kind.NEWS, entry=saved.entry, **signed)
    tell_readers(member.campaign, thread)


def where_to_fight(member: Member, encounter: Encounter | None = None) -> list[Input]:
    own = encounter.thread if encounter else None
    threads = _open_threads(member) | ({own.public_id: own.title} if own else {})
    help_ = "Its calls appear there, and turns are taken there. It is as private as its thread."
    options, now = {"": "None"} | threads, own.public_id if own else ""
    return [choice("thread", "Thread", options, now, help=help_)] * bool(threads)


def check_players_read(member: Member, encounter: Encounter, fighters: Iterable[Character]) -> None:
    """A fight would wait for ever on someone who cannot see it."""
    if encounter.circle is None:
        return
    players = players_in(member.campaign)
    theirs = players_of(member.campaign, list(fighters))
    if out := [players[e] for e in theirs if e in players and e not in encounter.circle]:
        raise Refusal(
            f"{encounter} is fought in {encounter.thread}, so {listed(out)} must be in that thread."
        )


def after_a_change_of_readers(member: Member, thread: Thread) -> None:
    for fight in thread.fights.all():
        fight.tell_the_log()
        if fight.phase != Encounter.Phase.ENDED:
            ids = [each.id for each in fight.fight.fighters]
            check_players_read(member, fight, everyone_in(member, public_id__in=ids))


def place_fight(
    member: Member, encounter: Encounter, thread_id: str, fighters: Iterable[Character]
) -> None:
    if thread_id == (encounter.thread.public_id if encounter.thread else ""):
        return
    thread = encounter.thread = find_thread(member, thread_id) if thread_id else None
    encounter.save(update_fields=["thread"])
    check_players_read(member, encounter, fighters)
    encounter.tell_the_log()
    encounter.touch(member.campaign)
    if thread:
        others = thread.fights.exclude(pk=encounter.pk).exclude(phase=Encounter.Phase.ENDED)
        if other := others.first():
            raise Refusal(f"{other} is in that thread, and has not ended.")
        calls = encounter.calls.exclude(entry__post__thread=thread).select_related("entry")
        tell_of(member, encounter, calls.defer(*Call.UNTOLD).order_by("pk"))


def tell_of(member: Member, encounter: Encounter, calls: Iterable[Call]) -> None:
    """Those that the fight's own page tells. Its step has told open pages."""
    if encounter.thread_id:
        Post.objects.bulk_create(
            Post(
                thread_id=encounter.thread_id,
                kind=Post.Kind.CALL,
                entry=each.entry,
                created=each.entry.created,
                author=member.public_id * (each.entry.member_id == member.pk),
            )
            for each in calls
            if is_told(each)
        )
