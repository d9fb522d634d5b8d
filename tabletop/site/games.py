from django.http import Http404

from rulesets.core.discovery import games
from rulesets.core.ruleset import Ruleset


def game_or_404(slug: str) -> Ruleset:
    if slug not in games():
        raise Http404
    return games()[slug]
