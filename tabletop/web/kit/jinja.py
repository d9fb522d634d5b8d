from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django_htmx.jinja import htmx_script
from jinja2 import Environment, StrictUndefined

from rulesets.core.boards.squares import name_of
from rulesets.core.dice import sourced
from rulesets.core.words import count, listed, minus, title
from tabletop.db.ids import random_id
from tabletop.formats import markdown
from tabletop.formats.boards import drawing
from tabletop.formats.markup import inert
from tabletop.limits import DAYS_A_DRAFT_IS_KEPT, DAYS_A_RETRY_IS_KNOWN
from tabletop.web.kit import themes, writing
from tabletop.web.kit.addresses import url


def percent(chance: Fraction | float) -> str:
    """Never rounded to certain or impossible."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{float(100 * chance):.1f}".removesuffix(".0") + "%"


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    env = Environment(**options)
    env.globals.update(
        url=url,
        static=cache(static),
        htmx_script=cache(lambda: htmx_script(version=4)),
        themes_version=themes.version,
        # For a macro whose arguments are frozen, and are all that its output depends on.
        remembered=lru_cache(maxsize=4096),
        fresh_key=random_id,
        sourced=sourced,
        drawing=drawing,
        sends_mail=lambda: settings.SENDS_MAIL,
        sign_up_open=lambda: settings.SIGN_UP_OPEN,
        days_a_draft_is_kept=DAYS_A_DRAFT_IS_KEPT,
        days_a_retry_is_known=DAYS_A_RETRY_IS_KNOWN,
    )
    env.filters.update(
        markdown=markdown.to_html,
        written=writing.written,
        excerpt=writing.excerpt,
        linked=writing.linked,
        count=count,
        listed=listed,
        inert=inert,
        square=name_of,
        percent=percent,
        words=title,
        minus=lambda number: minus(f"{number:,}"),
        shape=lambda thing: type(thing).__name__,
    )
    return env
