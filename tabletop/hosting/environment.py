"""Reading environment variables. A bad one is refused in one line, which shows no password."""

import os
from ipaddress import ip_network
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured


def one_of(name: str, *words: str) -> str:
    """The first is the default."""
    word = os.environ.get(name, "").strip().lower() or words[0]
    if word not in words:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(words)}, not “{word}”.")
    return word


def address(name: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    """A scheme and a host, with no path. Its parts are empty if the variable is not set."""
    given = os.environ.get(name, "").strip().rstrip("/")
    try:
        parts = urlsplit(given)
        whole = parts.scheme in schemes and parts.hostname and parts.port != 0
        if not given or (whole and not (parts.path or parts.query or parts.fragment)):
            return parts
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must be an address with no path, such as {example}")


def networks(name: str) -> list[str]:
    found = os.environ.get(name, "").replace(",", " ").split()
    for each in found:
        try:
            ip_network(each)
        except ValueError:
            raise ImproperlyConfigured(
                f"{name} must be addresses or networks, such as 127.0.0.1 or 10.0.0.0/24, "
                f"not “{each}”."
            ) from None
    return found
