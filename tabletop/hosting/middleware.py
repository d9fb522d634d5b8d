"""Middleware that tells a host how the server is doing."""

import logging
from collections.abc import Callable
from time import perf_counter

from django.db import Error
from django.http import HttpRequest, HttpResponse

from tabletop.hosting import disk
from tabletop.hosting.logs import route_of
from tabletop.hosting.models import Secret

SLOW_SECONDS = 2

Handler = Callable[[HttpRequest], HttpResponse]

logger = logging.getLogger("tabletop.requests")


def health(get_response: Handler) -> Handler:
    """Answered first, because a load balancer asks by plain HTTP and without the public name."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.rstrip("/") != "/health":
            return get_response(request)
        try:
            Secret.objects.exists()
            full = "The disk is full, or cannot be written to."
            status, words = (200, "ok") if disk.takes_writes() else (503, full)
        except Error as error:
            logger.error("The database does not answer: %s", error)
            status, words = 503, "The database does not answer."
        headers = {"Content-Type": "text/plain", "Cache-Control": "no-store"}
        return HttpResponse(words, status=status, headers=headers)

    return middleware


def log_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        started = perf_counter()
        response = get_response(request)
        took, status = perf_counter() - started, response.status_code
        worrying = took > SLOW_SECONDS or status == 429 or status >= 500
        logger.log(
            logging.WARNING if worrying else logging.INFO,
            "%s %s %s %d %.0f ms",
            request.META.get("REMOTE_ADDR"),
            request.method,
            route_of(request),
            status,
            1000 * took,
        )
        return response

    return middleware
