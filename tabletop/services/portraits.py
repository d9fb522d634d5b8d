"""A character's portrait: choosing the picture, and placing the crop."""

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import number
from tabletop.accounts.viewer import Viewer
from tabletop.characters.access import find
from tabletop.characters.models import Character, Portrait
from tabletop.characters.portraits import jpeg_of, store
from tabletop.characters.rights import Level
from tabletop.errors import or_not_found
from tabletop.formats import pictures
from tabletop.formats.pictures import MAX_ZOOM, Crop
from tabletop.history.events import Event
from tabletop.history.models import Entry
from tabletop.history.receipts import once
from tabletop.history.record import note
from tabletop.services.questions import Question


def portrait(by: Viewer, public_id: str) -> bytes:
    return or_not_found(jpeg_of(find(by, public_id, Level.NAME)))


def _source(character: Character) -> tuple[bytes, Crop]:
    """Of one from a character file or the first release, only the square is left."""
    row = or_not_found(Portrait.objects.filter(character=character).first())
    return bytes(row.uncropped or row.jpeg), Crop(*row.crop)


def uncropped(by: Viewer, public_id: str) -> bytes:
    """What was cropped away is only for those who can change it."""
    return _source(find(by, public_id))[0]


def _show(by: Viewer, character: Character, whole: bytes, crop: Crop) -> Entry:
    store(character, pictures.cropped(whole, crop) if whole else None, whole, crop)
    # Players see a revealed NPC's portrait, though not its history.
    character.touch()
    return note(by, character, (Event.PORTRAIT_CHANGED if whole else Event.PORTRAIT_REMOVED).of())


def choose(by: Viewer, key: str, public_id: str, picture: bytes | None) -> Entry:
    """None removes it."""
    find(by, public_id)
    if picture == b"":
        raise Refusal("Choose a picture first.")
    whole = pictures.reencoded(picture) if picture else b""
    with transaction.atomic():
        once(key)
        # Again, to lock it now that the slow work is done.
        return _show(by, find(by, public_id), whole, Crop())


def _crop_question(character: Character, now: Crop) -> Question:
    inputs = [
        number("across", "Left or right", now.across, 0, 100),
        number("down", "Up or down", now.down, 0, 100),
        number("zoom", "Zoom", now.zoom, 100, MAX_ZOOM),
    ]
    return Question(
        "Place the crop",
        inputs,
        help="Drag the picture, or use the sliders.",
        basis=character.portrait_version,
    )


def ask_to_crop(by: Viewer, public_id: str) -> Question:
    character = find(by, public_id)
    return _crop_question(character, _source(character)[1])


@transaction.atomic
def crop(by: Viewer, key: str, public_id: str, answers: Answers) -> Entry:
    once(key)
    character = find(by, public_id)
    whole, now = _source(character)
    return _show(by, character, whole, Crop(**_crop_question(character, now).check(answers)))
