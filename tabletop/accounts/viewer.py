"""Who is looking: a user, or a visitor known only by a token in the session."""

from dataclasses import dataclass

from django.db.models import Q

from tabletop.db.locks import lock_name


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


def lock_owner(viewer: Viewer) -> None:
    """Before counting what they own and adding to it."""
    lock_name(str(viewer.user_id or viewer.token))
