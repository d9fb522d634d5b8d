from collections import Counter

from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import ANYONE, Reader
from tabletop.characters.access import of_campaign
from tabletop.encounters.models import Encounter, fights_for


def standings(member: Member, *, in_public: bool = False) -> list[tuple[str, Counter[str]]]:
    """From the bouts fought here, the most renowned first."""
    names = {
        each.public_id: each.document["name"]
        for each in of_campaign(member)
        if not (in_public and each.hidden)
    }
    table: dict[str, Counter[str]] = {}
    reader = ANYONE if in_public else Reader.of(member)
    for encounter in fights_for(member.campaign, reader).filter(phase=Encounter.Phase.ENDED):
        for key, each in encounter.fight.results.items():
            if key in names:
                table.setdefault(key, Counter()).update(
                    {each.result: 1, "renown": each.renown, "purse": each.purse}
                )
    ranked = sorted(table, key=lambda key: (-table[key]["renown"], -table[key]["won"], names[key]))
    return [(names[key], table[key]) for key in ranked]
