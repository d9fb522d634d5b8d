"""Who is looking: a user, or a visitor known only by a token in the session."""

import secrets
from dataclasses import dataclass

from django.db.models import Q
from django.http import HttpRequest

# In the session's data, because signing in changes the session's key.
TOKEN = "visitor"


@dataclass(frozen=True)
class Viewer:
    user_id: int | None = None
    token: str = ""
    name: str = ""

    def is_the(self, field: str) -> Q:
        """For a model that has a user in `field`, or else a `visitor`."""
        if self.user_id:
            return Q((field, self.user_id))
        return Q(visitor=self.token) if self.token else Q(pk__in=[])

    def owns(self, user_id: int | None, visitor: str) -> bool:
        return user_id == self.user_id if self.user_id else bool(visitor) and visitor == self.token


def viewer_of(request: HttpRequest) -> Viewer:
    if request.user.is_authenticated:
        return Viewer(request.user.pk, name=request.user.get_username())
    return Viewer(token=request.session.get(TOKEN, ""))


def ensure_viewer(request: HttpRequest) -> Viewer:
    """The viewer, able to own things even if this is their first visit."""
    if not request.user.is_authenticated:
        request.session.setdefault(TOKEN, secrets.token_urlsafe(24))
    return viewer_of(request)
