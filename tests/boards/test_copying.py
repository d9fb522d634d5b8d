from io import BytesIO

from PIL import Image

from rulesets.core.boards.layout import Layout
from rulesets.core.boards.terrain import Terrain
from tabletop.formats.boards import diagram, drawing, picture
from tabletop.formats.boards.drawing import Piece
from tabletop.formats.markup import DISCORD_LIMIT
from tests.storytelling import a_jpeg

LINES = {"200 0 200 100": "wall", "200 100 200 200": "door", "0 200 100 200": "open"}
ROOM = Terrain(Layout(width=4, height=3, lines=LINES, cover={"D3": 1}))
PIECES = [
    Piece("a", "[url]Keith @all", "Ke", 0, (0, 0)),
    Piece("b", "狼 #strong[x] </svg>", "狼", 1, (2, 1)),
    Piece("c", "Rat", "Ra", 1, (2, 1), fighting=False),
]


def test_the_diagram_has_walls_doors_cover_and_a_key():
    assert diagram.messages("Cellar", ROOM, PIECES, "text")[0].splitlines()[:9] == [
        "Cellar",
        "   A  B  C  D",
        "1 Ke  .| .  .",
        "2  .  .+Z0  .",
        "  //",
        "3  .  .  .  ^",
        "Ke (url)Keith ＠all, A1",
        "Z0 狼 #strong(x) </svg>, C2",
        "Ra Rat, C2, fallen",
    ]


def test_a_large_one_comes_in_whole_blocks_that_discord_takes():
    pieces = [Piece(str(n), "Orc", f"O{n}", 0, (n, n)) for n in range(0, 100, 9)]
    messages = diagram.messages("War", Terrain(Layout(width=100, height=100)), pieces, "markdown")
    assert max(map(len, messages)) <= DISCORD_LIMIT
    assert all(each.count("```") % 2 == 0 for each in messages)
    assert "".join(messages).count(" .") == 100 * 100 - len(pieces)


def test_the_picture_has_each_sides_colour_whatever_the_names():
    made = picture.png("#panic()", ROOM, PIECES, b"", {"a": a_jpeg()})
    colours = {colour[:3] for _, colour in Image.open(BytesIO(made)).getcolors(10**6)}
    assert {(0x1D, 0x5B, 0xA8), (0xA8, 0x32, 0x1D)} <= colours


def test_an_area_is_one_box_for_each_stretch_of_a_row():
    assert drawing.area([(1, 0), (0, 0), (3, 0), (3, 1)]) == (
        "M0 0h200v100h-200zM300 0h100v100h-100zM300 100h100v100h-100z"
    )
