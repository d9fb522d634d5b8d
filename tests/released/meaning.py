"""What a character or a campaign amounts to, however it is stored or drawn.

A later version may add keys here. It must go on giving the old ones, with the same values.
"""

import json

from rulesets.core.sheet import Pool
from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character
from tabletop.characters.portraits import jpeg_of


def of_character(character):
    subject = character.subject
    audit, state = subject.audit, subject.character.state
    return {
        "name": subject.character.name,
        "status": audit.status,
        "finished": subject.character.finished,
        "budgets": {key: [each.spent, each.total] for key, each in audit.budgets.items()},
        "values": {key: each.total for key, each in subject.values.items()},
        "gauges": {
            each.label: each.current if isinstance(each, Pool) else each.position
            for each in subject.gauges
        },
        "money": state.money,
        "conditions": [each.name for each in state.conditions],
        "items": [[each.name, each.item.quantity, each.item.equipped] for each in subject.load],
        "portrait": bool(jpeg_of(character)),
        "history": [[each.text, each.price] for each in character.changes.order_by("pk")],
    }


def _of_fight(encounter):
    return {
        "name": encounter.name,
        "phase": encounter.phase,
        "round": encounter.fight.round,
        "sides": [each.side for each in encounter.fight.fighters],
        "calls": [
            [call.entry.text, *(line[1] for line in call.lines)]
            for call in encounter.calls.order_by("pk")
        ],
    }


def of_campaign(campaign):
    journal = campaign.journal.order_by("pk")
    return {
        "name": campaign.name,
        "house_rules": campaign.rules.switches.model_dump(mode="json"),
        "library": [[each.kind, each.definition["name"]] for each in campaign.entries()],
        "characters": [
            of_character(each) | {"role": each.role, "standing": each.approval}
            for each in campaign.characters.order_by("pk")
        ],
        "journal": [[each.title, each.text, each.shared] for each in journal],
        "story": [str(each) for each in campaign.story.order_by("pk")],
        "fights": [_of_fight(each) for each in campaign.encounters.order_by("pk")],
        "log": [[each.text, each.result] for each in campaign.history.order_by("pk")],
    }


def of_everything():
    free = Character.objects.filter(campaign=None).order_by("pk")
    return {
        "campaigns": {each.system: of_campaign(each) for each in Campaign.objects.all()},
        "outside_campaigns": [of_character(each) for each in free],
    }


def show():
    print(json.dumps(of_everything()))
