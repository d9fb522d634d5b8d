"""Members are named here by their public ids, as `campaigns/seats.py` describes."""

from django.db import models
from django.utils import timezone

from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character
from tabletop.chronicle.models import Division
from tabletop.db.ids import random_id
from tabletop.history.models import Entry


class Thread(models.Model):
    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    # The request that made it.
    key = models.CharField(max_length=64, unique=True, default=random_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="threads")
    title = models.CharField(max_length=200)
    # Then only GMs and `readers` know of it.
    private = models.BooleanField(default=False)
    readers = models.TextField(blank=True)
    scene = models.ForeignKey(Division, models.SET_NULL, null=True, blank=True)
    closed = models.BooleanField(default=False)
    pinned = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title


class Post(models.Model):
    class Kind(models.TextChoices):
        CHARACTER = "character"
        NARRATOR = "narrator"
        OUT_OF_CHARACTER = "ooc"
        # A GM asks for a roll.
        REQUEST = "request"
        # These two only tell of `entry`: a step of a fight, and an award or a gift.
        CALL = "call"
        NEWS = "news"

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    key = models.CharField(max_length=64, unique=True, default=random_id)
    thread = models.ForeignKey(Thread, models.CASCADE, related_name="posts", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    author = models.CharField(max_length=16, blank=True)
    author_name = models.CharField(max_length=150, blank=True)
    by_gm = models.BooleanField(default=False)
    character = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True)
    # The character's, at the time.
    name = models.CharField(max_length=200, blank=True)
    # The character is hidden. It is kept here so that it outlives the character's erasing.
    unseen = models.BooleanField(default=False)
    text = models.TextField(blank=True)
    # The text, as a search compares it.
    searchable = models.TextField(blank=True)
    # The names that it mentions, and the members that those are or belong to.
    names = models.JSONField(default=list)
    mentioned = models.TextField(blank=True)
    # Empty, or all who may read it besides the GMs. Its author is one.
    whisper = models.TextField(blank=True)
    quotes = models.ForeignKey("self", models.SET_NULL, null=True, blank=True)
    # The rules' `RollRequest`.
    request = models.JSONField(null=True, blank=True)
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, blank=True)
    created = models.DateTimeField(default=timezone.now)
    edited = models.DateTimeField(null=True, blank=True)
    deleted = models.BooleanField(default=False)
    # Then its author cannot bring it back.
    removed_by_gm = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["thread", "id"])]

    def __str__(self) -> str:
        return f"A post in {self.thread}"


class Version(models.Model):
    """What a post said before an edit."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="versions")
    text = models.TextField()
    written = models.DateTimeField()

    def __str__(self) -> str:
        return self.text


class Roll(models.Model):
    """One that was written in a post, or that a request asks of one character."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="rolls")
    # What stood in the brackets, or the name of the character who is asked.
    written = models.TextField()
    character = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True)
    # None until it is rolled.
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, blank=True)
    # The member who played the character when it was asked.
    player = models.CharField(max_length=16, blank=True, db_index=True)

    def __str__(self) -> str:
        return self.written


class Bookmark(models.Model):
    """Where a member is in a thread."""

    thread = models.ForeignKey(Thread, models.CASCADE, related_name="bookmarks")
    seat = models.CharField(max_length=16)
    # The primary key of the last post that they have read.
    read = models.BigIntegerField(default=0)
    # Who they last spoke as.
    voice = models.CharField(max_length=16, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("thread", "seat", name="one_bookmark_each")]

    def __str__(self) -> str:
        return f"A bookmark in {self.thread}"
