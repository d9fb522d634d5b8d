"""Any picture into a JPEG of our own making, or a portrait, in bounded time and memory."""

from io import BytesIO
from threading import Lock
from typing import NamedTuple

from PIL import Image

from rulesets.core.errors import Refusal
from tabletop.formats import apart, thumbnail

JPEG_SCAN = b"\xff\xda"
MAX_BYTES = 50_000_000
MAX_ZOOM = 400
# In pixels: a portrait, and the longest side of a picture and of a board's.
SIDE, LONGEST_SIDE, MAP_SIDE = 512, 1_536, 3_072
_one_at_a_time = Lock()


class Crop(NamedTuple):
    """In percent: of the way across and down that the square can go, and of its largest size."""

    across: int = 50
    # A tall picture's head is at its top.
    down: int = 0
    zoom: int = 100


def reencoded(picture: bytes, side: int = LONGEST_SIDE) -> bytes:
    if len(picture) > MAX_BYTES:
        raise Refusal(f"A picture can be at most {MAX_BYTES // 10**6} MB.")
    with _one_at_a_time:
        # An archive brings hundreds that are small already.
        if thumbnail.is_small(picture, side):
            return thumbnail.small(picture, side, ("JPEG",))
        return apart.run(
            thumbnail.__name__, picture, "picture", thumbnail.UNREADABLE, arguments=[str(side)]
        )


def cropped(jpeg: bytes, crop: Crop) -> bytes:
    """Of what `reencoded` made."""
    with Image.open(BytesIO(jpeg), formats=["JPEG"]) as image:
        side = min(image.size) * 100 / crop.zoom
        left = (image.width - side) * crop.across / 100
        top = (image.height - side) * crop.down / 100
        box = left, top, min(left + side, image.width), min(top + side, image.height)
        return thumbnail.as_jpeg(image.resize((SIDE, SIDE), box=box))


def _unblurred(picture: bytes, remade: bytes) -> bytes:
    """One that Tabletop made is kept as it is, or it would blur a little with every move."""
    ours = picture.partition(JPEG_SCAN)[0] == remade.partition(JPEG_SCAN)[0]
    return picture if ours and len(picture) < 2 * len(remade) else remade


def from_a_file(picture: bytes) -> bytes:
    return _unblurred(picture, cropped(reencoded(picture), Crop()))


def reencoded_from_a_file(picture: bytes, side: int = LONGEST_SIDE) -> bytes:
    return _unblurred(picture, reencoded(picture, side))


def size_of(jpeg: bytes) -> tuple[int, int]:
    with Image.open(BytesIO(jpeg), formats=["JPEG"]) as image:
        return image.size
