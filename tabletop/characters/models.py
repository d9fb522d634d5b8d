from functools import cached_property

from django.conf import settings
from django.db import models

from rulesets.core.discovery import games
from rulesets.core.subject import Subject
from tabletop.site.ids import public_id


class Character(models.Model):
    public_id = models.CharField(max_length=16, unique=True, default=public_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    # The session token of a visitor who has not signed up.
    visitor = models.CharField(max_length=32, blank=True, db_index=True)
    # No `choices`: a new game must not need a migration.
    system = models.CharField(max_length=50)
    switches = models.JSONField(default=dict)
    # The game's own `Character` shape: choices, awards, items and play state.
    document = models.JSONField()
    # Changes with the portrait, so that browsers may keep each one for good.
    portrait_version = models.CharField(max_length=16, blank=True)
    archived = models.BooleanField(default=False)
    deleted = models.DateTimeField(null=True, blank=True)
    created = models.DateTimeField(auto_now_add=True)
    updated = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.subject.character.title

    @cached_property
    def subject(self) -> Subject:
        game = games()[self.system]
        return Subject(game, game.rules(self.switches), game.load(self.document))


class Portrait(models.Model):
    """Kept in the database, so that one backup and every server has it."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True)
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"Portrait of {self.character}"
