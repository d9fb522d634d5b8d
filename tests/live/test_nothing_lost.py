from concurrent.futures import ThreadPoolExecutor

from tests import postgres
from tests.live.playing import Game, until
from tests.server import serving

CLIENTS, TURNS = 20, 10


def test_twenty_clients_on_one_character_end_with_the_right_totals(tmp_path):
    with serving(tmp_path / "data", "--workers", "2") as server:
        game = Game(server)

        def play(client):
            return [game.act(client, turn) for turn in range(TURNS)]

        with ThreadPoolExecutor(CLIENTS) as pool:
            done = [name for names in pool.map(play, range(CLIENTS)) for name in names]
        assert game.actions_recorded() == sorted(done)
        assert game.exported()["state"]["damage"] == CLIENTS * TURNS


def test_a_killed_server_has_all_that_it_acknowledged_and_nothing_half_done(tmp_path):
    data = tmp_path / "data"
    with serving(data) as server:
        game = Game(server)
        with game.busy(CLIENTS) as acknowledged:
            until(lambda: len(acknowledged) >= 60)
            server.kill()
    with serving(data) as server:
        game.move_to(server)
        recorded = game.actions_recorded()
        assert set(acknowledged) <= set(recorded)
        # Each client sends again the action that got no answer, and it counts once.
        for client in range(CLIENTS):
            turn = sum(name.split()[1] == str(client) for name in acknowledged)
            acknowledged.append(game.act(client, turn))
        assert game.actions_recorded() == sorted(acknowledged)


@postgres.only_on_postgres
def test_pages_and_streams_recover_when_postgresql_restarts(tmp_path):
    with (
        postgres.cluster() as cluster,
        serving(tmp_path / "data", "--workers", "2", DATABASE_URL=cluster.url) as server,
    ):
        game = Game(server)
        with game.busy(CLIENTS) as done:
            # So that every thread of the server has a connection to lose.
            until(lambda: len(done) >= 40)
        with game.gm.listening(game.campaign) as stream:
            cluster.stop()
            assert game.gm.get("/health")[0] == 503
            cluster.start()
            with ThreadPoolExecutor(CLIENTS) as pool:
                pages = list(pool.map(game.gm.get, [game.hero] * 2 * CLIENTS))
            assert {status for status, _ in pages} == {200}
            done.append(game.act("late", 0))
            assert stream.next() == game.gm.get(f"{game.campaign}version")[1]
        assert game.actions_recorded() == sorted(done)


@postgres.only_on_postgres
def test_the_first_stream_after_a_restart_opens(tmp_path):
    with (
        postgres.cluster() as cluster,
        serving(tmp_path / "data", DATABASE_URL=cluster.url) as server,
    ):
        game = Game(server)
        with game.gm.listening(game.campaign) as stream:
            before = stream.version
        cluster.stop()
        cluster.start()
        with game.gm.listening(game.campaign) as stream:
            assert stream.version == before
