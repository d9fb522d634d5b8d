import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.conf import settings
from django.urls import reverse

from rulesets.core.errors import Refusal
from tabletop.characters.portraits import jpeg_of
from tabletop.db.ids import random_id
from tabletop.formats import packs
from tabletop.services.shelf import contents
from tabletop.shelf.models import Shelved
from tests.campaigning import accepted, do, fresh, playing, refusal, view
from tests.factories import CampaignFactory, viewer
from tests.fighting import Bout
from tests.playing import act
from tests.preparing import add, npcs, write
from tests.storytelling import a_picture
from tests.transfer.helpers import paint
from tests.web import send, stored

GOBLIN = {"format": 1, "system": "gaia", "name": "Goblin", "build": {"bought": {"body": 2}}}


@pytest.fixture
def shelf(table):
    """One of each kind, by its kind."""
    table.run("add_creature", "wolf", how_many=2, tougher=1)
    wolves = npcs(table)
    paint(wolves[0])
    accepted(act(table.gm, wolves[0], "hurt", amount=9))
    table.run("add_to_library", "weapon", name="Flail", damage=12)
    bout = Bout(table, [table.hero], wolves, "The den")
    bout.run("upload_board", file=a_picture(), across=6)
    bout.put(B2=wolves[0], C2=wolves[1]).run("keep_board", name="Cave")
    board = table.campaign.boards.get(encounter=None).public_id
    chosen = {"creature": wolves[0].public_id, "fight": bout.encounter.public_id}
    table.run("put_on_shelf", gear="flail", board=board, **chosen)
    return {each.kind: each for each in Shelved.objects.all()}


def pack_of(*things):
    return json.dumps({"pack": 1, "things": things}).encode()


def take_in(user, content):
    return contents.take_in(viewer(user), random_id(), contents.preview(viewer(user), content))


def use_all(client, campaign, shelf):
    for kind in ("gear", "board", "fight", "gear", "board"):
        accepted(do(client, "use_from_shelf", campaign, shelf[kind].public_id))
    accepted(do(client, "add_creature", campaign, f"shelf-{shelf['creature'].public_id}"))


def check_whole(campaign):
    assert [each.definition["damage"] for each in campaign.entries()] == [12]
    assert campaign.boards.get(encounter=None).picture
    fight = campaign.encounters.get()
    assert (fight.name, [e.at for e in fight.fight.fighters]) == ("The den", [(1, 1), (2, 1)])
    assert fight.boards.get().picture
    first, second, alone = campaign.characters.filter(role="npc").order_by("pk")
    assert [bool(jpeg_of(each)) for each in (first, second, alone)] == [True, False, True]
    assert (first.hidden, first.group, str(alone)) == (True, "The den", "Wolf")
    assert [stored(each).gauges[0].current for each in (first, alone)] == [75, 75]


def test_all_four_kinds_are_used_in_another_campaign(table, shelf):
    other = CampaignFactory(gm=table.head.user)
    use_all(table.gm, other, shelf)
    check_whole(other)


def test_a_pack_takes_them_to_another_gm_and_a_second_import_changes_nothing(
    table, shelf, player, owner
):
    content = table.gm.get(reverse("export_pack")).content
    assert take_in(owner, content) == ["new"] * 4
    assert take_in(owner, content) == ["unchanged"] * 4
    assert player.get(reverse("export_pack")).content == content
    theirs = CampaignFactory(gm=owner)
    use_all(player, theirs, {each.kind: each for each in owner.shelf.all()})
    check_whole(theirs)


def test_a_pack_can_hold_only_what_was_ticked(table, shelf):
    content = table.gm.get(reverse("export_pack"), {"thing": shelf["gear"].public_id}).content
    assert [each.name for each in packs.read(content)] == ["Flail"]


def test_a_changed_thing_replaces_its_namesake_which_can_be_brought_back(owner, player):
    take_in(owner, pack_of({"kind": "creature", "character": GOBLIN}))
    old = owner.shelf.get()
    changed = GOBLIN | {"name": " goblin", "build": {"bought": {"body": 3}}}
    assert take_in(owner, pack_of({"Kind": "Creature", "character": changed})) == ["updated"]
    assert owner.shelf.get(deleted=None) != old
    accepted(do(player, "restore_to_shelf", old))
    assert owner.shelf.get(deleted=None) == old


