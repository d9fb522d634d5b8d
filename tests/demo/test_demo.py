import re
from io import StringIO

from django.contrib.auth import authenticate
from django.core.management import call_command

from rulesets.core.discovery import games
from tabletop.campaigns.models import Campaign
from tests.campaigning import view
from tests.web import signed_in


def demo():
    printed = StringIO()
    call_command("demo", stdout=printed)
    logins = re.findall(r"(\S+) +password (\S+)", printed.getvalue())
    return [authenticate(username=name, password=password) for name, password in logins]


def test_each_run_adds_a_lively_campaign_of_every_game_with_its_own_logins(db):
    first, second = demo(), demo()
    assert all(first + second)
    assert len({*first, *second}) == 8
    assert Campaign.objects.count() == 2 * len(games())
    gm, player = map(signed_in, second[:2])
    campaigns = Campaign.objects.filter(members__user=second[0])
    assert {each.system for each in campaigns} == set(games())
    for campaign in campaigns:
        assert "Waiting for approval" in view(gm, "dashboard", campaign)
        assert "rolled by the server" in view(player, "log", campaign)
        assert "hiding in the cellar" in view(gm, "journal", campaign)
        assert "hiding in the cellar" not in view(player, "journal", campaign)
