"""Each fighter of a fight, with only what one member may know of it."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesets.core.fights import tending
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.state import ASK
from rulesets.core.sheet import Button, Pool, Track
from tabletop.characters.models import Character
from tabletop.encounters import boards
from tabletop.encounters.emblems import colours, emblems
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.formats.boards.drawing import Piece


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
    # For a GM: what can be done to it, and ending each of its conditions.
    tending: list[Button]
    endings: list[Button]
    emblem: str
    # Of its side.
    colour: int
    # In percent, as far as the member may know.
    vigour: int


def _row(viewpoint: Viewpoint, me: Combatant, emblem: str, colour: int) -> Row:
    combat, known, mine = viewpoint.arena.combat, viewpoint.knows(me.id), viewpoint.controls(me.id)
    tends = viewpoint.member.gm and viewpoint.may_act(me.id)
    endings = tending.endings(me)
    afflictions = [each.label for each in endings] + me.game.afflictions(me.rules, me.character)
    ways = {ASK: "Asks each time"} | combat.defenses(me, None) if mine else {}
    offers = viewpoint.arena.offers(me) if mine else []
    return Row(
        id=me.id,
        me=me,
        name=me.character.title,
        character=viewpoint.characters.get(me.id),
        # It can be a bare stat. Where equal scores act together, everyone needs to know them.
        initiative=me.fighter.initiative if known or combat.simultaneous else None,
        gauges=me.gauges if known else [],
        remarks=[*combat.remarks(me), *(afflictions if known else [])],
        condition=me.fighter.out or me.condition,
        fighting=me.fighting,
        mine=mine,
        defense=ways.get(me.fighter.preference, "The usual way"),
        offers=[each for each in offers if viewpoint.member.gm or not each.gm],
        tending=tending.offers(me) if tends else [],
        endings=endings if tends else [],
        emblem=emblem,
        colour=colour,
        vigour=me.vigour if known else me.apparent_vigour,
    )


def rows(viewpoint: Viewpoint) -> list[Row]:
    visible = viewpoint.visible
    # As they joined, so that neither changes with the order of a round.
    everyone = viewpoint.arena.everyone.values()
    seen = sorted(filter(set(visible).__contains__, everyone), key=lambda each: each.hidden)
    emblem = dict(zip(seen, emblems([each.character.title for each in seen]), strict=True))
    colour = colours([each.fighter.side for each in seen])
    return [_row(viewpoint, each, emblem[each], colour[each.fighter.side]) for each in visible]


def attack_choices(viewpoint: Viewpoint, row: Row) -> tuple[dict[str, str], dict[str, str]]:
    """What it can attack with, and the answers of its last attack that still hold."""
    weapons, last = viewpoint.arena.combat.weapons(row.me), dict(row.me.fighter.last_attack)
    if not any(each.id == last.get("target") and each.fighting for each in viewpoint.visible):
        last.pop("target", None)
    return weapons, last if last.get("weapon") in weapons else {}


def pieces_of(seen: Sequence[Row]) -> list[Piece]:
    return [
        Piece(
            *(row.id, row.name, row.emblem, row.colour, row.me.square, row.fighting),
            rides=boards.rides(row.me),
            hidden=row.me.hidden,
            vigour=row.vigour,
        )
        for row in seen
    ]
