"""What the three imports share. Each is previewed first, and is all or nothing."""

from hashlib import sha256
from io import BytesIO

from django.http import HttpRequest

from rulesets.core.errors import Refusal
from tabletop.characters import portraits

JPEG_SCAN = b"\xff\xda"


def uploaded(request: HttpRequest, most: int) -> bytes:
    upload, pasted = request.FILES.get("file"), request.POST.get("pasted", "")
    if upload and pasted.strip():
        raise Refusal("There is both a file and pasted text. Empty the text to use the file.")
    if not (upload or pasted.strip()):
        raise Refusal("Choose a file, or paste its text.")
    if (upload.size or 0 if upload else len(pasted)) > most:
        raise Refusal(f"That is over the limit of {most // 10**6} MB.")
    return upload.read() if upload else pasted.encode()


def portrait(picture: bytes) -> bytes:
    """One that Tabletop made is kept as it is, or it would blur a little with every move."""
    jpeg = portraits.to_jpeg(BytesIO(picture), len(picture))
    ours = picture.partition(JPEG_SCAN)[0] == jpeg.partition(JPEG_SCAN)[0]
    return picture if ours and len(picture) < 2 * len(jpeg) else jpeg


def digest(*parts: bytes) -> str:
    return sha256(b"\0".join(parts)).hexdigest()


def confirmed(request: HttpRequest, previewed: str) -> bool:
    """The form is sent again to import, and must still hold what was previewed."""
    return request.POST.get("confirm") == previewed
