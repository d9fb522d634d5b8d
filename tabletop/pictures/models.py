from django.db import models

from tabletop.campaigns.models import Campaign
from tabletop.chronicle.models import JournalPage
from tabletop.db.ids import random_id
from tabletop.threads.models import Post, Thread


class PicturesWithoutBytes(models.Manager["Picture"]):
    def get_queryset(self) -> models.QuerySet["Picture"]:
        return super().get_queryset().defer("jpeg").order_by("pk")


class Picture(models.Model):
    """It is held by a post or by an entry of the journal, waits in a draft, lies under a board,
    or is the banner."""

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures")
    post = models.ForeignKey(Post, models.CASCADE, null=True, blank=True, related_name="pictures")
    page = models.ForeignKey(
        JournalPage, models.CASCADE, null=True, blank=True, related_name="pictures"
    )
    # The thread in which its uploader is writing a post.
    draft = models.ForeignKey(Thread, models.CASCADE, null=True, blank=True, related_name="+")
    banner = models.BooleanField(default=False)
    of_a_board = models.BooleanField(default=False)
    # A member's public id.
    uploader = models.CharField(max_length=16, blank=True)
    caption = models.CharField(max_length=200, blank=True)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    size = models.PositiveIntegerField()
    # When it went to the bin.
    deleted = models.DateTimeField(null=True, blank=True)
    # Last, so that SQLite reads the other columns without passing through it.
    jpeg = models.BinaryField()

    objects = PicturesWithoutBytes()

    def __str__(self) -> str:
        return self.caption or "A picture"
