from dataclasses import dataclass

from rulesets.core.sheet import Button
from rulesets.core.values import Value
from tabletop.characters.models import Character
from tabletop.web.kit.addresses import url


@dataclass(frozen=True)
class Controls:
    """What a page may offer to do with a character. Without it, blocks are drawn to read only."""

    # The start of the addresses, which an action's key completes.
    ask: str
    act: str
    gm: bool
    # The address of giving, with "_" for the item, or "" outside a party.
    give: str
    # The numbers that can be set by hand, or None for any.
    overridable: tuple[str, ...] | None

    def allows(self, button: Button) -> bool:
        return self.gm or not button.gm

    def may_override(self, value: Value) -> bool:
        return self.gm and (self.overridable is None or value.key in self.overridable)


def controls_for(character: Character) -> Controls | None:
    right, subject = character.right, character.subject
    if not (subject.character.finished and right.edits):
        return None
    ask, act = (url(name, character.public_id, "_").removesuffix("_") for name in ("ask", "act"))
    give = url("give", character.public_id, "_") if character.approved else ""
    return Controls(
        ask, act, right.referee, give, None if right.gm else tuple(subject.game.overridable)
    )
