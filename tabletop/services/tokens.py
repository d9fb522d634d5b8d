"""The tokens with which programs use the API as a user, and the API's memory of its answers."""

import secrets
from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import flag, text
from tabletop.accounts.models import Reply, Token
from tabletop.accounts.viewer import Viewer, lock_owner
from tabletop.errors import or_not_found
from tabletop.history.receipts import once
from tabletop.limits import MAX_TOKENS
from tabletop.services.accounts import user_of
from tabletop.services.questions import Question

# So that a token which has leaked into a file can be searched for.
PREFIX = "tabletop_"
# A use is noted no more often, or every read would be a write.
NOTED_EVERY = timedelta(minutes=1)


class Caller(NamedTuple):
    viewer: Viewer
    read_only: bool


def _digest(secret: str) -> str:
    """A token is too random to be guessed, so a quick hash is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def tokens_of(by: Viewer) -> list[Token]:
    return list(user_of(by).tokens.order_by("-pk"))


def ask_to_make(by: Viewer) -> Question:
    user_of(by)
    inputs = [
        text("name", "Name", help="What it is for, such as “Dice bot”.", required=True),
        flag("read_only", "Read only", help="It sees all that you do, and can change nothing."),
    ]
    return Question("New token", inputs, "Make it")


@transaction.atomic
def make(by: Viewer, key: str, answers: Answers) -> str:
    """Returns the token, which cannot be had again."""
    once(key)
    given, user = ask_to_make(by).check(answers), user_of(by)
    lock_owner(by)
    if user.tokens.count() >= MAX_TOKENS:
        raise Refusal(f"You have {MAX_TOKENS} tokens, which is the limit. Revoke some.")
    secret = PREFIX + secrets.token_urlsafe(32)
    user.tokens.create(digest=_digest(secret), **given)
    return secret


@transaction.atomic
def revoke(by: Viewer, key: str, token_id: str) -> Token:
    once(key)
    token = or_not_found(user_of(by).tokens.filter(public_id=token_id).first())
    token.delete()
    return token


def revoke_all(by: Viewer) -> None:
    user_of(by).tokens.all().delete()


def caller_of(secret: str) -> Caller | None:
    found = Token.objects.filter(digest=_digest(secret), user__is_active=True)
    if not (token := found.select_related("user").first()):
        return None
    if not token.used or abs(timezone.now() - token.used) > NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(used=timezone.now())
    return Caller(Viewer(token.user_id, name=token.user.username), token.read_only)


def earlier_reply(key: str) -> Reply | None:
    return Reply.objects.filter(key=key).first()


def keep_reply(by: Viewer, key: str, request: str, status: int, body: str) -> Reply:
    """Of two tries at once, the first to get here is kept."""
    fields = {"user_id": by.user_id, "request": request, "status": status, "body": body}
    return Reply.objects.get_or_create(key=key, defaults=fields)[0]
