import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults

from tabletop.errors import NotFound
from tabletop.hosting import disk
from tabletop.hosting.write_errors import disk_is_full
from tabletop.web.kit.pages import draw, htmx


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = (
        "It may have been deleted, or it may belong to an account that you are not signed in to."
    )
    if request.path.startswith(("/join/", "/take-over/", "/seat/", "/shared/")):
        advice = "This link is mistyped, or no longer works. Ask whoever sent it for a new one."
    return draw(request, "kit/error.html", {"title": "Nothing here", "advice": advice}, 404)


class NotFoundAsPage(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return not_found(request, error) if isinstance(error, NotFound) else None


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Go back, reload the page and try again. Tabletop needs cookies to be switched on."
    return draw(
        request, "kit/error.html", {"title": "That page had expired", "advice": advice}, 403
    )


def _turn_away(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    """For htmx, only the words: saving.js shows them, and leaves the page as it is."""
    if htmx(request):
        return HttpResponse(advice, "text/plain; charset=utf-8", status)
    return draw(request, "kit/turned_away.html", {"title": title, "advice": advice}, status)


def too_often(request: HttpRequest) -> HttpResponse:
    advice = "There have been too many tries from your network. Wait a minute, then try again."
    response = _turn_away(request, 429, "Too many tries", advice)
    response["Retry-After"] = "60"
    return response


def too_large(request: HttpRequest, most: int) -> HttpResponse:
    return _turn_away(request, 413, "Too large", f"It is over the limit of {most // 10**6:,} MB.")


def _no_room(request: HttpRequest) -> HttpResponse:
    """Drawn without the session, whose saving may be what failed."""
    disk.note_full()
    advice = (
        "The server’s disk is full, so nothing new can be saved. What was saved before is safe. "
        "Tell whoever runs the server, and try again when they have made room."
    )
    if "HX-Request" in request.headers:
        return HttpResponse(advice, "text/plain; charset=utf-8", 507)
    return HttpResponse(render_to_string("507.html", {"advice": advice}), status=507)


def crashed(request: HttpRequest) -> HttpResponse:
    return _no_room(request) if disk_is_full(sys.exception()) else defaults.server_error(request)


def unreadable(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that it could not save for a bad request."""
    if disk_is_full(exception):
        return _no_room(request)
    return defaults.bad_request(request, exception)


def too_many_tries(request: HttpRequest) -> HttpResponse:
    """django-allauth takes a try that it could not count for one too many."""
    return too_often(request) if disk.takes_writes() else _no_room(request)
