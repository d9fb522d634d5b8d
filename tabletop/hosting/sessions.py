"""A visitor cannot sign in again, so only housekeeping ends their session, and no date does."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key
        if data := super().load():
            return data
        expired = self.model.objects.filter(session_key=key).first() if key else None
        data = self.decode(expired.session_data) if expired else {}
        if not data or SESSION_KEY in data:
            return {}
        self._session_key = key
        return data
