"""This site's addresses, and those to give to other people."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import resolve, reverse

# How the routes of one thing begin.
CHARACTER = "characters/<slug:public_id>"
CAMPAIGN = "campaigns/<slug:campaign_id>"
THREAD = f"{CAMPAIGN}/threads/<slug:thread_id>"
DAY = f"{CAMPAIGN}/days/<slug:day_id>"
FIGHT = f"{CAMPAIGN}/fights/<slug:encounter_id>"
FIGHTER = f"{FIGHT}/fighters/<slug:fighter_id>"


@lru_cache(maxsize=4096)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def shareable(request: HttpRequest, path: str) -> str:
    asked = request.build_absolute_uri("/").rstrip("/")
    return (settings.PUBLIC_URL or (is_loopback(asked) and settings.LAN_URL) or asked) + path


# Each change looks up its own address twice and its page's once, through every area's routes.
route_to = lru_cache(maxsize=128)(resolve)
