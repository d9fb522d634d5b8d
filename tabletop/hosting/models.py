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
