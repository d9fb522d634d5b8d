from django.test import Client

from tests.access.routes import TABLE, UNSEEN, everything_stored, url_of
from tests.access.test_routes import ask_both_ways, verdict
from tests.campaigning import playing

ITS_THINGS = {"CAMPAIGN", "NPC", "HIDDEN", "KEPT", "STASH"}
ITS_LINKS = {"INVITATION", "HANDOVER", "SEAT_LINK", "LINK", "ROLL"}


@playing("soar")
def test_no_route_or_link_reaches_a_deleted_campaign(table, things):
    table.run("manage_member", table.anns_seat.public_id, role="gm")
    table.run("delete_campaign")
    before = everything_stored()
    for row in TABLE:
        if (ITS_THINGS | ITS_LINKS) & set(row.call.split()):
            for client in (table.ann, Client()):
                answers = ask_both_ways(client, url_of(row, things), row, things)
                assert {verdict(each) for each in answers} == {UNSEEN}, row.call
    assert everything_stored() == before
