from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.db.ids import random_id


class Audience(models.TextChoices):
    TABLE = "table", "everyone in the campaign"
    SHEET = "sheet", "whoever may read the character's sheet"
    GM = "gm", "the GMs and the player"
    SECRET = "secret", "the GMs alone"


class Entry(models.Model):
    """One thing that happened, in the words and at the price of that moment."""

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    # The request that made it. Being unique, it makes a retry count once.
    key = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)
    # From a file: a record of what its writer says happened.
    imported = models.BooleanField(default=False)
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    actor_name = models.CharField(max_length=150, blank=True)
    campaign = models.ForeignKey(
        Campaign, models.SET_NULL, null=True, blank=True, related_name="history"
    )
    member = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True)
    by_gm = models.BooleanField(default=False)
    audience = models.CharField(max_length=10, choices=Audience, default=Audience.SHEET)
    kind = models.CharField(max_length=20)
    text = models.TextField()
    price = models.TextField(blank=True)
    result = models.TextField(blank=True)
    reason = models.TextField(blank=True)
    # The dice, as `Throw`s, and whether their faces were typed in rather than rolled here.
    throws = models.JSONField(default=list)
    typed = models.BooleanField(default=False)
    # It has a permanent link, which anyone may read.
    public_roll = models.BooleanField(default=False)
    undoes = models.OneToOneField(
        "self", models.CASCADE, null=True, blank=True, related_name="undone_by"
    )

    def __str__(self) -> str:
        return self.text


class Change(models.Model):
    """What an entry did to one character."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="changes")
    character = models.ForeignKey(Character, models.CASCADE, related_name="changes")
    name = models.TextField()
    text = models.TextField()
    price = models.TextField(blank=True)
    edits = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"

    @classmethod
    def noting(cls, character: Character, text: str) -> Self:
        return cls(character=character, name=str(character), text=text)
