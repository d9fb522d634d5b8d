from dataclasses import dataclass

from rulesets.core.sheet import Button
from rulesets.core.values import Value
from tabletop.characters.models import Character
from tabletop.site.jinja import url


@dataclass(frozen=True)
class Controls:
    """What a page may offer to do with a character. Without it, blocks are drawn to read only."""

    # The start of the addresses, which an action's key completes.
    ask: str
    act: str
    gm: bool
    overridable: tuple[str, ...]

    def allows(self, button: Button) -> bool:
        return self.gm or not button.gm

    def may_override(self, value: Value) -> bool:
        return self.gm and value.key in self.overridable


def controls_for(character: Character) -> Controls | None:
    if not character.subject.character.finished:
        return None
    ask, act = (url(name, character.public_id, "_").removesuffix("_") for name in ("ask", "act"))
    return Controls(ask, act, gm=True, overridable=tuple(character.subject.game.overridable))
