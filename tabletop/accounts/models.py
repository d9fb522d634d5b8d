from django.contrib.auth.models import AbstractUser
from django.db import models

from tabletop.db.ids import random_id


class User(AbstractUser):
    pass


class Token(models.Model):
    """What a program signs in with. Only its hash is kept."""

    public_id = models.CharField(max_length=16, unique=True, default=random_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=200)
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)
    used = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name


class Reply(models.Model):
    """What the API answered to a change that had an idempotency key, to say the same again."""

    key = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE)
    # A digest of the method and the address, which may hold a secret.
    request = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField()
    body = models.TextField()
    created = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.key
