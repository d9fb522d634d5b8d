import subprocess
import sys
from pathlib import Path
from threading import Lock
from typing import IO

from django.db import transaction

import rulesets
from rulesets.core.errors import Refusal
from tabletop.characters.models import Character, Portrait
from tabletop.db.ids import random_id
from tabletop.formats import thumbnail

MAX_BYTES = 15_000_000
GIVE_UP_SECONDS = 15

_one_at_a_time = Lock()


def _in_another_process(picture: bytes) -> bytes:
    """Decoding a small file can take hundreds of megabytes, which the server might then keep."""
    try:
        done = subprocess.run(
            [sys.executable, "-m", thumbnail.__name__],
            input=picture,
            stdout=subprocess.PIPE,
            cwd=Path(rulesets.__file__).parent.parent,
            timeout=GIVE_UP_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Refusal("That picture takes too long to read. Try a smaller one.") from None
    if done.returncode:
        refused = done.returncode == thumbnail.REFUSED
        raise Refusal(done.stdout.decode() if refused else thumbnail.UNREADABLE)
    return done.stdout


def to_jpeg(upload: IO[bytes], size: int) -> bytes:
    if size > MAX_BYTES:
        raise Refusal(f"A portrait can be at most {MAX_BYTES // 10**6} MB.")
    with _one_at_a_time:
        upload.seek(0)
        picture = upload.read()
        # An archive brings hundreds that are small already.
        return (thumbnail.square if thumbnail.is_small(picture) else _in_another_process)(picture)


def jpeg_of(character: Character) -> bytes | None:
    return bytes(character.portrait.jpeg) if character.portrait_version else None


@transaction.atomic
def store(character: Character, jpeg: bytes | None) -> None:
    Portrait.objects.filter(character=character).delete()
    if jpeg:
        Portrait.objects.create(character=character, jpeg=jpeg)
    character.portrait_version = random_id() if jpeg else ""
    character.save(update_fields=["portrait_version", "updated"])
