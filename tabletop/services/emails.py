"""An account's email address. It counts for nothing until its owner has confirmed it."""

from datetime import timedelta

from allauth.account.models import EmailAddress
from django.core import signing
from django.db import transaction

from rulesets.core.errors import Refusal
from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer
from tabletop.db.locks import lock, lock_name
from tabletop.services.accounts import user_of

LINK_LASTS = timedelta(days=3)
_SALT = "confirm email"


def owners_of(email: str) -> list[User]:
    """To whom a reset may go: one user, or none."""
    confirmed = EmailAddress.objects.filter(email=email.lower(), verified=True)
    return list(User.objects.filter(pk__in=confirmed.values("user"), is_active=True))


def unconfirmed(by: Viewer) -> str:
    """The user's address, if it has yet to be confirmed."""
    user = user_of(by)
    return "" if user in owners_of(user.email) else user.email.lower()


@transaction.atomic
def set_email(by: Viewer, email: str) -> None:
    """A taken address is not refused here, which would tell anyone who has an account."""
    user = user_of(by)
    user.email = email.lower()
    user.save(update_fields=["email"])
    EmailAddress.objects.filter(user=user).exclude(email=user.email).delete()


def confirmation_key(by: Viewer) -> str:
    return signing.dumps([by.user_id, user_of(by).email.lower()], salt=_SALT)


def to_confirm(by: Viewer, key: str) -> str:
    """Only the account that asked may use the key, or a stranger's click would confirm it."""
    try:
        user_id, email = signing.loads(key, salt=_SALT, max_age=LINK_LASTS)
    except signing.BadSignature:
        raise Refusal("This link is mistyped, or has expired.") from None
    if user_id != by.user_id or email != user_of(by).email.lower():
        raise Refusal("This link is for another account, or for an address that has been changed.")
    return str(email)


@transaction.atomic
def confirm(by: Viewer, key: str) -> None:
    lock(User.objects.filter(pk=by.user_id or 0))
    email = to_confirm(by, key)
    lock_name(email)
    if EmailAddress.objects.filter(email=email, verified=True).exclude(user=by.user_id).exists():
        raise Refusal("Another account has confirmed this address. Remove it there first.")
    EmailAddress.objects.filter(user=by.user_id).delete()
    EmailAddress.objects.create(user_id=by.user_id, email=email, verified=True, primary=True)
