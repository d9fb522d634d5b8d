"""Who a member can post as, and whom a post can mention."""

from rulesets.core.words import folded
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.formats.writing import Writing
from tabletop.threads.models import Post

NARRATOR, OUT_OF_CHARACTER = Post.Kind.NARRATOR.value, Post.Kind.OUT_OF_CHARACTER.value
_FIELDS = "public_id", "document__name", "owner", "visitor", "hidden"


def voices(member: Member) -> dict[str, str]:
    """By a character's id, or one of the two words above."""
    here = member.campaign.characters.filter(deleted=None, archived=False).order_by("pk")
    mine = member.viewer.is_the("owner")
    found = (
        here.filter(mine) | here.filter(owner=None, visitor="") if member.gm else here.filter(mine)
    )
    rows = found.exclude(role=Character.Role.STASH).values_list(*_FIELDS)
    own = {key: f"{name or 'Unnamed'}{' (hidden)' * hidden}" for key, name, *_, hidden in rows}
    return (
        ({NARRATOR: "The narrator"} if member.gm else {})
        | own
        | {OUT_OF_CHARACTER: "Out of character"}
    )


def mentionable(campaign: Campaign) -> list[tuple[str, str]]:
    """The names of members and their characters, each with its member's id."""
    members = list(campaign.members.order_by("pk"))
    seats = {(each.user_id, each.visitor): each.public_id for each in members}
    party = campaign.characters.filter(deleted=None, archived=False, role=Character.Role.PLAYER)
    played = [
        (str(name).strip(), seats[owner, visitor])
        for _, name, owner, visitor, _ in party.order_by("pk").values_list(*_FIELDS)
        if str(name).strip() and (owner, visitor) in seats
    ]
    return [*((each.name, each.public_id) for each in members), *played]


def mentions_in(campaign: Campaign, text: str) -> list[tuple[str, str]]:
    known = mentionable(campaign) if "@" in text else []
    names = tuple(name for name, _ in known)
    typed = set(map(folded, Writing(text, names).mentions())) if known else set()
    return [(name, seat) for name, seat in known if folded(name) in typed]
