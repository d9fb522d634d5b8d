from django.db import transaction

from tabletop.characters.models import Character, Portrait
from tabletop.db.ids import random_id


def jpeg_of(character: Character) -> bytes | None:
    return bytes(character.portrait.jpeg) if character.portrait_version else None


@transaction.atomic
def store(character: Character, jpeg: bytes | None) -> None:
    Portrait.objects.filter(character=character).delete()
    if jpeg:
        Portrait.objects.create(character=character, jpeg=jpeg)
    character.portrait_version = random_id() if jpeg else ""
    character.save(update_fields=["portrait_version", "updated"])
