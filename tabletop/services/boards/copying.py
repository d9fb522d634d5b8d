"""The board for a forum or a chat. It will be posted, so it holds only what players see."""

from tabletop.accounts.viewer import Viewer
from tabletop.characters.models import Portrait
from tabletop.encounters import boards
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.errors import or_not_found
from tabletop.formats.boards import diagram, picture
from tabletop.pictures.models import Picture


def _title(viewpoint: Viewpoint) -> str:
    begun = viewpoint.arena.fight.round
    return f"{viewpoint.encounter}, round {begun}" if begun else str(viewpoint.encounter)


def as_text(by: Viewer, fight: FightId, form: str) -> list[str]:
    viewpoint = viewpoint_of(by, fight)
    terrain, everyone = viewpoint.arena.board, viewpoint.arena.everyone.values()
    return diagram.messages(_title(viewpoint), terrain, boards.pieces_in_sight(everyone), form)


def as_picture(by: Viewer, fight: FightId) -> bytes:
    viewpoint = viewpoint_of(by, fight)
    laid = or_not_found(boards.laid(viewpoint.encounter))
    pieces = boards.pieces_in_sight(viewpoint.arena.everyone.values())
    faces = Portrait.objects.filter(character__public_id__in=[each.id for each in pieces])
    portraits = {
        key: bytes(jpeg) for key, jpeg in faces.values_list("character__public_id", "jpeg")
    }
    under = Picture.objects.filter(public_id=laid.picture).values_list("jpeg", flat=True).first()
    return picture.png(_title(viewpoint), laid.terrain, pieces, bytes(under or b""), portraits)


def ground_of(viewpoint: Viewpoint, picture_id: str) -> bytes:
    """The JPEG under its board, now or in an earlier round."""
    found = viewpoint.encounter.boards.filter(picture__public_id=picture_id)
    return bytes(or_not_found(found.values_list("picture__jpeg", flat=True).first()))


def ground(by: Viewer, fight: FightId, picture_id: str) -> bytes:
    return ground_of(viewpoint_of(by, fight), picture_id)
