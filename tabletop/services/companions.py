"""Giving an NPC to a player's character, as a mount or a companion."""

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, flag
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Member
from tabletop.characters.access import party_of
from tabletop.characters.models import Character
from tabletop.history.events import Event, mention
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.services import npcs
from tabletop.services.questions import Question

HELP = (
    "It is revealed, and joins any fight with its owner. Their player reads its whole sheet, "
    "with its notes but not your own, and plays it in fights. Only you can change it."
)


def _question(npc: Character, member: Member) -> Question:
    party = {each.public_id: str(each) for each in party_of(member)}
    if not (party and npc.approved):
        raise Refusal("That needs a finished NPC, and someone in the party to own it.")
    now = npc.played_as.public_id
    inputs = [
        choice("owner", "Belongs to", {"": "Nobody"} | party, now * (now in party)),
        flag("mount", "It is their mount", npc.mount),
    ]
    return Question(f"{npc} as a companion", inputs, help=HELP)


def ask_to_give(by: Viewer, public_id: str) -> Question:
    return _question(*npcs.find_npc(by, public_id))


@transaction.atomic
def give(by: Viewer, key: str, public_id: str, answers: Answers) -> Character:
    once(key)
    npc, member = npcs.find_npc(by, public_id)
    given, before = _question(npc, member).check(answers), npc.keeper if npc.companion else None
    npc.keeper = member.campaign.characters.filter(public_id=given["owner"]).first()
    npc.mount = given["mount"] and bool(npc.keeper)
    npc.save(update_fields=["keeper", "mount"])
    member.campaign.touch(players=bool(before or npc.keeper))
    if npc.keeper and npc.keeper != before:
        npcs.set_hidden(member, npc, hidden=False)
        announce(member, Event.COMPANION_GIVEN.of(character=mention(npc), to=mention(npc.keeper)))
    return npc
