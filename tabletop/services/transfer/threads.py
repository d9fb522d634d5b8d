"""Threads and pictures, into an archive and out of one."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from django.db.models import Prefetch, QuerySet

from rulesets.core.errors import Refusal
from rulesets.core.words import folded, searchable
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.seats import joined, kept_for, names_in
from tabletop.characters.models import Character
from tabletop.db.batches import AT_A_TIME, batches
from tabletop.db.ids import random_id
from tabletop.formats import pictures
from tabletop.formats.archive.checking import Opened
from tabletop.formats.archive.container import Writer
from tabletop.formats.archive.story_shapes import PostRecord, picture_file
from tabletop.limits import MAX_PICTURE_BYTES
from tabletop.services.pictures import new_picture
from tabletop.services.transfer.records import at
from tabletop.threads.models import Post, Roll, Thread, Version

# A seat's id on this server, from the archive's.
Seating = Callable[[str], str]
_THREAD = {"title", "private", "closed", "pinned", "deleted"}
_POST = {
    "kind",
    "author_name",
    "by_gm",
    "name",
    "unseen",
    "text",
    "names",
    "deleted",
    "removed_by_gm",
}


def places_of(rows: QuerySet[Any]) -> dict[int | None, int]:
    return {pk: n for n, pk in enumerate(rows.order_by("pk").values_list("pk", flat=True))}


def seats(campaign: Campaign) -> dict[str, str]:
    """Their names, by id. Namesakes could not be told apart on coming back, so are left out."""
    waiting = campaign.characters.exclude(kept_for="").values_list("kept_for", flat=True)
    names = {kept_for(campaign, each): each for each in waiting} | names_in(campaign)
    times = Counter(map(folded, names_in(campaign).values()))
    return {key: name for key, name in names.items() if times[folded(name)] < 2}


def _post(post: Post, places: Mapping[str, Mapping[Any, Any]]) -> dict[str, Any]:
    characters, log = places["characters"], places["log"]
    return {name: getattr(post, name) for name in _POST} | {
        "thread": places["threads"][post.thread_id],
        "quotes": places["posts"].get(post.quotes_id),
        "entry": log.get(post.entry_id),
        "at": post.created.isoformat(),
        "edited": post.edited and post.edited.isoformat(),
        "author": post.author or None,
        "character": characters.get(post.character_id),
        "mentioned": post.mentioned.split(),
        "whisper": post.whisper.split(),
        "request": post.request,
        "versions": [[each.written.isoformat(), each.text] for each in post.versions.all()],
        "rolls": [
            {
                "written": each.written,
                "character": characters.get(each.character_id),
                "player": each.player or None,
                "entry": log.get(each.entry_id),
            }
            for each in post.rolls.all()
        ],
    }


def pack(writer: Writer, campaign: Campaign, log: Mapping[int, int]) -> None:
    posts = Post.objects.filter(thread__campaign=campaign).order_by("pk")
    story, pages = places_of(campaign.story.all()), places_of(campaign.journal.all())
    places: dict[str, Mapping[Any, Any]] = {
        "threads": places_of(campaign.threads.all()),
        "posts": places_of(posts),
        "log": log,
        "characters": dict(campaign.characters.values_list("pk", "public_id")),
    }
    threads = (
        {name: getattr(each, name) for name in _THREAD}
        | {"at": each.created.isoformat(), "readers": each.readers.split()}
        | {"scene": story.get(each.scene_id)}
        for each in campaign.threads.order_by("pk")
    )
    writer.part("threads", threads)
    whole = posts.prefetch_related(
        Prefetch("rolls", Roll.objects.order_by("pk")),
        Prefetch("versions", Version.objects.order_by("pk")),
    )
    writer.part("posts", (_post(each, places) for each in whole.iterator(AT_A_TIME)))
    posted = campaign.pictures.filter(draft=None)
    held = (
        {
            "post": places["posts"].get(each.post_id),
            "page": pages.get(each.page_id),
            "of_a_board": each.of_a_board,
            "uploader": each.uploader or None,
            "caption": each.caption,
            "deleted": each.deleted and each.deleted.isoformat(),
        }
        for each in posted
    )
    writer.part("pictures", held)
    for place, jpeg in enumerate(posted.values_list("jpeg", flat=True).iterator(20)):
        writer.file(picture_file(place), bytes(jpeg))


def seating(campaign: Campaign, names: Mapping[str, str]) -> Seating:
    """Until a player takes their character back, no member has their seat's new id."""
    return cache(lambda old: kept_for(campaign, names[old]) if old in names else random_id())


