"""Logging is set up before the models are, so this imports none."""

from logging import LogRecord
from typing import Any


def route_of(request: Any) -> str:
    """The pattern rather than the address, which may be a secret link."""
    return f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"


def without_secrets(record: LogRecord) -> bool:
    """A filter for Django's own messages, which end in the address that was asked for."""
    request: Any = getattr(record, "request", None)
    if hasattr(request, "resolver_match"):
        message, path = record.getMessage(), request.path.encode("unicode_escape").decode()
        if message.endswith(path):
            record.msg, record.args = message.removesuffix(path) + route_of(request), ()
    if record.name.startswith("django.security"):
        # Any stranger can cause these, and the message says it all.
        record.exc_info = None
    return True
