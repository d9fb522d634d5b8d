"""Putting fighters on a board. Squares are given by name."""

from rulesets.core.boards.layout import Layout
from rulesets.core.boards.squares import name_of, square_named
from rulesets.core.boards.terrain import Terrain
from rulesets.core.fights import aiming, walking
from tests.rulesets.fighting import arena_of


def on_board(*placed, walls=(), hidden="", sides="abcdefgh", **layout):
    """`placed` is a character and its square, for each. `walls` are in squares."""
    arena = arena_of(*placed[::2], hidden=hidden, sides=sides)
    drawn = Layout(**{"width": 60, "height": 12} | layout)
    for x1, y1, x2, y2 in walls:
        drawn = drawn.with_line(((100 * x1, 100 * y1), (100 * x2, 100 * y2)), "wall")
    arena.terrain = Terrain(drawn)
    for fighter, name in zip(arena.fight.fighters, placed[1::2], strict=True):
        fighter.at = square_named(name)
    return arena


def walk(arena, to, by="a"):
    return walking.walk(arena, arena[by], square_named(to))


def where(arena, key="a"):
    return name_of(arena[key].square)


def farthest(arena, by="a"):
    """In metres: beside the action, and at all."""
    ways = walking.ways(arena, arena[by]).values()
    beside = (each.metres for each in ways if not each.run)
    return max(beside, default=0), max((each.metres for each in ways), default=0)


def caught(arena, centre, weapon, **answers):
    reach = aiming.reach_of(arena["a"], weapon, answers)
    return "".join(e.id for e in aiming.caught(arena, arena["a"], square_named(centre), reach))
