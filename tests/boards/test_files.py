import json
from base64 import b64encode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rulesets.core.boards.terrain import Terrain
from rulesets.core.errors import Refusal
from tabletop.encounters import boards
from tabletop.formats.boards import universal_vtt
from tests.boards.maps import a_map, a_uvtt, points
from tests.campaigning import accepted, fresh, refusal
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import download


def upload(bout, name, content, **more):
    file = SimpleUploadedFile(name, content)
    return bout.post(bout.table.gm, "upload_board", file=file, **more)


def layout_of(bout):
    return boards.laid(fresh(bout.encounter)).terrain.layout


def test_lines_are_measured_from_the_origin_and_those_off_the_map_are_dropped():
    layout, picture = universal_vtt.read(a_uvtt())
    assert (layout.width, layout.height, layout.frame) == (8, 6, (0, 0, 800, 600))
    assert picture == a_map()
    assert layout.lines == {
        "400 0 400 200": "wall",
        "400 200 400 300": "door",
        "400 300 400 600": "wall",
        "625 425 675 425": "wall",
        "650 475 675 425": "wall",
    }


def test_a_file_with_little_in_it():
    bare = {"resolution": {"map_size": {"x": 4.5, "y": 3}}, "line_of_sight": None}
    bare["portals"] = [{"bounds": points((1, 1), (1, 2)), "closed": False}]
    layout, picture = universal_vtt.read(json.dumps(bare).encode("utf-16"))
    assert (layout.width, layout.frame, picture) == (5, None, b"")
    assert layout.lines == {"100 100 100 200": "open"}


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"{", "broken at line 1"),
        (b"[]", "one JSON map"),
        (b'{"format": 1, "system": "soar"}', "“resolution” is missing"),
        (a_uvtt(resolution={"map_size": {"x": 201, "y": 9}}), "201 by 9 squares"),
        (a_uvtt(line_of_sight=[points((11, 21), (9000, 21))]), "far beyond"),
        (a_uvtt(line_of_sight=[points((float("nan"), 1), (2, 2))]), "line_of_sight.1.1.x"),
        (a_uvtt(portals=[{"bounds": [{"x": "left", "y": 1}]}]), "must be a number"),
        (a_uvtt(image="A"), "damaged"),
    ],
    ids=range(8),
)
def test_a_bad_file_says_why(content, why):
    with pytest.raises(Refusal, match=why):
        universal_vtt.read(content)


def test_a_bad_upload_leaves_the_board_as_it_was(bout):
    before, broken = layout_of(bout), a_uvtt(image=b64encode(b"No picture").decode())
    assert "not a whole JPEG" in refusal(upload(bout, "cave.uvtt", broken))
    assert "is empty" in refusal(upload(bout, "cave.png", b""))
    assert "give a number" in refusal(upload(bout, "cave.jpg", a_map(kind="JPEG"), across="many"))
    assert "200 by 400" in refusal(upload(bout, "a.jpg", a_map(20, 40, "JPEG"), across=200))
    assert layout_of(bout) == before
    assert not bout.table.campaign.pictures.exists()


def test_a_picture_is_fitted_to_the_grid(bout):
    accepted(upload(bout, "moor.jpg", a_map(kind="JPEG"), across="12"))
    assert (layout_of(bout).height, layout_of(bout).frame) == (9, (0, 0, 1200, 900))
    bout.run("configure_board", metres="1,5 m", across="16.4", left=40, up=0)
    layout = layout_of(bout)
    assert (layout.width, layout.height, layout.centimetres) == (16, 13, 150)
    assert layout.frame == (-40, 0, 1640, 1230)


def test_a_picture_lasts_while_any_board_lies_on_it(bout, table):
    accepted(upload(bout, "moor.jpg", a_map(kind="JPEG")))
    picture = table.campaign.pictures.get()
    bout.run("remove_board")
    assert fresh(picture).deleted
    assert bout.get(table.ann, "board_ground", picture).status_code == 404
    bout.undo()
    assert accepted(bout.get(table.ann, "board_ground", picture)).content == bytes(picture.jpeg)
    bout.run("keep_board")
    bout.run("remove_board")
    assert not fresh(picture).deleted


def test_a_large_picture_moves_to_another_server_unblurred(bout, table, player):
    accepted(upload(bout, "moor.jpg", a_map(2000, 400, "JPEG")))
    bout.run("keep_board", name="The moor")
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    here, there = copy.pictures.get(), table.campaign.pictures.get()
    assert (here.width, bytes(here.jpeg), here.banner) == (2000, bytes(there.jpeg), False)
    assert [(e.name, e.picture) for e in copy.boards.order_by("pk")] == [
        ("", here),
        ("The moor", here),
    ]
    assert boards.laid(copy.encounters.get()).picture == here.public_id


def test_a_door_across_two_rows_is_walked_straight_through_once_it_is_open():
    walls = [points((14, 20), (14, 21.5)), points((14, 22.5), (14, 26))]
    for closed in (True, False):
        door = {"bounds": points((14, 21.5), (14, 22.5)), "closed": closed}
        terrain = Terrain(universal_vtt.read(a_uvtt(line_of_sight=walls, portals=[door]))[0])
        through = [row for row in range(6) if terrain.clear((3, row), (4, row))]
        assert through == ([] if closed else [1, 2])
