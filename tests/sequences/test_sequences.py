import os

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse

from tabletop.services.transfer import campaigns
from tabletop.web.kit.viewer import TOKEN
from tests.api.calling import Program
from tests.released import meaning
from tests.rulesets.helpers import every_game
from tests.sequences import moves
from tests.sequences.world import World
from tests.storytelling import told_of
from tests.web import signed_in

RUNS = int(os.environ.get("SEQUENCES", 0))
STEPS = 150 if RUNS else 40
any_seed = pytest.mark.parametrize("seed", range(RUNS or 1))


def played(game, seed, monkeypatch, choices):
    world = World(game, seed, monkeypatch)
    for _ in range(STEPS):
        world.random.choice(choices)(world)
    return world


def clients(world):
    guest = Client()
    session = guest.session
    session[TOKEN] = world.players[-1].token
    session.save()
    guest.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
    return [*map(signed_in, world.users[1:]), guest]


def addresses(world):
    campaign = world.campaign
    for name in ("dashboard", "log", "journal", "stash", "encounters", "people"):
        yield reverse(name, args=[world.id])
    for page in range(2, 2 + campaign.history.count() // 30):
        yield reverse("log", args=[world.id]) + f"?page={page}"
    yield reverse("book_markdown", args=[world.id])
    for thread in campaign.threads.all():
        yield reverse("thread", args=[world.id, thread.public_id])
    for encounter in campaign.encounters.all():
        yield reverse("encounter", args=[world.id, encounter.public_id])
    for character in campaign.characters.all():
        for name in ("sheet", "history", "export_character"):
            yield reverse(name, args=[character.public_id])
    for roll in campaign.history.filter(public_roll=True).order_by("-pk")[:3]:
        yield reverse("shared_roll", args=[roll.public_id])


def check_no_secret_is_out(world):
    for client in clients(world):
        assert client.get(reverse("dashboard", args=[world.id])).status_code == 200
        for address in addresses(world):
            text = client.get(address).content.decode().casefold()
            place = text.find(moves.HUSH)
            assert place < 0, (address, text[place - 200 : place + 50])


def check_no_secret_is_in_the_api(world):
    campaign, program = f"campaigns/{world.id}", Program(world.users[1])
    lists = [f"{campaign}/{each}" for each in ("characters", "log", "journal", "requests")]
    found = [program.get(f"{campaign}/stash")]
    for fight in program.all(f"{campaign}/fights") + program.all(f"{campaign}/fights?ended=true"):
        found.append(program.get(f"{campaign}/fights/{fight['id']}"))
        lists.append(f"{campaign}/fights/{fight['id']}/steps")
    lists += [f"{campaign}/threads/{e['id']}/posts" for e in program.all(f"{campaign}/threads")]
    lists += [f"characters/{each['id']}/history" for each in program.all("characters")]
    assert moves.HUSH not in str([*found, *map(program.all, lists)]).casefold()


def boards_of(campaign):
    fights = campaign.encounters.order_by("pk")
    squares = [(e.board_stamp, [fighter.at for fighter in e.fight.fighters]) for e in fights]
    return squares, list(campaign.boards.order_by("pk").values("stamp", "name", "layout"))


def check_it_travels_whole(world):
    _, content = campaigns.export(world.gm, world.id)
    copy = campaigns.take_in(world.gm, "import", campaigns.preview(world.gm, content)).campaign
    world.campaign.refresh_from_db()
    found = meaning.of_campaign(copy)
    found["log"].pop()
    assert found == meaning.of_campaign(world.campaign)
    assert boards_of(copy) == boards_of(world.campaign)
    assert told_of(world.gm, copy) == told_of(world.gm, world.campaign)


@any_seed
@every_game
def test_undo_is_as_if_it_had_never_happened_or_is_refused(db, game, seed, monkeypatch):
    assert played(game, seed, monkeypatch, moves.ON_SHEETS).tally["undone"]


@any_seed
@every_game
def test_after_anything_no_secret_is_out_and_all_can_be_moved(db, game, seed, monkeypatch):
    world = played(game, seed, monkeypatch, moves.ANYTHING)
    assert world.tally["retried"]
    check_no_secret_is_out(world)
    check_no_secret_is_in_the_api(world)
    check_it_travels_whole(world)
