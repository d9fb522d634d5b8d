import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.formats.first_release import event_of
from tabletop.history.events import Event, sentence
from tabletop.history.models import Entry
from tabletop.services import accounts, members
from tests.factories import UserFactory, viewer

ANN = {"id": "a" * 16, "name": "Ann {0}"}


@pytest.mark.parametrize(
    ("happening", "expected"),
    [
        (Event.MEMBER_JOINED.of(who=ANN), "Ann {0} joined"),
        (Event.MEMBER_JOINED.of(who={}), "A former member joined"),
        (Event.MEMBER_REMOVED.of(who={}), "Removed a former member"),
        (Event.FIGHTERS_JOINED.of(fighters=[ANN, ANN]), "Joining the fight: Ann {0}, Ann {0}"),
        (Event.UNDONE.of(event="narrated", data={"who": ANN}), "Undid: Ann {0} narrates"),
    ],
)
def test_a_sentence_is_made_from_the_data(happening, expected):
    assert sentence(*happening) == expected


def test_a_sentence_takes_only_plain_names_from_its_data():
    for event in Event:
        names = [name for _, name, *_ in string.Formatter().parse(event.wording) if name]
        assert all(name.isidentifier() for name in names)


PARTS = ["Removed ", "Undid: ", "Ann", " left", " joined", " narrates", " is now the GM", "{", "\n"]


@given(
    st.sampled_from(["event", "note", "fight", "undo", "roll"]),
    st.lists(st.sampled_from(PARTS), max_size=4).map("".join),
)
def test_every_sentence_of_the_first_release_reads_as_it_did(kind, text):
    assert sentence(*event_of(kind, text)) == text


def test_forgetting_an_account_spares_a_guest_of_the_same_name(table):
    table.guest("cy")
    user = viewer(UserFactory(username="cy"))
    members.join(user, table.campaign.invitation, {})
    accounts.delete(user, {})
    joined = Entry.objects.filter(event="member_joined").order_by("pk")
    assert [each.text for each in joined] == ["cy joined", "A former member joined"]


@pytest.mark.parametrize(
    ("text", "code"),
    [("Journal: What the king left", "journal_begun"), ("Began Scene 2: Who left", "plain")],
)
def test_a_title_of_the_first_release_is_not_taken_for_a_member(text, code):
    assert event_of("event", text)[0] == code