def test_the_preview_stores_nothing_and_is_shown_again_if_the_shelf_has_changed(table):
    content = pack_of({"kind": "creature", "character": GOBLIN})
    addresses = table.url("receive_pack"), table.url("import_pack")
    preview = accepted(send(table.gm, *addresses, pasted=content.decode())).content.decode()
    assert ("Goblin" in preview, Shelved.objects.count()) == (True, 0)
    confirm = preview.partition('name="confirm" value="')[2].partition('"')[0]
    accepted(write(table, name="Goblin", body=9, how_many=0, shelve=True))
    again = accepted(send(table.gm, *addresses, pasted=content.decode(), confirm=confirm))
    assert (b"Updated" in again.content, Shelved.objects.count()) == (True, 1)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (json.dumps(GOBLIN).encode(), "looks like a character"),
        (b'{"pack": 2, "things": []}', "newer format"),
        (pack_of(), "empty"),
        (pack_of({"kind": "creature"}), "Thing 1 of the pack, a creature: “character” is missing"),
        (pack_of({"kind": "creature", "charcter": {}}), "Did you mean “character”"),
        (pack_of({"kind": "gear", "system": "gaia", "entry": "gun"}), "“entry” must be weapon"),
        (pack_of({"kind": "board", "name": "A", "layout": {"width": 0}}), "width"),
        (pack_of({"kind": "fight", "name": "A"}), "needs at least one NPC"),
        (pack_of(*[{"kind": "creature", "character": GOBLIN}] * 2), "two things called Goblin"),
        (pack_of({"kind": "creature", "character": GOBLIN | {"portrait": "abcd"}}), "picture"),
        (
            pack_of(*[{"kind": "fight", "foes": [{"character": {"a": 1}}] * 100}] * 51),
            "more than a",
        ),
    ],
    ids=range(11),
)
def test_a_bad_pack_says_why(content, why):
    with pytest.raises(Refusal, match=why):
        packs.read(content)


def test_a_shelf_is_its_owners_alone_and_shows_only_this_games_things(table, shelf):
    table.campaign.members.filter(user=table.anns_seat.user).update(role="gm")
    assert "Flail" not in table.read(table.ann, "shelf")
    assert table.post(table.ann, "use_from_shelf", shelf["gear"].public_id).status_code == 404
    roma = CampaignFactory(gm=table.head.user, system="roma")
    page = view(table.gm, "shelf", roma)
    assert ("Cave" in page, "Flail" in page, "3 things for other games" in page) == (
        True,
        False,
        True,
    )


def test_gear_does_not_overwrite_another_of_its_name(table, shelf):
    table.run("edit_in_library", "flail", damage=99)
    assert "another Flail" in refusal(
        table.post(table.gm, "use_from_shelf", shelf["gear"].public_id)
    )


def test_a_full_shelf_refuses_more(table, shelf, monkeypatch):
    monkeypatch.setattr("tabletop.shelf.keeping.MAX_ON_A_SHELF", 4)
    assert "A shelf can hold" in refusal(write(table, name="One more", shelve=True))
    assert len(npcs(table)) == 2


def test_it_is_in_the_accounts_export_and_outlives_the_campaign(table, shelf):
    table.run("delete_campaign")
    with ZipFile(BytesIO(table.gm.get(reverse("export_account")).content)) as everything:
        assert len(packs.read(everything.read("shelf.json"))) == 4
    assert not fresh(shelf["fight"]).deleted


def test_alike_npcs_are_one_creature_and_unlike_namesakes_are_refused(table):
    table.run("add_creature", "ronin", how_many=2)
    table.run("put_on_shelf", creature=[each.public_id for each in npcs(table)])
    assert [each.name for each in Shelved.objects.all()] == ["Ronin"]
    add(table, "ronin", tougher=1)
    both = table.post(table.gm, "put_on_shelf", creature=[each.public_id for each in npcs(table)])
    assert "same name" in refusal(both)


@playing("roma")
def test_a_creature_goes_with_its_own_name_and_renown_and_without_its_past(table):
    accepted(write(table, name="Unit 731", renown=30, shelve=False))
    accepted(act(table.gm, table.newest, "injury", name="Limp"))
    accepted(act(table.gm, table.newest, "bout", opponent="Hero"))
    table.run("put_on_shelf", creature=table.newest.public_id)
    kept = Shelved.objects.get()
    state = kept.document["state"]
    assert (kept.name, state["renown"], state["injuries"], state["record"]) == (
        "Unit 731",
        30,
        [],
        [],
    )


def test_the_pack_in_the_manual_imports():
    manual = (settings.ASSETS / "docs/preparing.md").read_text()
    example = manual.partition("```json")[2].partition("```")[0]
    assert [each.name for each in packs.read(example.encode())] == ["Imp", "Flail", "Yard"]
