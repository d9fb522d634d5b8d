from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def download(
    content: bytes, name: str, suffix: str, content_type: str, *, save: bool = True
) -> HttpResponse:
    """`name` is a user's text, so only its letters and digits reach the header."""
    filename = f"{slugify(name, allow_unicode=True)[:60] or 'tabletop'}.{suffix}"
    headers = {
        "Content-Disposition": content_disposition_header(save, filename) or "",
        "Cache-Control": "no-store",
    }
    return HttpResponse(content, content_type=content_type, headers=headers)