def unpack_threads(campaign: Campaign, found: Opened, seat: Seating) -> list[int]:
    story = list(places_of(campaign.story.all()))
    made = Thread.objects.bulk_create(
        Thread(
            campaign=campaign,
            created=each.at,
            readers=joined(map(seat, each.readers)),
            scene_id=at(story, each.scene),
            **each.model_dump(include=_THREAD),
        )
        for each in found.threads
    )
    return [each.pk for each in made]


def _unpacked(record: PostRecord, seat: Seating, **more: Any) -> Post:
    needs_entry, is_request = record.kind in ("call", "news"), record.kind == "request"
    if needs_entry != (record.entry is not None) or is_request != bool(record.request):
        raise Refusal("A post in the archive lacks what its kind must have, or has more.")
    return Post(
        created=record.at,
        edited=record.edited,
        author=seat(record.author) if record.author else "",
        searchable=searchable(
            f"{record.request.label if record.request else ''} {record.text}".strip()
        ),
        mentioned=joined(map(seat, record.mentioned)),
        whisper=joined(map(seat, record.whisper)),
        **record.model_dump(include={*_POST, "request"}),
        **more,
    )


def unpack_posts(
    found: Opened,
    seat: Seating,
    threads: Sequence[int],
    characters: Mapping[str, Character],
    log: Sequence[int],
) -> list[int]:
    stored, homes = list[int](), list[int]()
    for batch in batches(found.posts):
        posts = Post.objects.bulk_create(
            _unpacked(
                each,
                seat,
                thread_id=at(threads, each.thread),
                entry_id=at(log, each.entry),
                character=characters.get(each.character or ""),
            )
            for each in batch
        )
        for each, post in zip(batch, posts, strict=True):
            # A quote is shown to whoever is in its thread, so it must be of that thread.
            if each.quotes is not None and at(homes, each.quotes) == each.thread:
                post.quotes_id = stored[each.quotes]
            stored.append(post.pk)
            homes.append(each.thread)
        Post.objects.bulk_update([each for each in posts if each.quotes_id], ["quotes"])
        pairs = list(zip(batch, posts, strict=True))
        Version.objects.bulk_create(
            Version(post=post, written=when, text=text)
            for each, post in pairs
            for when, text in each.versions
        )
        Roll.objects.bulk_create(
            Roll(
                post=post,
                written=roll.written,
                character=characters.get(roll.character or ""),
                player=seat(roll.player) if roll.player else "",
                entry_id=at(log, roll.entry),
            )
            for each, post in pairs
            for roll in each.rolls
        )
    return stored


def unpack_pictures(
    campaign: Campaign, found: Opened, seat: Seating, posts: Sequence[int]
) -> list[int]:
    pages, room, made = list(places_of(campaign.journal.all())), MAX_PICTURE_BYTES, []
    for place, each in enumerate(found.pictures):
        holders = {"post_id": at(posts, each.post), "page_id": at(pages, each.page)}
        content = found.picture(picture_file(place))
        held = sum(map(bool, holders.values())) + each.of_a_board
        if not content or held > 1:
            raise Refusal(f"{picture_file(place)} is missing, or is in two places.")
        side = pictures.MAP_SIDE if each.of_a_board else pictures.LONGEST_SIDE
        jpeg = pictures.reencoded_from_a_file(content, side)
        if (room := room - len(jpeg)) < 0:
            raise Refusal(f"A campaign can hold {MAX_PICTURE_BYTES // 10**6} MB of pictures.")
        own = {
            "caption": each.caption,
            "deleted": each.deleted,
            "banner": not held,
            "of_a_board": each.of_a_board,
        }
        uploader = seat(each.uploader) if each.uploader else ""
        picture = new_picture(campaign, jpeg, uploader=uploader, **own, **holders)
        picture.save()
        made.append(picture.pk)
    return made
