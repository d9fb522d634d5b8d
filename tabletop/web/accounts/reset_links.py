from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings

from tabletop.accounts.models import User
from tabletop.web.accounts.adapter import Adapter


def for_the_host(user: User) -> str:
    """A link with which `user` chooses a password, and what to do with it."""
    key = f"{user_pk_to_url_str(user)}-{default_token_generator.make_token(user)}"
    where = "" if settings.PUBLIC_URL else ", after this server's address"
    return (
        f"Send {user.username} this link{where}. It works once, for three days.\n"
        + Adapter().get_reset_password_from_key_url(key)
    )
