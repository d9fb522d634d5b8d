from typing import Any

from django.conf import settings
from django.db import models

from tabletop.db.ids import random_id
from tabletop.formats.packs import Thing


class WithoutContent(models.Manager["Shelved"]):
    def get_queryset(self) -> models.QuerySet["Shelved"]:
        return super().get_queryset().defer("content").order_by("name", "pk")


class Shelved(models.Model):
    """Something that a GM keeps for any campaign. A row is never changed, only binned."""

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="shelf")
    kind = models.CharField(max_length=10)
    # Empty for a board.
    system = models.CharField(max_length=50, blank=True)
    name = models.CharField(max_length=200)
    about = models.TextField(blank=True)
    size = models.PositiveIntegerField()
    deleted = models.DateTimeField(null=True, blank=True)
    # A creature's, so that a list of them need not read their portraits.
    document = models.JSONField(null=True, blank=True)
    # As in a pack.
    content = models.JSONField()

    objects = WithoutContent()

    def __str__(self) -> str:
        return self.name

    @property
    def thing(self) -> Thing:
        return Thing.model_validate(self.content)


def document_of(thing: Thing) -> dict[str, Any] | None:
    outside = ("format", "system", "rules", "portrait")
    return thing.character and {k: e for k, e in thing.character.items() if k not in outside}
