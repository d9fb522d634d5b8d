import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tabletop.characters.models import Character
from tests.campaigning import accepted, do, every_game, playing
from tests.factories import MemberFactory, PartyMemberFactory
from tests.playing import act
from tests.printing.helpers import words_in
from tests.web import stored


@every_game
@pytest.mark.parametrize("layout", ["cards", "table"])
def test_it_shows_the_games_gauges_defenses_and_conditions(table, layout):
    accepted(act(table.gm, table.hero, "condition", name="Soaked"))
    party, hero = table.read(table.gm, "dashboard", view=layout), stored(table.hero)
    party = party.partition("Just now")[0]
    glance = [hero.values[key] for key in hero.game.glance]
    for text in ("Hero", "ann", "Soaked", *(each.label for each in (*hero.gauges, *glance))):
        assert text in party


@pytest.mark.parametrize("layout", ["cards", "table"])
def test_a_house_value_is_labelled(table, layout):
    PartyMemberFactory(seat=table.anns_seat, example="pyromancer")
    party = table.read(table.gm, "dashboard", view=layout)
    assert "Mana house" in party
    assert "Health house" not in party


def test_it_shows_unspent_points(table):
    accepted(act(table.gm, table.hero, "points", amount=3))
    assert "3 unspent" in table.read(table.gm, "dashboard")


@pytest.mark.parametrize(
    ("sort", "first"),
    [("Health", "Rival"), ("-Health", "Hero"), ("-Name", "Rival"), ("nonsense", "Hero")],
)
def test_the_table_sorts(table, sort, first):
    accepted(act(table.gm, table.rival, "hurt", amount=5))
    page = table.read(table.gm, "dashboard", view="table", sort=sort)
    assert min(("Hero", "Rival"), key=page.index) == first


def query_counts(table):
    counts = []
    for client in (table.gm, table.ann):
        for layout in ("cards", "table"):
            with CaptureQueriesContext(connection) as queries:
                table.read(client, "dashboard", view=layout)
            counts.append(len(queries))
    return counts


@playing("gaia", "soar")
def test_the_query_count_is_the_same_for_2_characters_as_for_60(table):
    accepted(act(table.ann, table.hero, "custom.item", name="Crown"))
    table.run("together", "hurt", amount=1, everyone="on")
    few = query_counts(table)
    for approval in ("approved", "submitted", "returned", "approved"):
        seat = MemberFactory(campaign=table.campaign)
        made = PartyMemberFactory.create_batch(
            12, seat=seat, approval=approval, document=table.hero.document, portrait_version="v"
        )
        made[0].requests.create(key=made[0].public_id, text="A request")
    for hidden in ({"hidden": "on"}, {}):
        table.run("add_npcs", start=table.campaign.game.examples[0].key, how_many=5, **hidden)
    table.run("together", "hurt", amount=1, everyone="on")
    assert Character.objects.exclude(role="stash").count() == 60
    assert query_counts(table) == few


@every_game
def test_the_summary_and_the_pdf_hold_the_party_and_nobody_else(table):
    table.npc("Ogre", hidden=False)
    PartyMemberFactory(seat=table.head, name="Latecomer", approval="submitted")
    accepted(do(table.gm, "gm_notes", table.hero, do="write gm_notes", text="Doomed"))
    pdf = words_in(table.gm.get(table.url("party_pdf")).content)
    for text in (pdf, table.read(table.gm, "party_summary").casefold()):
        found = [each for each in ("hero", "rival", "ogre", "latecomer", "doomed") if each in text]
        assert found == ["hero", "rival"]


def test_an_empty_party_still_prints(table):
    table.campaign.characters.filter(role="player").delete()
    assert table.gm.get(table.url("party_pdf")).content.startswith(b"%PDF")
