from tabletop.campaigns.models import Member
from tabletop.characters.models import ConsentRequest
from tabletop.db.prepared import insert, prepared, update
from tests.factories import CharacterFactory, MemberFactory


def seats(ids, name, gms):
    found = Member.objects.filter(pk__in=ids).select_related("campaign").order_by("pk")
    found = found.filter(name=name) if name else found
    return found.exclude(role="player") if gms else found


def test_a_prepared_query_answers_as_the_plain_one_does(db):
    made = [MemberFactory(name=name, role=role) for name in "ab" for role in ("gm", "player")]
    ids, quick = [each.pk for each in made], prepared(seats)
    for some in (ids, ids[:2], ids[2:], ids[3:], []):
        for name in ("a", "b", "", "%s' --"):
            for gms in (True, False):
                assert quick(some, name, gms=gms) == list(seats(some, name, gms))
    assert quick(ids, "b", True) == [made[2]]


def test_it_keeps_no_row_and_makes_one_query(db, django_assert_num_queries):
    seat, quick = MemberFactory(), prepared(seats)
    assert quick([seat.pk], "", False)[0].campaign.switches == {}
    seat.campaign.switches = {"changed": True}
    seat.campaign.save()
    with django_assert_num_queries(1):
        assert quick([seat.pk], "", False)[0].campaign.switches == {"changed": True}


def test_a_row_is_written_as_django_writes_it(db):
    character = CharacterFactory()
    fields = {"character": character, "command": {"action": "100%"}, "text": "“Rest”"}
    asked = ConsentRequest(key="once", **fields)
    insert(asked)
    assert ConsentRequest.objects.get(created=asked.created, **fields) == asked

    was, character.switches, character.comment = character.updated, {"a": [1]}, "Not saved"
    update(character, "switches", "updated")
    character.refresh_from_db()
    assert (character.switches, character.comment) == ({"a": [1]}, "")
    assert character.updated > was
