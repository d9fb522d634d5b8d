"""A picture into a small upright square that keeps nothing else of the file, such as where it
was taken. As a program, it turns standard input into standard output."""

import struct
from io import BytesIO

from PIL import Image, ImageOps

from rulesets.core.errors import Refusal
from tabletop.formats import apart

MAX_JPEG_PIXELS = 64_000_000
# Only a JPEG can be decoded at a fraction of its size.
MAX_OTHER_PIXELS = 20_000_000
SIDE = 512
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
TOO_MANY_PIXELS = (
    f"A portrait can be at most {MAX_JPEG_PIXELS // 10**6} megapixels as a JPEG, "
    f"and {MAX_OTHER_PIXELS // 10**6} otherwise."
)
UNREADABLE = "That file is not a whole JPEG, PNG, WebP or GIF picture."
FAULTS = (OSError, SyntaxError, ValueError, EOFError, struct.error)


def is_small(picture: bytes) -> bool:
    try:
        with Image.open(BytesIO(picture), formats=["JPEG"]) as image:
            return max(image.size) <= SIDE
    except (*FAULTS, Image.DecompressionBombError, Image.DecompressionBombWarning):
        return False


def _fitted(image: Image.Image) -> Image.Image:
    jpeg = image.format in ("JPEG", "MPO")
    if image.width * image.height > (MAX_JPEG_PIXELS if jpeg else MAX_OTHER_PIXELS):
        raise Refusal(TOO_MANY_PIXELS)
    image.draft("RGB", (SIDE, SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":
        # Converting would clip every grey to white.
        image = image.point(lambda grey: grey / 256)
    if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA")
    # Faces are nearer the top of a picture than the bottom.
    return ImageOps.fit(image, (SIDE, SIDE), centering=(0.5, 0.25)).convert("RGBA")


def square(picture: bytes) -> bytes:
    try:
        with Image.open(BytesIO(picture), formats=FORMATS) as image:
            fitted = _fitted(image)
    except Image.DecompressionBombError:
        raise Refusal(TOO_MANY_PIXELS) from None
    except FAULTS:
        raise Refusal(UNREADABLE) from None
    jpeg, white = BytesIO(), Image.new("RGBA", fitted.size, "white")
    Image.alpha_composite(white, fitted).convert("RGB").save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


if __name__ == "__main__":
    apart.serve(square)
