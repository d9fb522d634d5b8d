from collections import Counter
from typing import NamedTuple

from django.db.models import Max

from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import ANYONE, Reader
from tabletop.characters.access import of_campaign
from tabletop.encounters.models import Encounter, fights_for

BOUTS_OF_FORM = 10


class Standing(NamedTuple):
    name: str
    # How many were won, lost and drawn, and the renown and purse that they brought.
    record: Counter[str]
    # Each result, in the order in which they were fought.
    results: list[str]

    @property
    def form(self) -> list[str]:
        return self.results[-BOUTS_OF_FORM:]


def standings(member: Member, *, in_public: bool = False) -> list[Standing]:
    """From the bouts fought here, the most renowned first."""
    names = {
        each.public_id: each.document["name"]
        for each in of_campaign(member)
        if not (in_public and each.hidden)
    }
    table: dict[str, Standing] = {}
    known = fights_for(member.campaign, ANYONE if in_public else Reader.of(member))
    ended = known.filter(phase=Encounter.Phase.ENDED).annotate(last=Max("calls__entry"))
    for encounter in ended.order_by("last"):
        for key, each in encounter.fight.results.items():
            if key in names:
                row = table.setdefault(key, Standing(names[key], Counter(), []))
                row.record.update({each.result: 1, "renown": each.renown, "purse": each.purse})
                row.results.append(each.result)
    return sorted(table.values(), key=lambda e: (-e.record["renown"], -e.record["won"], e.name))
