"""Chosen members, as one text of their public ids with spaces between.

It needs no join, and outlives a member's leaving and a move to another server.
"""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple, Self

from django.db.models import Q

from rulesets.core.words import folded
from tabletop.campaigns.models import Campaign, Member

GONE = "someone who has left"


def joined(seats: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(seats))


def kept_for(campaign: Campaign, name: str) -> str:
    """Stands for a member of the campaign that an archive came from, until they are back."""
    return sha256(f"{campaign.public_id} {folded(name)}".encode()).hexdigest()[:16]


def left_by(member: Member) -> str:
    """Stands for a member who has left, in case the same person joins again."""
    whose = member.campaign.public_id, member.user_id, member.visitor
    return sha256(ascii(whose).encode()).hexdigest()[:16]


def names_in(campaign: Campaign) -> dict[str, str]:
    return dict(campaign.members.order_by("pk").values_list("public_id", "name"))


def players_in(campaign: Campaign) -> dict[str, str]:
    players = campaign.members.filter(role=Member.Role.PLAYER).order_by("pk")
    return dict(players.values_list("public_id", "name"))


class Reader(NamedTuple):
    """Whose sight something is filtered for. GMs see everything."""

    gm: bool
    seat: str

    @classmethod
    def of(cls, member: Member) -> Self:
        return cls(member.gm, member.public_id)

    def among(self, field: str) -> Q:
        return Q((f"{field}__contains", self.seat))


# Sees only what every player may. No id has this letter.
ANYONE = Reader(False, "*")
