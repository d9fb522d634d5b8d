"""Whose dice a roll uses, and who sees it."""

from random import SystemRandom

from django.http import QueryDict

from rulesets.core.dice import Dice, RandomDice, TypedDice
from rulesets.core.inputs import Input, choice
from tabletop.campaigns.models import Member
from tabletop.history.models import Audience
from tabletop.site import answers


def who_sees(member: Member, *, hidden: bool = False) -> Input:
    options = {Audience.TABLE.value: "Everyone", Audience.GM.value: "The GM and me"}
    if member.gm:
        options[Audience.GM.value] = "GMs, and the character's player if it has one"
    options[Audience.SECRET.value] = "GMs only" if member.gm else "The GM, not even me"
    return choice("audience", "Who sees it", options, "secret" if hidden else None, hidden=hidden)


def may_type_dice(member: Member | None) -> bool:
    return member is None or member.gm or member.campaign.typed_dice


def dice_for(data: QueryDict) -> Dice:
    typed = data.get("faces", "").strip()
    return TypedDice(answers.faces(typed)) if typed else RandomDice(SystemRandom())
