"""What a campaign can add besides gear."""

from collections.abc import Mapping
from dataclasses import replace

from rulesets.core.shape import Shape, Titled
from rulesets.gaia.rules import Rules


class Element(Titled):
    pass


def stock(rules: Rules, entries: Mapping[str, Shape]) -> Rules:
    names = {key: each.name for key, each in entries.items() if isinstance(each, Element)}
    return replace(rules, own_elements=names)
