"""This site's addresses, and those to give to other people."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

# Adapters that lead to containers, virtual machines or tunnels rather than to the room.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


@lru_cache(maxsize=4096)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def on_this_network() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to reach a phone first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found, key=lambda each: each[:2])]


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def shareable(request: HttpRequest, path: str) -> str:
    asked = request.build_absolute_uri("/").rstrip("/")
    return (settings.PUBLIC_URL or (is_loopback(asked) and settings.LAN_URL) or asked) + path
