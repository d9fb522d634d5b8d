"""Who is looking: a user, or a visitor known only by a token in the session."""

import secrets
from dataclasses import dataclass

from django.http import HttpRequest

from tabletop.accounts.models import User

# In the session's data, because signing in changes the session's key.
TOKEN = "visitor"


@dataclass(frozen=True)
class Viewer:
    user: User | None = None
    token: str = ""

    @property
    def name(self) -> str:
        return self.user.username if self.user else ""


def viewer_of(request: HttpRequest) -> Viewer:
    if isinstance(request.user, User):
        return Viewer(request.user)
    return Viewer(token=request.session.get(TOKEN, ""))


def welcome(request: HttpRequest) -> Viewer:
    """The viewer, able to own things even if this is their first visit."""
    if not request.user.is_authenticated:
        request.session.setdefault(TOKEN, secrets.token_urlsafe(24))
    return viewer_of(request)
