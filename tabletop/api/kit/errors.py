"""Every way of saying no, in one shape."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

from rulesets.core.changes.answers import BadAnswer
from rulesets.core.dice import BadFaces
from rulesets.core.errors import Refusal
from rulesets.core.files.character_file import Unreadable
from rulesets.core.shape_errors import reason
from tabletop.errors import AlreadyDone, NotAllowed, NotFound, Stale

ROOT = "/api/v1"
BY_STATUS = {
    400: ("malformed", "The request cannot be read."),
    401: ("unauthorized", "Send a valid token, as “Authorization: Bearer TOKEN”."),
    404: ("not_found", "There is no such thing, or it is not yours to see."),
    405: ("method_not_allowed", "This address does not take that method."),
    413: ("too_large", "The request is over this address's limit."),
    429: ("too_many_requests", "There have been too many from your network. Wait a minute."),
    507: ("disk_full", "The server's disk is full, so nothing was saved."),
}
Handler = Callable[[HttpRequest], HttpResponse]


class Malformed(Exception):
    def __init__(self, message: str, fields: dict[str, str] | None = None, **more: Any) -> None:
        super().__init__(message)
        self.more = ({"fields": fields} if fields else {}) | more


class ErrorResponse(JsonResponse):
    def __init__(self, body: dict[str, Any], **how: Any) -> None:
        super().__init__(body, **how)
        self.code = body["error"]


def error(status: int, code: str = "", message: str = "", **more: Any) -> JsonResponse:
    usual = BY_STATUS.get(
        status, (HTTPStatus(status).name.lower(), f"{HTTPStatus(status).phrase}.")
    )
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}.get(status)
    body = {"error": code or usual[0], "message": message or usual[1], **more}
    return ErrorResponse(body, status=status, headers=headers)


def _at_fault(fields: dict[str, str]) -> JsonResponse:
    name, why = next(iter(fields.items()))
    return error(422, "malformed", f"“{name}”: {why}" if name else why, fields=fields)


def _field(location: tuple[Any, ...]) -> str:
    """Without where it was sent, nor the name that the route gives its body."""
    return ".".join(map(str, location[2 if location[0] == "body" else 1 :])) or location[0]


_ANSWERS: dict[type[Exception], Callable[[Any], JsonResponse]] = {
    HttpError: lambda found: error(found.status_code),
    ValidationError: lambda found: _at_fault(
        {_field(e["loc"]): f"This {reason(e)}." for e in found.errors}
    ),
    Malformed: lambda found: error(422, "malformed", str(found), **found.more),
    Unreadable: lambda found: error(
        422, "malformed", found.faults[0][1], fields=dict(found.faults)
    ),
    BadAnswer: lambda found: error(422, "malformed", str(found), fields={found.key: str(found)}),
    BadFaces: lambda found: error(422, "malformed", str(found), fields={"faces": str(found)}),
    NotFound: lambda found: error(404),
    NotAllowed: lambda found: error(403, "not_allowed", str(found)),
    Stale: lambda found: error(409, "stale", str(found)),
    Refusal: lambda found: error(409, "refused", str(found)),
    AlreadyDone: lambda found: error(409, "already_done", "This key's change has been made."),
}


def handle_with(api: NinjaAPI) -> None:
    for kind, answer in _ANSWERS.items():
        api.add_exception_handler(kind, lambda request, found, answer=answer: answer(found))  # type: ignore[misc]


def as_json(get_response: Handler) -> Handler:
    """Middleware, for what the site answers before a route is reached, or after one has crashed."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        json = response.get("Content-Type", "").startswith("application/json")
        if not request.path.startswith(f"{ROOT}/") or response.status_code < 400 or json:
            return response
        worded = error(response.status_code)
        if "Allow" in response:
            worded["Allow"] = response["Allow"]
        return worded

    return middleware
