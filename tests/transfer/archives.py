"""Campaigns to export, and their archives."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.ops import demo
from tabletop.services.fights.attack_question import attack_question
from tests.campaigning import accepted, do, filled
from tests.factories import UserFactory
from tests.transfer.helpers import upload
from tests.web import signed_in


def lively(game):
    """A demo campaign in the first round of its fight, and its GM's client."""
    users = UserFactory.create_batch(3)
    gm, *players = (Viewer(each.pk, name=each.username) for each in users)
    campaign, client = demo.lively_campaign(game, 0, gm, players), signed_in(users[0])
    accepted(do(client, "next_round", campaign, campaign.encounters.get().public_id, round=0))
    return campaign, client


def trade_blows(gm, campaign):
    """Everyone in sight attacks, with the form as it comes."""
    encounter = campaign.encounters.get()
    before = encounter.calls.count()
    viewpoint = Viewpoint.of(campaign.members.get(role="head"), encounter)
    for me in (each for each in viewpoint.visible if not each.hidden):
        inputs = attack_question(viewpoint, me, {}).question.inputs
        do(gm, "attack", campaign, encounter.public_id, me.id, **filled(inputs, allowed=True))
    assert encounter.calls.count() > before


def import_campaign(client, content):
    assert "HX-Redirect" in accepted(upload(client, "campaign", content))
    return Campaign.objects.latest("pk")


def unzipped(content):
    with ZipFile(BytesIO(content)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def zipped(files):
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as opened:
        for name, each in files.items():
            opened.writestr(name, json.dumps(each) if isinstance(each, dict) else each)
    return content.getvalue()


def main_file(content):
    """With every list in it, as may be imported too."""
    files = unzipped(content)
    lists = {
        name.removesuffix(".jsonl"): list(map(json.loads, each.splitlines()))
        for name, each in files.items()
        if name.endswith(".jsonl")
    }
    return json.loads(files["campaign.json"]) | lists
