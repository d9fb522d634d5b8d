from django.conf import settings
from django.db import models

from tabletop.characters.models import Character
from tabletop.site.ids import public_id


class Entry(models.Model):
    """One thing that happened, in the words and at the price of that moment."""

    public_id = models.CharField(max_length=16, unique=True, default=public_id)
    # The request that made it. Being unique, it makes a retry count once.
    key = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    actor_name = models.CharField(max_length=150, blank=True)
    kind = models.CharField(max_length=20)
    text = models.TextField()
    price = models.TextField(blank=True)
    result = models.TextField(blank=True)
    reason = models.TextField(blank=True)
    # The dice, as `Throw`s, and whether their faces were typed in rather than rolled here.
    throws = models.JSONField(default=list)
    typed = models.BooleanField(default=False)
    undoes = models.OneToOneField(
        "self", models.CASCADE, null=True, blank=True, related_name="undone_by"
    )

    def __str__(self) -> str:
        return self.text


class Change(models.Model):
    """What an entry did to one character."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="changes")
    character = models.ForeignKey(Character, models.CASCADE, related_name="changes")
    edits = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.character}: {self.entry}"
