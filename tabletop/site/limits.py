from collections.abc import Callable
from functools import wraps
from time import time
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from tabletop.site.pages import View

A_MINUTE = 60


def limited(name: str, a_minute: int) -> Callable[[View], View]:
    """Counts requests by the address that they come from."""

    def decorate(inner: View) -> View:
        @wraps(inner)
        def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
            key = f"limit:{name}:{request.META.get('REMOTE_ADDR')}:{int(time() // A_MINUTE)}"
            used = cache.get(key, 0)
            if used >= a_minute:
                response = render(request, "429.html", status=429)
                response["Retry-After"] = str(A_MINUTE)
                return response
            cache.set(key, used + 1, 2 * A_MINUTE)
            return inner(request, **arguments)

        return view

    return decorate
