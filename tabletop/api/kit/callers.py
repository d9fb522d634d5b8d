"""Who is calling, and what a retry of theirs is answered."""

from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from time import sleep
from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja.errors import HttpError
from ninja.security import HttpBearer

from tabletop.accounts.models import Reply
from tabletop.accounts.viewer import Viewer
from tabletop.api.kit.errors import ErrorResponse, error
from tabletop.db.ids import random_id
from tabletop.errors import NotAllowed
from tabletop.hosting.rate_limits import within_limit
from tabletop.services import tokens

View = Callable[..., HttpResponse]
# A second try that overlaps the first waits this many tenths of a second for the first's answer.
TENTHS_TO_WAIT = 20
READ_ONLY = "This token is read-only."


def _caller(header: str) -> tokens.Caller | None:
    scheme, _, secret = header.strip().partition(" ")
    return tokens.caller_of(secret.strip()) if scheme.lower() == "bearer" else None


def by_token(scope: dict[str, Any]) -> Viewer:
    """For the stream of events, which stands in front of Django."""
    caller = _caller(dict(scope["headers"]).get(b"authorization", b"").decode("latin-1"))
    return caller.viewer if caller else Viewer()


class Bearer(HttpBearer):
    """For the OpenAPI document. `guarded` has already read the token."""

    def __call__(self, request: HttpRequest) -> Viewer:
        return by(request)

    def authenticate(self, request: HttpRequest, token: str) -> Viewer:
        return by(request)


def by(request: HttpRequest) -> Viewer:
    caller: tokens.Caller = vars(request)["caller"]
    return caller.viewer


def by_a_writer(request: HttpRequest) -> Viewer:
    """For a GET whose answer would let its reader change things."""
    if vars(request)["caller"].read_only:
        raise NotAllowed(READ_ONLY)
    return by(request)


def _digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()


def _key(request: HttpRequest) -> str:
    return _digest(
        "api", by(request).user_id, request.headers.get("Idempotency-Key") or random_id()
    )


def by_and_key(request: HttpRequest) -> tuple[Viewer, str]:
    return by(request), _key(request)


def count(request: HttpRequest, limit: str) -> None:
    if not within_limit(request.META.get("REMOTE_ADDR", ""), limit):
        raise HttpError(429, "")


def counting(request: HttpRequest, limit: str) -> Callable[[], bool]:
    """For a service that counts only once it is sure to do the work."""

    def may_run() -> bool:
        count(request, limit)
        return True

    return may_run


def _again(reply: Reply, asked: str) -> HttpResponse:
    if reply.request != asked:
        return error(422, "malformed", "That Idempotency-Key was used for another address.")
    return HttpResponse(reply.body, "application/json; charset=utf-8", reply.status)


def _once(request: HttpRequest, run: Callable[[], HttpResponse]) -> HttpResponse:
    key, asked = _key(request), _digest(request.method, request.path)
    if reply := tokens.earlier_reply(key):
        return _again(reply, asked)
    response = run()
    if isinstance(response, ErrorResponse) and response.code == "already_done":
        for _ in range(TENTHS_TO_WAIT):
            if reply := tokens.earlier_reply(key):
                return _again(reply, asked)
            sleep(0.1)
        return response
    if response.status_code in (400, 422, 429):
        return response
    kept = tokens.keep_reply(
        by(request), key, asked, response.status_code, response.content.decode()
    )
    return _again(kept, asked)


def guarded(run: View) -> View:
    @wraps(run)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        caller = _caller(request.headers.get("Authorization", ""))
        if caller is None:
            return error(401)
        vars(request)["caller"], changes = caller, request.method != "GET"
        if changes and caller.read_only:
            return error(403, "not_allowed", READ_ONLY)
        if changes and request.headers.get("Idempotency-Key"):
            response = _once(request, lambda: run(request, **arguments))
        else:
            response = run(request, **arguments)
        response["Cache-Control"] = "no-store"
        return response

    return view
