from contextlib import ExitStack
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tests import postgres
from tests.factories import PASSWORD
from tests.live.playing import Game
from tests.live.remote import PATIENCE, Remote
from tests.server import serving

# Each connection goes to whichever worker takes it, so enough are made to reach them all.
CONNECTIONS = 12


def paint_red(game):
    picture = BytesIO()
    Image.new("RGB", (8, 8), "red").save(picture, "PNG")
    upload = {"portrait": SimpleUploadedFile("face.png", picture.getvalue())}
    with game.gm.open(f"{game.hero}portrait/", {}, upload) as response:
        assert response.status == 200


def check_that_all_is_shared(game, other):
    there = Remote(other, game.gm.cookies)
    paint_red(game)
    for _ in range(CONNECTIONS):
        with there.open(f"{game.hero}portrait.jpg") as response:
            red, green, _ = Image.open(BytesIO(response.read())).getpixel((0, 0))
        assert red > 200 > green

    newcomer = Remote(other)
    newcomer.post("/account/sign-in/", login="gwen", password=PASSWORD)
    game.gm.cookies = newcomer.cookies
    with ExitStack() as stack:
        listen = (there.listening(game.campaign) for _ in range(CONNECTIONS))
        streams = [stack.enter_context(each) for each in listen]
        for turn in range(4):
            game.act(0, turn)
            version = there.get(f"{game.campaign}version")[1]
            assert [each.next() for each in streams] == [version] * CONNECTIONS


def test_workers_share_sessions_portraits_and_live_updates(tmp_path):
    with serving(tmp_path / "data", "--workers", "3") as server:
        check_that_all_is_shared(Game(server), server)


@postgres.only_on_postgres
def test_so_do_servers_that_have_only_a_database_in_common(tmp_path):
    url = postgres.database_for(tmp_path / "one")
    with (
        serving(tmp_path / "one") as one,
        serving(tmp_path / "two", "--workers", "2", DATABASE_URL=url) as two,
    ):
        check_that_all_is_shared(Game(one), two)


def test_workers_end_their_streams_to_stop(tmp_path):
    with serving(tmp_path / "data", "--workers", "2") as server, ExitStack() as stack:
        game = Game(server)
        listen = (game.gm.listening(game.campaign) for _ in range(CONNECTIONS))
        streams = [stack.enter_context(each) for each in listen]
        server.terminate()
        # A stream that uvicorn had to give up waiting for is cut off, and reading it raises.
        assert [each.response.read().strip() for each in streams] == [b""] * CONNECTIONS
        assert server.wait(PATIENCE) == 0
