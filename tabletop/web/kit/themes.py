"""Each game's accent colour, as a stylesheet: the policy forbids styles inside a page."""

from functools import cache
from hashlib import sha256

from rulesets.core.discovery import games


@cache
def stylesheet() -> str:
    return "".join(
        f'[data-game="{slug}"]{{--accent:light-dark({game.look.accent},{game.look.accent_in_the_dark})}}'
        for slug, game in games().items()
    )


@cache
def version() -> str:
    return sha256(stylesheet().encode()).hexdigest()[:12]
