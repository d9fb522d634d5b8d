from django.db import models
from django.utils import timezone

from tabletop.campaigns.models import Campaign, Member
from tabletop.db.ids import random_id
from tabletop.history.models import Entry


class JournalPage(models.Model):
    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="journal")
    author = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True)
    author_name = models.CharField(max_length=150)
    title = models.CharField(max_length=200)
    text = models.TextField(blank=True)
    shared = models.BooleanField(default=False)
    # The members who see it although it is not shared.
    shown_to = models.TextField(blank=True)
    deleted = models.BooleanField(default=False)
    # Then its author cannot bring it back.
    removed_by_gm = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title.strip() or "Untitled"


class Division(models.Model):
    """A stretch of the story, in a game that divides it. It lasts until the next of its size."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="story")
    # Its place among the game's divisions, the largest being 0.
    depth = models.PositiveSmallIntegerField()
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=200, blank=True)
    # The entry that rewarded the party for it. Undoing that opens it again.
    closed_by = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True)

    def __str__(self) -> str:
        story = self.campaign.game.story
        name = f"{story.divisions[self.depth] if story else ''} {self.number}"
        return f"{name}: {self.title}" if self.title else name

    @property
    def closed(self) -> bool:
        return self.closed_by is not None and not hasattr(self.closed_by, "undone_by")
