"""The campaign's own gear and choices, and its prices for the game's."""

from typing import NamedTuple

from rulesets.core import library
from rulesets.core.errors import Refusal
from rulesets.core.gear import Gear
from rulesets.core.shape import Titled
from rulesets.core.words import slug
from tabletop.campaigns.models import Campaign, Member
from tabletop.history.models import Audience
from tabletop.history.record import announce
from tabletop.web.kit.pages import Notice

MAX_ENTRIES = 2_000


class Listed(NamedTuple):
    kind: str
    key: str
    thing: Titled
    hidden: bool
    # The game's own version, if it has one.
    usual: Gear | None


def listing(campaign: Campaign) -> dict[str, Listed]:
    game, shapes = campaign.game, library.kinds(campaign.game)
    usual = game.defaults.gear
    own = {
        key: Listed(kind, key, shapes[kind].model_validate(definition), hidden, usual.get(key))
        for kind, key, definition, hidden in campaign.entries()
    }
    games = {
        key: own.get(key) or Listed(gear.kind, key, gear, False, gear)
        for key, gear in usual.items()
    }
    return {key: each for key, each in own.items() if key not in games} | games


def key_for(name: str) -> str:
    if not slug(name):
        raise Refusal("The name needs a letter or a digit in it.")
    return slug(name)[:100]


def store_entry(
    campaign: Campaign, kind: str, key: str, thing: Titled, *, hidden: bool = False
) -> None:
    fields = {"kind": kind, "definition": thing.model_dump(mode="json"), "hidden": hidden}
    campaign.library.update_or_create(key=key, defaults=fields)
    if campaign.library.count() > MAX_ENTRIES:
        raise Refusal(f"A library can hold {MAX_ENTRIES:,} entries.")


def announce_change(member: Member, text: str) -> Notice:
    member.campaign.rules_changed()
    announce(member, f"Library: {text}", audience=Audience.SECRET)
    member.campaign.touch()
    return Notice(f"{text}.")
