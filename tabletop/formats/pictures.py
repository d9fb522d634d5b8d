"""Any picture into a portrait, in bounded time and memory."""

import subprocess
import sys
from pathlib import Path
from threading import Lock

import rulesets
from rulesets.core.errors import Refusal
from tabletop.formats import thumbnail

JPEG_SCAN = b"\xff\xda"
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


def to_jpeg(picture: bytes) -> bytes:
    if len(picture) > MAX_BYTES:
        raise Refusal(f"A portrait can be at most {MAX_BYTES // 10**6} MB.")
    with _one_at_a_time:
        # An archive brings hundreds that are small already.
        return (thumbnail.square if thumbnail.is_small(picture) else _in_another_process)(picture)


def from_a_file(picture: bytes) -> bytes:
    """One that Tabletop made is kept as it is, or it would blur a little with every move."""
    jpeg = to_jpeg(picture)
    ours = picture.partition(JPEG_SCAN)[0] == jpeg.partition(JPEG_SCAN)[0]
    return picture if ours and len(picture) < 2 * len(jpeg) else jpeg
