"""Keeping what is a member's theirs when their seat gets another id."""

from django.db.models import Value
from django.db.models.functions import Replace

from tabletop.campaigns.models import Campaign
from tabletop.threads.models import Bookmark, Post, Roll


def move_seat(campaign: Campaign, old: str, new: str) -> None:
    posts = Post.objects.filter(thread__campaign=campaign)
    for rows, fields in (
        (campaign.threads.all(), ["readers"]),
        (campaign.journal.all(), ["shown_to"]),
        (posts, ["author", "whisper", "mentioned"]),
        (Roll.objects.filter(post__in=posts), ["player"]),
        (campaign.pictures.all(), ["uploader"]),
    ):
        for field in fields:
            named = rows.filter(**{f"{field}__contains": old})
            named.update(**{field: Replace(field, Value(old), Value(new))})
    marks = Bookmark.objects.filter(thread__campaign=campaign)
    marks.filter(seat=old).exclude(thread__bookmarks__seat=new).update(seat=new)
