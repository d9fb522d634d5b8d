"""Who stands where. On a board, every fighter has a square."""

from collections.abc import Collection, Container, Iterable

from rulesets.core.boards.paths import outward
from rulesets.core.boards.squares import Square
from rulesets.core.boards.terrain import Terrain
from rulesets.core.fights.combat import Combatant

# Unless the board says where, sides gather at most so many squares from its middle.
FROM_THE_MIDDLE = 5


def carrier(me: Combatant) -> Combatant:
    """Whose legs move it: its mount, or its own."""
    chain = [me]
    while (mount := chain[-1].mount) and mount not in chain and mount.fighting:
        chain.append(mount)
    return chain[-1]


def together(everyone: Iterable[Combatant], me: Combatant) -> list[Combatant]:
    """It, with its mount and that mount's riders."""
    under = carrier(me)
    return [each for each in everyone if each in (me, under) or carrier(each) is under]


def move_to(everyone: Iterable[Combatant], me: Combatant, square: Square) -> None:
    for each in together(everyone, me):
        each.fighter.at = square
    if me.mount and not me.mount.fighting:
        me.fighter.mount, me.mount = "", None


def standing(everyone: Iterable[Combatant]) -> dict[Square, Combatant]:
    return {each.square: each for each in everyone if each.fighting}


def _free_near(terrain: Terrain, square: Square, taken: Container[Square]) -> Square:
    """The square itself, if there is no room anywhere that can be walked to."""
    return next((each for each, _ in outward(terrain, square) if each not in taken), square)


def _place(terrain: Terrain, everyone: Collection[Combatant], me: Combatant, near: Square) -> None:
    """One in sight goes where it would if nobody were hidden, and a hidden one there gives way."""
    others = [each for each in everyone if each is not me and each.fighter.at]
    known = {each.square for each in others if me.hidden or not each.hidden}
    me.fighter.at = _free_near(terrain, near, known)
    for each in others:
        if each.square == me.square and each.hidden > me.hidden:
            _place(terrain, everyone, each, me.square)


def step_aside(terrain: Terrain, everyone: Collection[Combatant], me: Combatant) -> None:
    _place(terrain, everyone, me, me.square)


def _start(terrain: Terrain, place: int) -> Square:
    layout = terrain.layout
    x, y = layout.width // 2, layout.height // 2
    across, down = (min(FROM_THE_MIDDLE, side // 4) for side in (layout.width, layout.height))
    usual = [(x - across - 1, y), (x + across, y), (x, y - down - 1), (x, y + down)]
    starts = [each for each in layout.starts if layout.holds(each)] or usual
    return starts[place % len(starts)]


def settle(terrain: Terrain | None, everyone: Collection[Combatant]) -> None:
    """Gives a square to whoever has none: by its summoner, or its side, or where sides gather."""
    for each in everyone:
        if each.fighter.at and not (terrain and terrain.layout.holds(each.fighter.at)):
            each.fighter.at = None
            each.fighter.moved *= bool(terrain)
    if terrain is None:
        return
    if not all(each.fighter.at for each in everyone):
        # The hidden come last, so that they leave no gap among those in sight.
        in_order = sorted(everyone, key=lambda each: each.hidden)
        sides = list(dict.fromkeys(each.fighter.side for each in in_order))
        for me in (each for each in in_order if not each.fighter.at):
            company = [
                *(each for each in in_order if each.id == me.fighter.summoner),
                *(
                    e
                    for e in in_order
                    if e.fighter.side == me.fighter.side and e.hidden <= me.hidden
                ),
            ]
            start = _start(terrain, sides.index(me.fighter.side))
            beside = next((each.fighter.at for each in company if each.fighter.at), start)
            _place(terrain, everyone, me, beside)
    for rider in (each for each in everyone if each.mount):
        rider.fighter.at = carrier(rider).fighter.at
