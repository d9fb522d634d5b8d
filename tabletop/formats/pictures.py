"""Any picture into a portrait, in bounded time and memory."""

from threading import Lock

from rulesets.core.errors import Refusal
from tabletop.formats import apart, thumbnail

JPEG_SCAN = b"\xff\xda"
MAX_BYTES = 15_000_000
_one_at_a_time = Lock()


def to_jpeg(picture: bytes) -> bytes:
    if len(picture) > MAX_BYTES:
        raise Refusal(f"A portrait can be at most {MAX_BYTES // 10**6} MB.")
    with _one_at_a_time:
        # An archive brings hundreds that are small already.
        if thumbnail.is_small(picture):
            return thumbnail.square(picture)
        return apart.run(thumbnail.__name__, picture, "picture", thumbnail.UNREADABLE)


def from_a_file(picture: bytes) -> bytes:
    """One that Tabletop made is kept as it is, or it would blur a little with every move."""
    jpeg = to_jpeg(picture)
    ours = picture.partition(JPEG_SCAN)[0] == jpeg.partition(JPEG_SCAN)[0]
    return picture if ours and len(picture) < 2 * len(jpeg) else jpeg
