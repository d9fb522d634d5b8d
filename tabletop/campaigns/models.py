from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache

from django.conf import settings
from django.db import connection, models, transaction
from django.db.models import F
from django.utils import timezone

from rulesets.core.discovery import games
from rulesets.core.library import Homebrew, stocked
from rulesets.core.ruleset import Rules, Ruleset
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.wakeup import wake_watchers
from tabletop.db.ids import random_id

MINUTES_ON_SCREEN = 10


class Campaign(models.Model):
    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    name = models.CharField(max_length=200)
    system = models.CharField(max_length=50)
    switches = models.JSONField(default=dict)
    # Changes with the switches and the library, so that the rules made from them can be kept.
    rules_stamp = models.CharField(max_length=16, default=random_id)
    # Empty while nobody is invited.
    invitation = models.CharField(max_length=16, blank=True, default=random_id, db_index=True)
    # The secret in the link to the table screen, while there is one.
    screen_link = models.CharField(max_length=16, blank=True, db_index=True)
    typed_dice = models.BooleanField(default=True)
    open_sheets = models.BooleanField(default=True)
    archived = models.BooleanField(default=False)
    # For the invitation, in Markdown.
    pitch = models.TextField(blank=True)
    build_notes = models.TextField(blank=True)
    # The entry of the journal that was last put on everyone's screen, and when.
    shown_page = models.CharField(max_length=16, blank=True)
    shown_at = models.DateTimeField(null=True, blank=True)
    # When it went to the bin.
    deleted = models.DateTimeField(null=True, blank=True)
    # While it is there: how each character that went with its player stood, by public id.
    departed = models.JSONField(default=dict)
    # Open pages redraw when these change. Players' does not move for what they cannot see.
    gm_version = models.PositiveBigIntegerField(default=0)
    player_version = models.PositiveBigIntegerField(default=0)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> Ruleset:
        return games()[self.system]

    @property
    def rules(self) -> Rules:
        return _rules(self, self.rules_stamp)

    def entries(self) -> Iterable[Homebrew]:
        rows = self.library.order_by("key").values_list("kind", "key", "definition", "hidden")
        return map(Homebrew._make, rows)

    @property
    def on_screen(self) -> bool:
        """Whether `shown_page` is news to a page that is opened now."""
        since = timezone.now() - timedelta(minutes=MINUTES_ON_SCREEN)
        return bool(self.shown_page and self.shown_at and self.shown_at > since)

    def rules_changed(self) -> None:
        self.rules_stamp = random_id()
        self.save(update_fields=["switches", "rules_stamp"])

    def touch(self, *, players: bool = True) -> None:
        """Tell open pages that something has changed."""
        # Every change does this, and Django would take longer to write it than to run it.
        with connection.cursor() as cursor:
            cursor.execute(
                "UPDATE campaigns_campaign SET gm_version = gm_version + 1, "
                "player_version = player_version + %s WHERE id = %s",
                [int(players), self.pk],
            )
        self.gm_version += 1
        self.player_version += players
        transaction.on_commit(wake_watchers)

    def touch_only(self, seats: Iterable[str]) -> None:
        """Tell the GMs' pages and those of these members, by public id. No other can notice."""
        self.touch(players=False)
        self.members.filter(public_id__in=list(seats)).update(own_version=F("own_version") + 1)


@lru_cache(maxsize=256)
def _rules(campaign: Campaign, stamp: str) -> Rules:
    return stocked(campaign.game, campaign.switches, campaign.entries())


class Member(models.Model):
    class Role(models.TextChoices):
        HEAD = "head", "GM"
        GM = "gm", "Co-GM"
        PLAYER = "player", "Player"

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    # The session token of a guest who has not signed up.
    visitor = models.CharField(max_length=32, blank=True, db_index=True)
    # The secret in the link that gives a guest this seat again, until it is used.
    seat_link = models.CharField(max_length=16, blank=True, db_index=True)
    name = models.CharField(max_length=150)
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    # Counts the changes that not every player may know of, but this one may.
    own_version = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "user", name="one_seat_each")]

    def __str__(self) -> str:
        return self.name

    @property
    def gm(self) -> bool:
        return self.role != Member.Role.PLAYER

    @property
    def head(self) -> bool:
        return self.role == Member.Role.HEAD

    def manages(self, other: "Member") -> bool:
        return other.pk != self.pk and (self.head or (self.gm and not other.gm))

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.user_id, self.visitor)

    @property
    def version(self) -> str:
        """What this member's pages are up to date with."""
        campaign = self.campaign
        return version(self.gm, campaign.gm_version, campaign.player_version + self.own_version)


def version(gm: bool, gm_version: int, player_version: int) -> str:
    return f"g{gm_version}" if gm else f"p{player_version}"


class LibraryEntry(models.Model):
    """The campaign's own gear or choice or, under the same key, its version of the game's."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="library")
    kind = models.CharField(max_length=50)
    key = models.CharField(max_length=200)
    definition = models.JSONField()
    hidden = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "key", name="one_entry_a_key")]

    def __str__(self) -> str:
        return self.key
