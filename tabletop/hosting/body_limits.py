"""How large a request each view takes."""

from collections.abc import Callable
from typing import Any, TypeVar

View = TypeVar("View", bound=Callable[..., Any])

MAX_FORM_BYTES = 1_000_000


def takes_a_file(most: int) -> Callable[[View], View]:
    """Lets a view be sent this many bytes more than a form."""

    def decorate(view: View) -> View:
        vars(view)["file_bytes"] = most
        return view

    return decorate


def most_bytes(view: Callable[..., Any]) -> int:
    return getattr(view, "file_bytes", 0) + MAX_FORM_BYTES
