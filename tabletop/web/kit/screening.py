"""What is turned away before any view, or the CSRF check, reads the body of a request."""

from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from tabletop.hosting.body_limits import MAX_FORM_BYTES, most_bytes
from tabletop.web.kit.errors import too_large
from tabletop.web.kit.pages import View, htmx


def _readable(request: HttpRequest) -> bool:
    try:
        page = urlsplit(htmx(request).current_url_abs_path or "")
    except ValueError:
        return False
    # Django decodes in any charset that is named, and some can spell half a surrogate pair.
    return (request.encoding or "utf-8").lower() == "utf-8" and "\0" not in page.path


class Screen(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: View, *arguments: Any
    ) -> HttpResponse | None:
        if not _readable(request):
            raise BadRequest("Not UTF-8, or from a page with a malformed address")
        # PostgreSQL cannot even look for this character.
        if "\0" in request.path:
            raise Http404
        # uvicorn has checked that it is a number, and Django reads no further than it.
        if int(request.META.get("CONTENT_LENGTH") or 0) > (most := most_bytes(view)):
            return too_large(request, most - MAX_FORM_BYTES or MAX_FORM_BYTES)
        return None
