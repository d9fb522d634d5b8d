"""Whose dice a roll uses, and who sees it."""

from collections.abc import Sequence
from random import Random, SystemRandom

from rulesets.core.inputs import Input, choice
from tabletop.campaigns.models import Member
from tabletop.errors import NotAllowed
from tabletop.history.models import Audience

NO_TYPED_DICE = "In this campaign the server rolls: the GM does not allow typed-in dice."


def chance() -> Random:
    """The source of every die that the server rolls."""
    return SystemRandom()


def who_sees(member: Member, *, hidden: bool = False) -> Input:
    options = {Audience.TABLE.value: "Everyone", Audience.GM.value: "The GM and me"}
    if member.gm:
        options[Audience.GM.value] = "GMs, and the character's player if it has one"
    options[Audience.SECRET.value] = "GMs only" if member.gm else "The GM, not even me"
    return choice("audience", "Who sees it", options, "secret" if hidden else None, hidden=hidden)


def may_type_dice(member: Member | None) -> bool:
    return member is None or member.gm or member.campaign.typed_dice


def check_typing(member: Member | None, faces: Sequence[int]) -> None:
    if faces and not may_type_dice(member):
        raise NotAllowed(NO_TYPED_DICE)
