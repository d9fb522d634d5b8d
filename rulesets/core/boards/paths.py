"""Finding the way. Costs are in halves of a square."""

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush

from rulesets.core.boards.squares import Square, shortest_walk, squared_span
from rulesets.core.boards.terrain import Terrain

# Each square from the start on, with the cost of getting that far.
Route = list[tuple[Square, int]]


def outward(
    terrain: Terrain, start: Square, barred: Container[Square] = ()
) -> Iterator[tuple[Square, int]]:
    """Every square that can be walked to, with its cost, the nearest first."""
    best, waiting = {start: 0}, [(0, start)]
    while waiting:
        cost, square = heappop(waiting)
        if cost > best[square]:
            continue
        yield square, cost
        for across, down, more in terrain.steps(square):
            to = square[0] + across, square[1] + down
            if cost + more < best.get(to, cost + more + 1) and to not in barred:
                best[to] = cost + more
                heappush(waiting, (cost + more, to))


def route(
    terrain: Terrain,
    start: Square,
    goal: Square,
    barred: Container[Square] = (),
    near_enough: Callable[[Square], bool] | None = None,
) -> Route:
    """A shortest one, or none. With `near_enough`, it heads for the goal until that holds."""
    best, came_from = {start: 0}, dict[Square, Square]()
    waiting = [(0, 0, 0, start)]
    while waiting:
        *_, cost, square = heappop(waiting)
        if cost > best[square]:
            continue
        if near_enough(square) if near_enough else square == goal:
            back = [square]
            while back[-1] != start:
                back.append(came_from[back[-1]])
            return [(each, best[each]) for each in reversed(back)]
        for across, down, more in terrain.steps(square):
            to = square[0] + across, square[1] + down
            if cost + more < best.get(to, cost + more + 1) and to not in barred:
                best[to], came_from[to] = cost + more, square
                estimate = cost + more + shortest_walk(to, goal)
                heappush(waiting, (estimate, squared_span(to, goal), cost + more, to))
    return []
