from functools import cache, cached_property
from importlib import import_module
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe
from ninja import NinjaAPI

from tabletop.api import reference
from tabletop.api.kit import callers, errors
from tabletop.api.kit.routes import Error
from tabletop.hosting.body_limits import MAX_FORM_BYTES, most_bytes, takes_a_file

AREAS = (
    "games",
    "characters",
    "builder",
    "play",
    "inventory",
    "history",
    "campaigns",
    "members",
    "party",
    "rules",
    "journal",
    "threads",
    "posts",
    "pictures",
    "fights",
    "turns",
    "boards",
    "bestiary",
    "shelf",
    "fair",
    "spoils",
    "season",
)
INTRODUCTION = """All that a player or a GM can do. Addresses start with `/api/v1/`.

- Send `Authorization: Bearer TOKEN`. A request may do what the token's user may.
- A change may carry `Idempotency-Key`. The same key again gives the same answer and \
changes nothing.
- An error is `{"error", "message"}`, with `fields` where some are at fault: 400 or 422 malformed, \
401 no valid token, 403 not allowed, 404 missing or secret, 409 refused by the rules or stale, \
413 too large, 429 too often. What waits for the GM's consent is 202.
- A list is `{"items", "next"}`, where `next` is the address of more, or null.
- Where a game decides what is asked, GET gives the question and POST takes the answers, by each \
input's key. What is left out takes its default. Send the question's `seen` too, and nothing is \
done if it has changed since.
"""


class Api(NinjaAPI):
    @cached_property
    def document(self) -> Any:
        """It is slow to make, and anyone may ask for it."""
        document = super().get_openapi_schema()
        document["components"]["schemas"]["Error"] = Error.model_json_schema()
        return document

    def get_openapi_schema(self, **how: Any) -> Any:
        return self.document


api = Api(
    title="Tabletop",
    version="1",
    description=INTRODUCTION,
    urls_namespace="api",
    auth=callers.Bearer(),
    docs_url=None,
)
api.add_decorator(callers.guarded, mode="view")
errors.handle_with(api)
# An address takes as much as any of its methods, because the limit is read before the method is.
_file_bytes: dict[str | None, int] = {}
for area in AREAS:
    api.add_router("", routes := import_module(f"tabletop.api.{area}").routes)
    for methods in routes.path_operations.values():
        views = [each.view_func for each in methods.operations]
        most = max(map(most_bytes, views)) - MAX_FORM_BYTES
        _file_bytes |= {each.__name__: most for each in views}

patterns, *names = api.urls
for pattern in patterns:
    if isinstance(pattern, URLPattern):
        takes_a_file(_file_bytes.get(pattern.name, 0))(pattern.callback)


@cache
def _outline() -> dict[str, Any]:
    return reference.outline(api.get_openapi_schema())


@require_safe
def read_reference(request: HttpRequest) -> HttpResponse:
    return render(request, "api/reference.html", _outline())


urlpatterns = [
    path("", read_reference, name="api_reference"),
    path("", (patterns, names[0], names[1])),
]
