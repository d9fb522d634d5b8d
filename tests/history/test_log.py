import re

import pytest

from tabletop.history.events import Event
from tabletop.history.record import announce
from tests.campaigning import accepted, refusal, view
from tests.playing import act
from tests.web import words


def readers(table, text):
    return {
        name for name in ("gm", "ann", "bob") if text in table.read(getattr(table, name), "log")
    }


@pytest.mark.parametrize(
    ("roller", "audience", "on_her_sheet", "campaign_context"),
    [
        ("ann", "table", {"gm", "ann", "bob"}, {"gm", "ann", "bob"}),
        ("ann", "gm", {"gm", "ann"}, {"gm", "ann"}),
        ("ann", "secret", {"gm"}, {"gm"}),
        ("gm", "gm", {"gm", "ann"}, {"gm"}),
        ("gm", "secret", {"gm"}, {"gm"}),
    ],
)
def test_a_roll_reaches_its_audience(table, roller, audience, on_her_sheet, campaign_context):
    client = getattr(table, roller)
    told = words(act(client, table.hero, "free", notation="d6 Sneaking", audience=audience))
    assert readers(table, "Sneaking") == on_her_sheet
    assert ("Sneaking" in told) == (roller in on_her_sheet)
    assert ("Sneaking" in view(table.ann, "history", table.hero)) == ("ann" in on_her_sheet)
    told = words(table.post(client, "roll", notation="d6 Weather", audience=audience))
    assert readers(table, "Weather") == campaign_context
    assert ("Weather" in told) == (roller in campaign_context)


def test_closed_sheets_keep_changes_but_not_public_rolls_from_other_players(table):
    accepted(act(table.gm, table.hero, "condition", name="Soaked"))
    accepted(act(table.ann, table.hero, "free", notation="d6 Swimming", audience="table"))
    assert readers(table, "Soaked") == {"gm", "ann", "bob"}
    table.configure(open_sheets=False)
    assert readers(table, "Soaked") == {"gm", "ann"}
    assert readers(table, "Swimming") == {"gm", "ann", "bob"}


def test_a_retried_roll_is_rolled_once_and_a_bad_one_not_at_all(table):
    for _ in range(2):
        accepted(table.post(table.ann, "roll", key="same", notation="3d6"))
    refusal(table.post(table.ann, "roll", notation="lots"))
    refusal(table.post(table.ann, "roll", notation="d6", faces="7"))
    assert table.campaign.history.filter(kind="roll").count() == 1


def test_pages_run_from_newest_to_oldest_and_do_not_count_secrets(table):
    for number in range(40):
        announce(table.head, Event.DIVISION_BEGUN.of(division=f"Omen {number}!"))
        announce(table.head, Event.DIVISION_BEGUN.of(division="Plot"), audience="secret")
    pages = [table.read(table.ann, "log", page=number) for number in (1, 2)]
    assert re.findall(r"Omen (\d+)!", "".join(pages)) == [str(n) for n in reversed(range(40))]
    assert "Page 1 of 2" in pages[0]
    assert "Page 1 of 3" in table.read(table.gm, "log", page="nonsense")


@pytest.mark.parametrize(
    ("show", "who", "shown"),
    [
        ("rolls", "", ["Climbing"]),
        ("play", "", ["Soaked"]),
        ("advancement", "", ["Gained 5"]),
        ("events", "", ["Started the campaign"]),
        ("", "hero", ["Climbing", "Gained 5"]),
        ("rolls", "rival", []),
    ],
)
def test_filters(table, show, who, shown):
    accepted(act(table.ann, table.hero, "free", notation="d6 Climbing"))
    accepted(act(table.bob, table.rival, "condition", name="Soaked"))
    accepted(act(table.gm, table.hero, "gain", amount=5))
    page = table.read(table.ann, "log", show=show, who=who and getattr(table, who).public_id)
    lines = ("Climbing", "Soaked", "Gained 5", "Started the campaign")
    assert [each for each in lines if each in page] == shown
