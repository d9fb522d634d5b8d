"""A picture into a small upright JPEG that keeps nothing else of the file, such as where it was
taken. As a program, it turns standard input into standard output."""

import struct
import sys
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps

from rulesets.core.errors import Refusal
from tabletop.formats import apart

MAX_JPEG_PIXELS = 210_000_000
# Only a JPEG can be decoded at a fraction of its size, and a progressive one is still held whole.
MAX_OTHER_PIXELS = 70_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF")
TOO_MANY_PIXELS = (
    f"A picture can be at most {MAX_JPEG_PIXELS // 10**6} megapixels as a camera's JPEG, "
    f"and {MAX_OTHER_PIXELS // 10**6} otherwise."
)
UNREADABLE = "That file is not a whole JPEG, PNG, HEIC, AVIF, WebP or GIF picture."
FAULTS = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error)


def is_small(picture: bytes, side: int) -> bool:
    try:
        with Image.open(BytesIO(picture), formats=["JPEG"]) as image:
            return max(image.size) <= side
    except (*FAULTS, Image.DecompressionBombError, Image.DecompressionBombWarning):
        return False


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    light = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    if image.width * image.height > (MAX_JPEG_PIXELS if light else MAX_OTHER_PIXELS):
        raise Refusal(TOO_MANY_PIXELS)
    image.draft("RGB", (side, side))
    if image.mode == "I;16":
        # Converting would clip every grey to white.
        image = image.point(lambda grey: grey / 256)
    if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((side, side))
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    if profile := image.info.get("icc_profile"):
        # A phone's wide colours would look dull without their profile.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(upright, BytesIO(profile), srgb, inPlace=True)
    return upright


def as_jpeg(image: Image.Image) -> bytes:
    jpeg = BytesIO()
    image.convert("RGB").save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def small(picture: bytes, side: int, formats: tuple[str, ...] = FORMATS) -> bytes:
    try:
        with Image.open(BytesIO(picture), formats=formats) as image:
            shrunk = _shrunk(image, side)
    except Image.DecompressionBombError:
        raise Refusal(TOO_MANY_PIXELS) from None
    except FAULTS:
        raise Refusal(UNREADABLE) from None
    return as_jpeg(Image.alpha_composite(Image.new("RGBA", shrunk.size, "white"), shrunk))


if __name__ == "__main__":
    # Here alone, so that a server never loads its decoder.
    from pillow_heif import register_heif_opener

    register_heif_opener()
    Image.MAX_IMAGE_PIXELS = MAX_JPEG_PIXELS
    apart.serve(lambda picture: small(picture, int(sys.argv[1])))
