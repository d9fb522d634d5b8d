import pkgutil
from functools import cache
from importlib import import_module

import rulesets
from rulesets.core.ruleset import Ruleset


@cache
def games() -> dict[str, Ruleset]:
    """Every game by its slug: each folder of `rulesets` but this one."""
    folders = [each.name for each in pkgutil.iter_modules(rulesets.__path__) if each.ispkg]
    found = [import_module(f"rulesets.{name}").RULESET for name in folders if name != "core"]
    return {game.slug: game for game in found}
