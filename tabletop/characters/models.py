from functools import cached_property
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from rulesets.core import library
from rulesets.core.creatures.emblems import EMBLEMS
from rulesets.core.discovery import games
from rulesets.core.ruleset import Ruleset
from rulesets.core.subject import Subject
from tabletop.campaigns.models import Campaign
from tabletop.characters import subject_cache
from tabletop.characters.rights import Right
from tabletop.db.ids import random_id
from tabletop.db.prepared import prepared, update


class Character(models.Model):
    class Role(models.TextChoices):
        PLAYER = "player"
        NPC = "npc"
        # The party's shared gear is kept as a character, so giving has history and undo.
        STASH = "stash"

    class Approval(models.TextChoices):
        BUILDING = "building", "Being built"
        SUBMITTED = "submitted", "Waiting for approval"
        RETURNED = "returned", "Returned"
        APPROVED = "approved", "Approved"

    # Set by `access`, for whoever the character was found for.
    right: Right

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    # The session token of a visitor who has not signed up.
    visitor = models.CharField(max_length=32, blank=True, db_index=True)
    # No `choices`: a new game must not need a migration.
    system = models.CharField(max_length=50)
    campaign = models.ForeignKey(
        Campaign, models.PROTECT, null=True, blank=True, related_name="characters"
    )
    # Its rules when it is in no campaign: switches, and library entries that it took along.
    switches = models.JSONField(default=dict)
    library = models.JSONField(default=list)
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    approval = models.CharField(max_length=10, choices=Approval, default=Approval.BUILDING)
    # Why the GM returned it.
    comment = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)
    hidden = models.BooleanField(default=False)
    # The GMs' own name for several NPCs. Players never see it.
    group = models.CharField(max_length=200, blank=True)
    # The character whose companion, or mount, this NPC is.
    keeper = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="companions"
    )
    mount = models.BooleanField(default=False)
    # The key of what it does with the game's downtime. Empty is the usual.
    plan = models.CharField(max_length=50, blank=True)
    # The secret in the link with which a player can take over a character that the GM keeps.
    handover = models.CharField(max_length=16, blank=True, db_index=True)
    # Who played it on the server that its campaign came from, until it is handed back.
    kept_for = models.CharField(max_length=200, blank=True)
    # The secret in its read-only link, if it has one.
    share = models.CharField(max_length=16, blank=True, db_index=True)
    # The link shows its notes, and those on its items.
    share_notes = models.BooleanField(default=False)
    # It came from a file, so this server did not see its earlier awards and dice.
    imported = models.BooleanField(default=False)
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

    @property
    def game(self) -> Ruleset:
        return games()[self.system]

    @property
    def emblem(self) -> str:
        """Read from the document, since whoever knows its name may see it."""
        return EMBLEMS.get(self.document.get("nature", {}).get("emblem"), self.game.look.emblem)

    @property
    def played_as(self) -> "Character":
        """Itself, or its keeper while that is beside it in the party."""
        keeper = self.keeper if self.keeper_id and not self.hidden else None
        here = keeper and keeper.campaign_id == self.campaign_id and not keeper.deleted
        return keeper if keeper and here and keeper.in_the_party else self

    @property
    def companion(self) -> bool:
        return self.played_as is not self

    @cached_property
    def subject(self) -> Subject:
        game = self.game
        if self.campaign:
            rules = self.campaign.rules
        else:
            rules = library.stocked(game, self.switches, map(library.Homebrew._make, self.library))
        return subject_cache.subject_of(self.public_id, game, rules, self.document)

    def save_document(self, subject: Subject, document: subject_cache.Document) -> None:
        self.document, self.subject = (
            document,
            subject_cache.keep(self.public_id, document, subject),
        )
        update(self, "document", "approval", "updated")

    @classmethod
    def of(cls, subject: Subject, **fields: Any) -> Self:
        switches = subject.rules.switches.model_dump(mode="json", exclude_defaults=True)
        document = subject.character.document()
        return cls(system=subject.game.slug, switches=switches, document=document, **fields)

    @property
    def approved(self) -> bool:
        return bool(self.campaign_id) and self.approval == Character.Approval.APPROVED

    @property
    def in_the_party(self) -> bool:
        return self.approved and self.role == Character.Role.PLAYER

    @property
    def kept(self) -> bool:
        """By the GMs, with no player of its own."""
        return not (self.owner_id or self.visitor)

    def approval_when(self, *, finished: bool) -> str:
        if not finished:
            return Character.Approval.BUILDING
        return Character.Approval.APPROVED if self.right.gm else Character.Approval.SUBMITTED

    def own_rules(self) -> dict[str, Any]:
        """The fields that keep its present rules when it is in no campaign."""
        if not self.campaign:
            return {"switches": self.switches, "library": self.library}
        # What it brought from an earlier campaign goes on with it. The game's gear needs no entry.
        entries = (*map(library.Homebrew._make, self.library), *self.campaign.entries())
        own = {each.key: each for each in entries if each.key not in self.game.defaults.gear}
        taken = library.chosen(own.values(), self.document["build"])
        return {"switches": self.campaign.switches, "library": taken}

    def leave_campaign(self) -> None:
        """With the campaign's rules, and without the GM's notes."""
        cleared = {"approval": Character.Approval.BUILDING, "comment": "", "gm_notes": ""}
        Character.objects.filter(pk=self.pk).update(
            campaign=None, updated=timezone.now(), **cleared, **self.own_rules()
        )
        self.requests.all().delete()

    def touch(self) -> None:
        if self.campaign:
            self.campaign.touch(players=not self.hidden)


class Portrait(models.Model):
    """Kept in the database, so that one backup and every server has it."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True)
    jpeg = models.BinaryField()
    # The picture that it was cut from, if that is known, and the `Crop` that was made.
    uncropped = models.BinaryField(default=b"")
    crop = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Portrait of {self.character}"


class ConsentRequest(models.Model):
    """Something that a player wants to do, waiting for the GM's consent."""

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    key = models.CharField(max_length=64, unique=True)
    character = models.ForeignKey(Character, models.CASCADE, related_name="requests")
    # The rules' `Command`, to be carried out if the GM agrees.
    command = models.JSONField(default=dict)
    text = models.TextField()
    # The GM's refusal, which stays until the player has read it.
    declined = models.TextField(blank=True)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.text


@prepared
def requests_of(characters: list[int], gm: bool) -> models.QuerySet[ConsentRequest]:
    found = ConsentRequest.objects.filter(character__in=characters).order_by("pk")
    return found.filter(declined="") if gm else found
