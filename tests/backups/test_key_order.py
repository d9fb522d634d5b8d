"""PostgreSQL reorders the keys of JSON maps, which must not change what anyone sees."""

import json
import re

from django.apps import apps
from django.db.models import JSONField

from rulesets.core.files import character_file
from tabletop.campaigns.models import Campaign
from tests.campaigning import accepted, do, view
from tests.rulesets.helpers import every_game
from tests.transfer.archives import lively, trade_blows
from tests.transfer.helpers import case


def backwards(value):
    return json.loads(json.dumps(value), object_pairs_hook=lambda pairs: dict(pairs[::-1]))


def reorder_everything():
    for model in apps.get_models():
        for name in (each.name for each in model._meta.fields if isinstance(each, JSONField)):
            for pk, value in list(model.objects.values_list("pk", name)):
                if value:
                    model.objects.filter(pk=pk).update(**{name: backwards(value)})
    for campaign in Campaign.objects.all():
        campaign.rules_changed()


@every_game
def test_a_campaign_reads_the_same(game, db):
    campaign, gm = lively(game)
    trade_blows(gm, campaign)
    accepted(do(gm, "add_to_library", campaign, "item", name="Moon gift", price=3))

    def pages():
        read = [view(gm, each, campaign) for each in ("dashboard", "library", "log", "encounters")]
        read.append(view(gm, "encounter", campaign, campaign.encounters.get().public_id))
        for character in campaign.characters.exclude(role="stash").order_by("pk"):
            read += [view(gm, each, character) for each in ("sheet", "inventory", "history")]
            read += [view(gm, "builder", character, step) for step in character.subject.steps]
        return [re.sub(r"just now|\d+ \w+ ago", "", each) for each in read]

    before = pages()
    reorder_everything()
    assert pages() == before


def test_problems_come_in_the_same_order():
    def problems(written):
        return [
            each.message
            for each in character_file.read(json.dumps(written).encode()).audit.problems
        ]

    written = case("gaia-keith")
    written["build"]["bought"] = {"melee": -1, "dodge": -1, "zorblax": 1, "quux": 1}
    assert len(problems(written)) >= 4
    assert problems(backwards(written)) == problems(written)
