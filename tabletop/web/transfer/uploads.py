"""One form previews and then imports. It is sent twice, and nothing is kept in between."""

from hashlib import file_digest, sha256
from io import BufferedIOBase, BytesIO
from typing import IO, cast

from django.http import HttpRequest

from rulesets.core.errors import Refusal


def uploaded_file(request: HttpRequest) -> IO[bytes]:
    upload, pasted = request.FILES.get("file"), request.POST.get("pasted", "")
    if upload and pasted.strip():
        raise Refusal("There is both a file and pasted text. Empty the text to use the file.")
    return upload or BytesIO(pasted.encode() if pasted.strip() else b"")


def uploaded(request: HttpRequest) -> bytes:
    return uploaded_file(request).read()


def digest_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file_digest(cast(BufferedIOBase, file), "sha256").hexdigest()


def digest(*parts: bytes) -> str:
    return sha256(b"\0".join(parts)).hexdigest()


def confirmed(request: HttpRequest, previewed: str) -> bool:
    """The form must still hold what was previewed."""
    return request.POST.get("confirm") == previewed
