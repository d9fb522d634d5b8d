from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.history.events import Event, sentence


class Audience(models.TextChoices):
    TABLE = "table", "everyone in the campaign"
    SHEET = "sheet", "whoever may read the character's sheet"
    GM = "gm", "the GMs and the player"
    SECRET = "secret", "the GMs alone"


class Entry(models.Model):
    """One thing that happened, with the names and the price of that moment."""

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
    # If set, the only members of that audience who may know of it, besides the campaign's GMs.
    readers = models.TextField(blank=True)
    # What filters and undo go by. Several events share one.
    kind = models.CharField(max_length=20)
    # An `Event`, with what its sentence is made from. No `choices`: a new one needs no migration.
    event = models.CharField(max_length=40, default=Event.PLAIN.value)
    data = models.JSONField(default=dict)
    price = models.TextField(blank=True)
    result = models.TextField(blank=True)
    reason = models.TextField(blank=True)
    # The dice, as `Throw`s, and whether their faces were typed in rather than rolled here.
    throws = models.JSONField(default=list)
    typed = models.BooleanField(default=False)
    # From an archive: the id, name, words and price of changes to characters who had left.
    departed = models.JSONField(default=list)
    # It has a permanent link, which anyone may read.
    public_roll = models.BooleanField(default=False)
    undoes = models.OneToOneField(
        "self", models.CASCADE, null=True, blank=True, related_name="undone_by"
    )

    def __str__(self) -> str:
        return self.text

    @property
    def text(self) -> str:
        return sentence(self.event, self.data)

    @property
    def changes_of_the_departed(self) -> list["Change"]:
        """For reading only: they have no rows."""
        return [
            Change(
                entry=self, character=Character(public_id=who), name=name, words=words, price=price
            )
            for who, name, words, price in self.departed
        ]


class Change(models.Model):
    """What an entry did to one character."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="changes")
    character = models.ForeignKey(Character, models.CASCADE, related_name="changes")
    name = models.TextField()
    # What it did to this character, if the entry's own sentence does not say.
    words = models.TextField(blank=True)
    price = models.TextField(blank=True)
    edits = models.JSONField(default=list)
    # The character has passed to someone who is not among its entry's `readers`.
    withheld = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"

    @property
    def text(self) -> str:
        return self.words or self.entry.text

    @classmethod
    def noting(cls, character: Character, words: str = "") -> Self:
        return cls(character=character, name=str(character), words=words)


class Receipt(models.Model):
    """The key of a change that has been made, for as long as a retry of it may come."""

    key = models.CharField(max_length=64, primary_key=True)
    # In seconds since 1970.
    taken = models.BigIntegerField()

    def __str__(self) -> str:
        return self.key
