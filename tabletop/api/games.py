from typing import Any

from django.http import HttpRequest

from rulesets.core.discovery import games as every_game
from rulesets.core.ruleset import Ruleset
from tabletop.api.kit.routes import Out, PageNumber, Routes, list_of, paged
from tabletop.api.kit.shapes import Gear, Input, gear
from tabletop.services import games

routes = Routes("Games")


class Example(Out):
    key: str
    name: str
    blurb: str


class Game(Out):
    system: str
    name: str
    tagline: str
    currency: str
    examples: list[Example]
    switches: list[Input]


def _game(game: Ruleset) -> Game:
    return Game(
        system=game.slug,
        name=game.name,
        tagline=game.tagline,
        currency=game.kit.currency(game.defaults),
        examples=[
            Example(key=e.key, name=e.character["name"], blurb=e.blurb) for e in game.examples
        ],
        switches=[Input.of(now) for now, _ in games.switches(game.defaults)],
    )


@routes.get("games", response=list_of(Game))
def list_games(request: HttpRequest, page: PageNumber = 1) -> Any:
    """The games on this server."""
    return paged(request, list(every_game().values()), page, _game)


@routes.get("games/{system}", response=Game)
def get_game(request: HttpRequest, system: str) -> Game:
    """One game, with its examples and its switches."""
    return _game(games.find_game(system))


@routes.get("games/{system}/catalog", response=list_of(Gear))
def list_catalog(request: HttpRequest, system: str, page: PageNumber = 1) -> Any:
    """The game's own gear. Classes, skills and spells are among a draft's steps."""
    catalog = list(games.find_game(system).defaults.gear.items())
    return paged(request, catalog, page, lambda each: gear(each[0], each[1].kind, each[1]))
