"""Keeping what is a member's theirs when their seat gets another id."""

from typing import Any

from django.db.models import QuerySet, Value
from django.db.models.functions import Replace

from tabletop.campaigns.models import Campaign, Member
from tabletop.campaigns.seats import joined
from tabletop.characters.models import Character
from tabletop.threads.models import Bookmark, Post, Roll


def _replace(rows: QuerySet[Any], field: str, old: str, new: str) -> None:
    named = rows.filter(**{f"{field}__contains": old})
    named.update(**{field: Replace(field, Value(old), Value(new))})


def move_posts(campaign: Campaign, old: str, new: str) -> None:
    """What they wrote and were told, but not what a GM let them into."""
    posts = Post.objects.filter(thread__campaign=campaign)
    for field in ("author", "whisper", "mentioned"):
        _replace(posts, field, old, new)
    _replace(Roll.objects.filter(post__in=posts), "player", old, new)
    _replace(campaign.history.all(), "readers", old, new)
    _replace(campaign.pictures.all(), "uploader", old, new)
    marks = Bookmark.objects.filter(thread__campaign=campaign)
    marks.filter(seat=old).exclude(thread__bookmarks__seat=new).update(seat=new)


def move_seat(campaign: Campaign, old: str, new: str) -> None:
    move_posts(campaign, old, new)
    _replace(campaign.threads.all(), "readers", old, new)
    _replace(campaign.journal.all(), "shown_to", old, new)


def pass_requests(character: Character, to: Member) -> None:
    """The rolls that are still asked of it."""
    due = Roll.objects.filter(character=character, entry=None)
    for post in Post.objects.filter(rolls__in=due).exclude(whisper=""):
        post.whisper = joined([*post.whisper.split(), to.public_id])
        post.save(update_fields=["whisper"])
    due.update(player=to.public_id)
