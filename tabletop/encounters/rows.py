"""Each fighter of a fight, with only what one member may know of it."""

from typing import NamedTuple

from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.state import ASK
from rulesets.core.sheet import Button, Pool, Track
from rulesets.core.subject import Subject
from tabletop.characters.models import Character
from tabletop.encounters.viewpoint import Viewpoint


class Row(NamedTuple):
    """A fighter, as one member sees it."""

    id: str
    me: Combatant
    name: str
    character: Character | None
    initiative: int | None
    gauges: list[Pool | Track]
    remarks: list[str]
    condition: str
    fighting: bool
    mine: bool
    defense: str
    offers: list[Button]


def _row(viewpoint: Viewpoint, me: Combatant) -> Row:
    combat, known, mine = viewpoint.arena.combat, viewpoint.knows(me.id), viewpoint.controls(me.id)
    subject = Subject(me.game, me.rules, me.character)
    ways = {ASK: "Asks each time"} | combat.defenses(me, None) if mine else {}
    offers = combat.offers(me) if mine else []
    return Row(
        id=me.id,
        me=me,
        name=me.character.title,
        character=viewpoint.characters.get(me.id),
        # It can be a bare stat. Where equal scores act together, everyone needs to know them.
        initiative=me.fighter.initiative if known or combat.simultaneous else None,
        gauges=me.gauges if known else [],
        remarks=[*combat.remarks(me), *(subject.afflictions if known else [])],
        condition=me.fighter.out or me.condition,
        fighting=me.fighting,
        mine=mine,
        defense=ways.get(me.fighter.preference, "The usual way"),
        offers=[each for each in offers if viewpoint.member.gm or not each.gm],
    )


def rows(viewpoint: Viewpoint) -> list[Row]:
    return [_row(viewpoint, each) for each in viewpoint.visible]
