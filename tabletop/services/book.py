"""Keeping the story: a thread or a whole campaign, with only what its reader may see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import Length

from rulesets.core.words import dotted
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import ANYONE, Reader
from tabletop.characters.models import Portrait
from tabletop.chronicle.access import pages_for
from tabletop.chronicle.models import JournalPage
from tabletop.db.batches import batches
from tabletop.errors import NotFound
from tabletop.formats.book import Book, Chapter, Illustration, Passage, as_text
from tabletop.formats.marks import faces_in_words
from tabletop.formats.pdf import book as typesetting
from tabletop.formats.writing import Filling, Writing
from tabletop.pictures.access import banner_of
from tabletop.pictures.models import Picture
from tabletop.services.handouts import handouts
from tabletop.services.threads.telling import VisiblePost, VisibleRoll, told
from tabletop.threads.access import find_thread, posts_for, threads_for
from tabletop.threads.models import Post, Thread

# A longer story comes as several PDFs.
POSTS_A_VOLUME, PICTURES_A_VOLUME, LETTERS_A_VOLUME = 1_000, 60, 1_000_000


class Wanted(NamedTuple):
    campaign_id: str
    # Without one, every thread and the journal.
    thread_id: str = ""
    # For a GM: only what every player may see.
    public: bool = False


class _Item(NamedTuple):
    # None for an entry of the journal.
    thread: Thread | None
    pk: int
    pictures: int
    letters: int


@dataclass(frozen=True)
class Contents:
    member: Member
    reader: Reader
    title: str
    # It is of one private thread.
    private: bool
    volumes: list[list[_Item]]


def _sized(thread: Thread | None, rows: QuerySet[Any]) -> Iterator[_Item]:
    shown = Count("pictures", filter=Q(pictures__deleted=None))
    sizes = rows.values("pk").annotate(shown=shown, letters=Length("text"))
    return (_Item(thread, *row) for row in sizes.values_list("pk", "shown", "letters"))


def _items(member: Member, reader: Reader, only: Thread | None) -> Iterator[_Item]:
    campaign = member.campaign
    threads = threads_for(campaign, reader).order_by("pk")
    for thread in threads.filter(pk=only.pk) if only else threads:
        posts = posts_for(reader).filter(thread=thread).order_by("pk")
        yield from _sized(thread, posts)
    if not only:
        pages = pages_for(campaign, reader).filter(deleted=False).order_by("pk")
        yield from _sized(None, pages)


def contents(by: Viewer, wanted: Wanted) -> Contents:
    member = seat(by, wanted.campaign_id)
    reader = ANYONE if wanted.public and member.gm else Reader.of(member)
    only = find_thread(member, wanted.thread_id) if wanted.thread_id else None
    if only and only.private and reader == ANYONE:
        raise NotFound
    volumes: list[list[_Item]] = [[]]
    pictures = letters = 0
    for item in _items(member, reader, only):
        pictures, letters = pictures + item.pictures, letters + item.letters
        full = len(volumes[-1]) >= POSTS_A_VOLUME
        if full or pictures > PICTURES_A_VOLUME or letters > LETTERS_A_VOLUME:
            volumes.append([])
            pictures, letters = item.pictures, item.letters
        volumes[-1].append(item)
    return Contents(
        member, reader, str(only or member.campaign), bool(only and only.private), volumes
    )


def _day(moment: datetime) -> str:
    return f"{moment.day} {moment:%B %Y}"


def _roll(roll: VisibleRoll, *, named: bool) -> str:
    if not (entry := roll.entry):
        return f"{roll.written}: " * named + ("rolled in secret" if roll.rolled else "not rolled")
    faces = faces_in_words(entry.throws, entry.typed)
    return f"{f'{roll.written}: ' * named}{entry.text} → {entry.result} {faces}".strip()


def _illustrations(pictures: Sequence[Picture]) -> list[Illustration]:
    return [Illustration(each.public_id, each.caption) for each in pictures]


def _of_post(each: VisiblePost) -> Passage:
    post = each.post
    working = [
        *([f"Asks for {each.request.label}"] if each.request and not post.deleted else []),
        *(_roll(roll, named=bool(each.request)) for roll in each.rolls),
        *([each.call.entry.text] if each.call else []),
        *(line.in_words for line in each.lines),
        *(
            dotted(f"{line.name}: {line.text}", line.price, line.entry.reason)
            for line in each.changes
        ),
    ]
    note = dotted(
        "out of character" * (post.kind == Post.Kind.OUT_OF_CHARACTER),
        each.whispered_to and f"whispered to {each.whispered_to}",
        f"{each.call.encounter}, round {each.call.round}" if each.call else "",
        _day(post.created),
        "deleted" if post.deleted else "edited" * bool(post.edited),
    )
    portrait = each.character.public_id if each.character else ""
    quoted = f"{each.quote.name}: {each.quote.words}" if each.quote else ""
    pictures = _illustrations(each.pictures)
    return Passage(each.name, note, each.writing, working, pictures, portrait, quoted)


def _passages(found: Contents, thread: Thread | None, keys: list[int]) -> Iterator[Passage]:
    for batch in batches(keys):
        if thread:
            posts = list(Post.objects.filter(pk__in=batch).order_by("pk"))
            seen = told(found.member, posts, found.reader)
            yield from (_of_post(each) for each in seen if each.rolls or not each.post.deleted)
            continue
        pages = list(JournalPage.objects.filter(pk__in=batch).order_by("pk"))
        for each in handouts(found.member, pages):
            page, links = each.page, tuple(Filling(link.name, "loose") for link in each.links)
            note, pictures = (
                dotted(page.author_name, _day(page.created)),
                _illustrations(each.pictures),
            )
            yield Passage(str(page), note, Writing(page.text, (), links), (), pictures)


def _book(found: Contents, items: Sequence[_Item], volume: str = "") -> Book:
    campaign, chapters = found.member.campaign, []
    for thread, own in groupby(items, key=lambda each: each.thread):
        passages = list(_passages(found, thread, [each.pk for each in own]))
        note = (
            dotted(str(thread.scene or ""), "A private thread" * thread.private) if thread else ""
        )
        chapters.append(Chapter(str(thread or "The journal"), note, passages))
    of_whole = found.title == campaign.name
    note = dotted("" if of_whole else campaign.name, campaign.game.name, volume)
    return Book(found.title, note, Writing(campaign.pitch * of_whole), chapters)


def text(by: Viewer, wanted: Wanted, form: str) -> tuple[str, bytes]:
    """Its title too."""
    found = contents(by, wanted)
    book = _book(found, [item for volume in found.volumes for item in volume])
    return found.title, as_text(book, form).encode()


def pdf(by: Viewer, wanted: Wanted, volume: int, paper: str) -> tuple[str, bytes]:
    """`volume` counts from 1."""
    found = contents(by, wanted)
    if not 1 <= volume <= len(found.volumes):
        raise NotFound
    which = f"Volume {volume} of {len(found.volumes)}" * bool(found.volumes[1:])
    book, campaign = _book(found, found.volumes[volume - 1], which), found.member.campaign
    passages = [each for chapter in book.chapters for each in chapter.passages]
    faces = Portrait.objects.filter(character__public_id__in={each.portrait for each in passages})
    pictures = [picture.id for each in passages for picture in each.pictures]
    rows = [
        *faces.values_list("character__public_id", "jpeg"),
        *campaign.pictures.filter(public_id__in=pictures).values_list("public_id", "jpeg"),
        *([(typesetting.BANNER, banner.jpeg)] if (banner := banner_of(campaign)) else []),
    ]
    jpegs = {key: bytes(jpeg) for key, jpeg in rows}
    return dotted(found.title, which), typesetting.render(book, campaign.game.look, jpegs, paper)
