from io import BytesIO
from typing import IO

from django.db import transaction
from PIL import Image, ImageOps

from rulesets.core.errors import Refusal
from tabletop.characters.models import Character, Portrait
from tabletop.site.ids import random_id

MAX_BYTES = 15_000_000
MAX_PIXELS = 64_000_000
SIDE = 512
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
TOO_LARGE = (
    f"A portrait can be at most {MAX_BYTES // 10**6} MB and {MAX_PIXELS // 10**6} megapixels."
)


def to_jpeg(upload: IO[bytes], size: int) -> bytes:
    """A small upright square that keeps nothing else of the file, such as where it was taken."""
    if size > MAX_BYTES:
        raise Refusal(TOO_LARGE)
    try:
        with Image.open(upload, formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Refusal(TOO_LARGE)
            image.draft("RGB", (SIDE, SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal(TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("That file is not a whole JPEG, PNG, WebP or GIF picture.") from None
    # Faces are nearer the top of a picture than the bottom.
    square = ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.25))
    jpeg = BytesIO()
    Image.alpha_composite(Image.new("RGBA", square.size, "white"), square).convert("RGB").save(
        jpeg, "JPEG", quality=85
    )
    return jpeg.getvalue()


def jpeg_of(character: Character) -> bytes | None:
    return bytes(character.portrait.jpeg) if character.portrait_version else None


@transaction.atomic
def store(character: Character, jpeg: bytes | None) -> None:
    Portrait.objects.filter(character=character).delete()
    if jpeg:
        Portrait.objects.create(character=character, jpeg=jpeg)
    character.portrait_version = random_id() if jpeg else ""
    character.save(update_fields=["portrait_version", "updated"])
