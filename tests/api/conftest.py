import json
from pathlib import Path

import pytest

from tests.access.routes import things  # noqa: F401
from tests.api.calling import Program


def case(name):
    return json.loads((Path(__file__).parents[1] / "cases" / f"{name}.json").read_text())


@pytest.fixture
def bot(owner):
    return Program(owner)


@pytest.fixture
def keith(bot):
    """The address of a Gaia fighter who is ready to play."""
    return "characters/" + bot.post("characters?finish=true", case("gaia-keith"), 201)["id"]


@pytest.fixture
def gm(table):
    return Program(table.head.user)


@pytest.fixture
def ann(table):
    return Program(table.anns_seat.user)


@pytest.fixture
def campaign(table):
    return f"campaigns/{table.campaign.public_id}"


@pytest.fixture
def hero(table):
    return f"characters/{table.hero.public_id}"
