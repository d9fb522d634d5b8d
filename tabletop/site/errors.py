from django.http import HttpRequest, HttpResponse

from tabletop.site.pages import draw


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = (
        "It may have been deleted, or it may belong to an account that you are not signed in to."
    )
    return draw(request, "site/error.html", {"title": "Nothing here", "advice": advice}, 404)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Go back, reload the page and try again. Tabletop needs cookies to be switched on."
    return draw(
        request, "site/error.html", {"title": "That page had expired", "advice": advice}, 403
    )
