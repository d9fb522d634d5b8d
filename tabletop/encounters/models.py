from django.db import models
from django.db.models import Q, QuerySet
from django.utils import timezone

from rulesets.core.fights.state import Fight, Fighter
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.seats import Reader, joined
from tabletop.db.ids import random_id
from tabletop.db.prepared import update
from tabletop.history.models import Entry
from tabletop.pictures.models import Picture
from tabletop.threads.models import Thread


class Day(models.Model):
    """A card of bouts."""

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="days")
    name = models.CharField(max_length=200)
    # Until then, only GMs know of it.
    announced = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class Encounter(models.Model):
    class Phase(models.TextChoices):
        # Only GMs know of it.
        PREPARED = "prepared"
        RUNNING = "running"
        ENDED = "ended"

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    name = models.CharField(max_length=200)
    # The rules' `Fight`. A fighter's id is its character's public id.
    state = models.JSONField(default=dict)
    phase = models.CharField(max_length=10, choices=Phase, default=Phase.PREPARED)
    show_numbers = models.BooleanField(default=False)
    # A round begins as soon as everyone in sight has had their turn.
    rounds_follow = models.BooleanField(default=False)
    # Where its calls appear.
    thread = models.ForeignKey(
        Thread, models.SET_NULL, null=True, blank=True, related_name="fights"
    )
    # That of its `Board`, or empty if it has none.
    board_stamp = models.CharField(max_length=16, blank=True)
    # For a bout on a card: its place there, and its `Odds` as they were last worked out.
    day = models.ForeignKey(Day, models.SET_NULL, null=True, blank=True, related_name="bouts")
    place = models.PositiveIntegerField(default=0)
    odds = models.JSONField(null=True, blank=True)
    # The rules' `Spoils`, once they are offered, and the entry that shared them out.
    spoils = models.JSONField(null=True, blank=True)
    shared_by = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def fight(self) -> Fight:
        """A copy, free to change."""
        return Fight.model_validate(self.state)

    @property
    def circle(self) -> list[str] | None:
        """The seats of the only players who may know of it, if its thread is private."""
        return self.thread.readers.split() if self.thread and self.thread.private else None

    @property
    def readers(self) -> str:
        """Of its entries. Its own id stands in, so that a circle of nobody is not everyone."""
        return "" if self.circle is None else joined([self.public_id, *self.circle])

    def tell_the_log(self) -> None:
        """After its circle has changed: the steps so far are as private as the fight now is."""
        steps = Entry.objects.filter(Q(call__encounter=self) | Q(undoes__call__encounter=self))
        steps.update(readers=self.readers, **{"public_roll": False} if self.readers else {})

    def known_to(self, reader: Reader) -> bool:
        started = self.phase != Encounter.Phase.PREPARED
        return reader.gm or (started and (self.circle is None or reader.seat in self.circle))

    def touch(self, campaign: Campaign, *, players: bool = True) -> None:
        """Tells the open pages of those who know of it."""
        players = players and self.phase != Encounter.Phase.PREPARED
        if players and self.circle is not None:
            campaign.touch_only(self.circle)
        else:
            campaign.touch(players=players)

    def keep(self, fight: Fight) -> None:
        self.state = fight.model_dump(mode="json", exclude_defaults=True)
        self.phase = "ended" if fight.ended else "running" if fight.round else "prepared"
        update(self, "state", "phase")


class Board(models.Model):
    """A fight's, as it is or as its thread showed it; or one that is kept for other fights."""

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="boards")
    encounter = models.ForeignKey(
        Encounter, models.CASCADE, null=True, blank=True, related_name="boards"
    )
    # A row is never drawn on: a new one takes its place, with a new stamp.
    stamp = models.CharField(max_length=16, blank=True)
    # A call shows it, so it stays when that happens.
    shown = models.BooleanField(default=False)
    # For a kept one.
    name = models.CharField(max_length=200, blank=True)
    deleted = models.DateTimeField(null=True, blank=True)
    picture = models.ForeignKey(
        Picture, models.SET_NULL, null=True, blank=True, related_name="boards"
    )
    # The rules' `Layout`.
    layout = models.JSONField()

    def __str__(self) -> str:
        return self.name


class Call(models.Model):
    """The referee's account of one step of a fight. Its entry holds only what anyone may read."""

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="calls")
    entry = models.OneToOneField(Entry, models.CASCADE)
    round = models.PositiveIntegerField()
    # How many fighters had had their turn that round.
    turn = models.PositiveIntegerField(default=0)
    # The rules' `CallLine`s and, for the fighters in them, their name and whether they were hidden.
    lines = models.JSONField(default=list)
    cast = models.JSONField(default=dict)
    narration = models.TextField(blank=True)
    # To the fight as it was, for undo; and an attack with its dice, for changing its outcome.
    way_back = models.JSONField()
    attack = models.JSONField(null=True, blank=True)
    board_back = models.JSONField(null=True, blank=True)
    # For a round that begins in a thread: the board's stamp, and everyone in sight on it.
    positions = models.JSONField(null=True, blank=True)

    # What only undoing or overruling it needs.
    UNTOLD = ("way_back", "attack", "board_back")

    def __str__(self) -> str:
        return self.entry.text


def fights_for(campaign: Campaign, reader: Reader) -> QuerySet[Encounter]:
    """Those that are `known_to` the reader."""
    if reader.gm:
        return campaign.encounters.all()
    open_ = Q(thread=None) | Q(thread__private=False) | reader.among("thread__readers")
    return campaign.encounters.filter(open_).exclude(phase=Encounter.Phase.PREPARED)


def _fighters(campaign: Campaign, besides: Encounter | None) -> list[Fighter]:
    running = campaign.encounters.filter(phase=Encounter.Phase.RUNNING)
    return [fighter for each in running if each != besides for fighter in each.fight.fighters]


def fighting_in(campaign: Campaign, besides: Encounter | None = None) -> set[str]:
    """The ids of everyone in a fight that is under way."""
    return {each.id for each in _fighters(campaign, besides)}


def following_another(encounter: Encounter, campaign: Campaign) -> set[str]:
    """The ids of those whose sheets keep the rounds of some other fight."""
    if not campaign.game.combat.per_fight:
        return set()
    return {each.id for each in _fighters(campaign, encounter) if each.apart is None}
