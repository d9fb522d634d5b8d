"""Reading and storing a fight's board, and where everyone stood as a round began."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from rulesets.core.boards.layout import Layout
from rulesets.core.boards.terrain import Terrain
from rulesets.core.errors import Refusal
from rulesets.core.fights import placing
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.way_back import Change, gone_back, way_back
from tabletop.db.ids import random_id
from tabletop.encounters.emblems import colours, emblems
from tabletop.encounters.models import Board, Encounter
from tabletop.formats.boards.drawing import Piece
from tabletop.pictures.models import Picture


class Laid(NamedTuple):
    """A board, ready to be asked and drawn."""

    terrain: Terrain
    # The public id of the picture under it, or "".
    picture: str


def unfolded(board: Board) -> Laid:
    picture = board.picture.public_id if board.picture else ""
    return Laid(Terrain(Layout.model_validate(board.layout)), picture)


@lru_cache(maxsize=16)
def _stamped(encounter_id: str, stamp: str) -> Laid | None:
    boards = Board.objects.filter(encounter__public_id=encounter_id).order_by("pk")
    # It may have been drawn on since the fight was read.
    found = boards.filter(stamp=stamp).last() or boards.last()
    return unfolded(found) if found else None


def laid(encounter: Encounter, stamp: str = "") -> Laid | None:
    """As it is now, or as it was under `stamp`."""
    stamp = stamp or encounter.board_stamp
    return _stamped(encounter.public_id, stamp) if stamp else None


def tidy_pictures(pictures: QuerySet[Picture]) -> None:
    """One that no board lies on goes to the bin, and comes back if an undo needs it."""
    pictures.filter(of_a_board=True, boards=None, deleted=None).update(deleted=timezone.now())
    pictures.filter(boards__isnull=False).exclude(deleted=None).update(deleted=None)


def _state(now: Laid | None) -> dict[str, Any]:
    if now is None:
        return {}
    return {"layout": now.terrain.layout.model_dump(mode="json"), "picture": now.picture}


def _store(encounter: Encounter, state: dict[str, Any]) -> None:
    pictures = Picture.objects.filter(campaign=encounter.campaign_id)
    picture = pictures.filter(public_id=state.get("picture", "")).first()
    if state.get("picture") and not picture:
        raise Refusal("That board's picture has been erased from the bin since.")
    encounter.boards.filter(shown=False).delete()
    encounter.board_stamp = random_id() if state else ""
    encounter.save(update_fields=["board_stamp"])
    if state:
        encounter.boards.create(
            campaign_id=encounter.campaign_id,
            stamp=encounter.board_stamp,
            layout=state["layout"],
            picture=picture,
        )
    tidy_pictures(pictures)


def lay(encounter: Encounter, new: Laid | None) -> list[Change]:
    """Returns the way back."""
    before, after = _state(laid(encounter)), _state(new)
    _store(encounter, after)
    return way_back(after, before)


def go_back(encounter: Encounter, changes: Sequence[Change]) -> None:
    _store(encounter, gone_back(_state(laid(encounter)), changes))


def _pieces(fighters: Sequence[Sequence[Any]]) -> list[Piece]:
    """From each one's id, name, side, square, and whether it fights and rides."""
    marks, colour = emblems([each[1] for each in fighters]), colours([e[2] for e in fighters])
    return [
        Piece(key, name, mark, colour[side], (square[0], square[1]), fighting, rides)
        for (key, name, side, square, fighting, rides), mark in zip(fighters, marks, strict=True)
    ]


def rides(me: Combatant) -> bool:
    under = placing.carrier(me)
    return under is not me and not under.hidden


def _in_sight(everyone: Iterable[Combatant]) -> list[list[Any]]:
    return [
        [each.id, each.name, each.fighter.side, each.square, each.fighting, rides(each)]
        for each in everyone
        if not each.hidden
    ]


def pieces_in_sight(everyone: Iterable[Combatant]) -> list[Piece]:
    return _pieces(_in_sight(everyone))


def positions(encounter: Encounter, everyone: Iterable[Combatant]) -> dict[str, Any]:
    """To be kept with a call. The board as it is now is then kept too."""
    encounter.boards.filter(stamp=encounter.board_stamp, shown=False).update(shown=True)
    return {"board": encounter.board_stamp, "fighters": _in_sight(everyone)}


def as_it_stood(
    encounter: Encounter, kept: dict[str, Any], leaving_out: Iterable[str]
) -> tuple[Laid, list[Piece]] | None:
    found, unseen = laid(encounter, kept["board"]), set(leaving_out)
    return found and (found, _pieces([e for e in kept["fighters"] if e[0] not in unseen]))
