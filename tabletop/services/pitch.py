"""The front of a campaign: what someone who is invited is told of it."""

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.inputs import text
from rulesets.core.shape import MAX_PARAGRAPH
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign
from tabletop.errors import or_not_found
from tabletop.history.receipts import once
from tabletop.pictures.access import banner_of
from tabletop.pictures.models import Picture
from tabletop.services import members
from tabletop.services.questions import Question


def _question(campaign: Campaign) -> Question:
    inputs = [
        text("pitch", "Pitch", campaign.pitch, MAX_PARAGRAPH, help="What the game is about."),
        text("build_notes", "What to build", campaign.build_notes, MAX_PARAGRAPH),
    ]
    help_ = "Anyone with the invitation reads these. Markdown works."
    return Question("The pitch", inputs, help=help_)


def ask_to_write(by: Viewer, campaign_id: str) -> Question:
    return _question(seat(by, campaign_id, gm=True).campaign)


@transaction.atomic
def write(by: Viewer, key: str, campaign_id: str, answers: Answers) -> None:
    once(key)
    campaign = seat(by, campaign_id, gm=True).campaign
    Campaign.objects.filter(pk=campaign.pk).update(**_question(campaign).check(answers))
    campaign.touch()


def banner(campaign: Campaign) -> Picture | None:
    return banner_of(campaign)


def invited_banner(by: Viewer, token: str) -> bytes:
    return bytes(or_not_found(banner_of(members.invitation(by, token)[0])).jpeg)
