from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from tabletop.errors import NotFound
from tabletop.web.kit.pages import draw, htmx


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = (
        "It may have been deleted, or it may belong to an account that you are not signed in to."
    )
    if request.path.startswith(("/join/", "/take-over/", "/shared/")):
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
