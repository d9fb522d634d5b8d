from django.db import models


class Secret(models.Model):
    """One row: the key that signs sessions. Kept here, every server and every backup has it."""

    key = models.TextField()

    def __str__(self) -> str:
        return "The secret key"
