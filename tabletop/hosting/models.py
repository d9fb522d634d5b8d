from django.db import models


class Secret(models.Model):
    """One row: the key that signs sessions. Kept here, every server and every backup has it."""

    key = models.TextField()

    def __str__(self) -> str:
        return "The secret key"


class RateCount(models.Model):
    """How often one address has asked for one kind of thing, in the minute that it began."""

    key = models.TextField(primary_key=True)
    used = models.IntegerField()
    # In seconds since 1970.
    ends = models.BigIntegerField()

    def __str__(self) -> str:
        return self.key


class Clock(models.Model):
    """One row: how much time the servers have seen pass, whatever the date is said to be."""

    seconds = models.BigIntegerField(default=0)
    # When it last moved, in seconds since 1970.
    moved = models.BigIntegerField()

    def __str__(self) -> str:
        return f"{self.seconds} seconds"


class Sighting(models.Model):
    """When, by the `Clock`, a row was first seen with the value that it has in one column."""

    column = models.TextField()
    row = models.TextField()
    value = models.TextField()
    since = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["column", "row"], name="one_sighting_each")]

    def __str__(self) -> str:
        return self.column
