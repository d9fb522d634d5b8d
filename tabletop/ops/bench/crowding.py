"""Filling the tables, to see whether pages slow down as a server grows.

The services would take many minutes over this many rows, so those that they made are copied.
"""

from itertools import cycle, islice

from django.db import transaction
from django.db.models import Model

from tabletop.accounts.models import User
from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.history.models import Change, Entry
from tabletop.threads.models import Post, Roll, Thread

CHARACTERS_IN_A_CROWD = ENTRIES_IN_A_CROWD = POSTS_IN_A_CROWD = 10_000


@transaction.atomic
def crowd() -> None:
    """Adds strangers' characters to the server, and a long history to every campaign and thread."""
    models = list(Character.objects.filter(role=Character.Role.PLAYER))
    strangers = User.objects.bulk_create(User(username=f"stranger-{n}") for n in range(1_000))
    Character.objects.bulk_create(
        Character(owner=owner, system=model.system, document=model.document)
        for owner, model in islice(zip(cycle(strangers), cycle(models)), CHARACTERS_IN_A_CROWD)
    )
    for thread in Thread.objects.all():
        _lengthen(thread)
    for campaign in Campaign.objects.all():
        so_far = Change.objects.filter(entry__campaign=campaign).select_related("entry")
        again = list(islice(cycle(so_far.order_by("pk")), ENTRIES_IN_A_CROWD))
        entries = Entry.objects.bulk_create(
            Entry(**_fields(each.entry) | {"public_id": random_id(), "key": random_id()})
            for each in again
        )
        Change.objects.bulk_create(
            Change(**_fields(change) | {"entry_id": entry.pk})
            for change, entry in zip(again, entries, strict=True)
        )


def _lengthen(thread: Thread) -> None:
    """It ends with copies of the posts that it began with, and is as much read."""
    so_far = list(thread.posts.order_by("pk").prefetch_related("rolls"))
    again = list(islice(cycle(so_far), POSTS_IN_A_CROWD - len(so_far)))
    posts = Post.objects.bulk_create(
        Post(**_fields(each) | {"public_id": random_id(), "key": random_id()}) for each in again
    )
    Roll.objects.bulk_create(
        Roll(**_fields(roll) | {"post_id": post.pk})
        for model, post in zip(again, posts, strict=True)
        for roll in model.rolls.all()
    )
    thread.bookmarks.filter(read__gt=0).update(read=posts[-1].pk)


def _fields(row: Model) -> dict[str, object]:
    return {each.attname: getattr(row, each.attname) for each in row._meta.concrete_fields[1:]}
