"""A campaign's NPCs as a list: finding them, grouping them and putting them away."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, choices
from rulesets.core.words import folded, matches
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import of_campaign
from tabletop.characters.models import Character
from tabletop.history.events import Event, mention
from tabletop.history.receipts import once
from tabletop.history.record import note
from tabletop.services import npcs
from tabletop.services.fights.lineup import as_a_fighter
from tabletop.services.questions import Question

AWAY = "away"
# Each but the last is of those who are in play.
FILTERS: dict[str, tuple[str, Callable[[Character], bool]]] = {
    "": ("In play", lambda npc: True),
    "hidden": ("Hidden", lambda npc: npc.hidden),
    "revealed": ("Revealed", lambda npc: not npc.hidden),
    "standing": ("Standing", lambda npc: not as_a_fighter(npc).down),
    "down": ("Down", lambda npc: as_a_fighter(npc).down),
    "companions": ("Companions", lambda npc: npc.companion),
    AWAY: ("Put away", lambda npc: True),
}
MOVES = {
    "group": "Move them to the group",
    "ungroup": "Take them out of their groups",
    AWAY: "Put them away",
    "back": "Bring them back into play",
}


class Wanted(NamedTuple):
    query: str = ""
    group: str = ""
    show: str = ""


@dataclass(frozen=True)
class Roster:
    member: Member
    # By group, those in none last.
    npcs: list[Character]
    groups: list[str]
    # Whatever was wanted.
    total: int


def _roster(member: Member, wanted: Wanted) -> Roster:
    everyone = of_campaign(member, role=Character.Role.NPC)
    _, passes = FILTERS.get(wanted.show, FILTERS[""])
    found = [
        each
        for each in everyone
        if each.archived == (wanted.show == AWAY)
        and wanted.group in ("", each.group)
        and passes(each)
        and matches(wanted.query, str(each), each.group, each.subject.summary, each.gm_notes)
    ]
    found.sort(key=lambda each: (not each.group, folded(each.group)))
    groups = sorted({each.group for each in everyone} - {""}, key=folded)
    return Roster(member, found, groups, len(everyone))


def roster(by: Viewer, campaign_id: str, wanted: Wanted) -> Roster:
    return _roster(seat(by, campaign_id, gm=True), wanted)


def _question(found: Roster, wanted: Wanted) -> Question:
    if not found.npcs:
        raise Refusal("There is nobody in this list.")
    names = {each.public_id: str(each) for each in found.npcs}
    inputs = [
        choices("who", "Who", names, list(names) if any(wanted) else []),
        choice("do", "Do this", MOVES, "back" if wanted.show == AWAY else None),
        npcs.GROUP,
    ]
    help_ = "One that is put away leaves the dashboard and the lists, and keeps all that it has."
    return Question("Group or put away", inputs, "Do it", help_)


def ask_to_arrange(by: Viewer, campaign_id: str, wanted: Wanted) -> Question:
    return _question(roster(by, campaign_id, wanted), wanted)


@transaction.atomic
def arrange(by: Viewer, key: str, campaign_id: str, wanted: Wanted, answers: Answers) -> int:
    """Returns how many were chosen."""
    once(key)
    found = roster(by, campaign_id, wanted)
    given, campaign = _question(found, wanted).check(answers), found.member.campaign
    chosen = [each for each in found.npcs if each.public_id in given["who"]]
    if not chosen:
        raise Refusal("Tick at least one.")
    if given["do"] == "group" and not given["group"]:
        raise Refusal("Group: give it a name.")
    if given["do"] in ("group", "ungroup"):
        group = npcs.group_called(campaign, given["group"]) if given["do"] == "group" else ""
        campaign.characters.filter(public_id__in=given["who"]).update(group=group)
        campaign.touch(players=False)
        return len(chosen)
    away = given["do"] == AWAY
    for npc in (each for each in chosen if each.archived != away):
        npc.archived = away
        npc.save(update_fields=["archived"])
        note(by, npc, (Event.ARCHIVED if away else Event.RESTORED).of(character=mention(npc)))
        npc.touch()
    return len(chosen)
