"""One form previews and then imports. It is sent twice, and nothing is kept in between."""

from hashlib import sha256

from django.http import HttpRequest

from rulesets.core.errors import Refusal


def uploaded(request: HttpRequest) -> bytes:
    upload, pasted = request.FILES.get("file"), request.POST.get("pasted", "")
    if upload and pasted.strip():
        raise Refusal("There is both a file and pasted text. Empty the text to use the file.")
    return upload.read() if upload else pasted.encode() if pasted.strip() else b""


def digest(*parts: bytes) -> str:
    return sha256(b"\0".join(parts)).hexdigest()


def confirmed(request: HttpRequest, previewed: str) -> bool:
    """The form must still hold what was previewed."""
    return request.POST.get("confirm") == previewed
