from collections.abc import Sequence

from django.db import transaction

from tabletop.characters.models import Character, Portrait
from tabletop.db.ids import random_id


def jpeg_of(character: Character) -> bytes | None:
    found = Portrait.objects.filter(character=character).values_list("jpeg", flat=True)
    return next(map(bytes, found), None) if character.portrait_version else None


@transaction.atomic
def store(
    character: Character, jpeg: bytes | None, uncropped: bytes = b"", crop: Sequence[int] = ()
) -> None:
    Portrait.objects.filter(character=character).delete()
    if jpeg:
        Portrait.objects.create(character=character, jpeg=jpeg, uncropped=uncropped, crop=[*crop])
    character.portrait_version = random_id() if jpeg else ""
    character.save(update_fields=["portrait_version", "updated"])
