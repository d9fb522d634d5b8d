"""The quick geometry, against slow ways that follow the rules word for word."""

from fractions import Fraction
from itertools import count, pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.core.boards import paths
from rulesets.core.boards.layout import MAX_LINES, MAX_SIDE, Layout
from rulesets.core.boards.lines import key_of, meet, segment_of, squared_gap
from rulesets.core.boards.ready_made import READY_MADE
from rulesets.core.boards.squares import (
    distance,
    halves_within,
    metres_walked,
    name_of,
    square_named,
)
from rulesets.core.boards.terrain import Terrain
from rulesets.core.errors import Refusal

SIDE = 6
SQUARES = list(product(range(SIDE), repeat=2))
squares = st.sampled_from(SQUARES)
# Mostly corners and centres, where lines touch without crossing.
coordinates = st.one_of(st.integers(-1, 2 * SIDE + 1).map(lambda n: 50 * n), st.integers(-90, 690))
points = st.tuples(coordinates, coordinates)
segments = st.tuples(points, points)
layouts = st.dictionaries(
    segments.map(key_of), st.sampled_from(["wall", "door", "open"]), max_size=5
).map(lambda lines: Layout(width=SIDE, height=SIDE, lines=lines))


def on(point, segment):
    (x, y), ((x1, y1), (x2, y2)) = point, segment
    between = min(x1, x2) <= x <= max(x1, x2) and min(y1, y2) <= y <= max(y1, y2)
    return between and (x - x1) * (y2 - y1) == (y - y1) * (x2 - x1)


def share_a_point(one, other):
    """Solves for where the two lines cross."""
    ((x1, y1), (x2, y2)), ((x3, y3), (x4, y4)) = one, other
    slant = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3)
    if not slant:
        return any(on(end, other) for end in one) or any(on(end, one) for end in other)
    along = Fraction((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3), slant)
    crossing = x1 + along * (x2 - x1), y1 + along * (y2 - y1)
    return on(crossing, one) and on(crossing, other)


def slowly_clear(layout, one, other):
    line = tuple((100 * x + 50, 100 * y + 50) for x, y in (one, other))
    shut = (segment_of(key) for key, kind in layout.lines.items() if kind != "open")
    return one == other or not any(share_a_point(line, each) for each in shut)


def slow_costs(layout, start, barred):
    """In squares, by improving every step until none helps."""
    steps = [
        (a, b, Fraction(3, 2) if a[0] != b[0] and a[1] != b[1] else 1)
        for a, b in product(SQUARES, repeat=2)
        if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1
        and b not in barred
        and slowly_clear(layout, a, b)
    ]
    costs, before = {start: 0}, None
    while costs != before:
        before = dict(costs)
        for a, b, cost in steps:
            if a in costs and costs[a] + cost < costs.get(b, 999):
                costs[b] = costs[a] + cost
    return costs


@pytest.mark.parametrize(
    ("across", "up", "centimetres", "metres"),
    [
        *((1, 1, 100, 1), (2, 1, 100, 2), (2, 2, 100, 3), (3, 4, 100, 5), (0, 0, 100, 1)),
        *((1, 0, 150, 1), (3, 0, 150, 4), (1, 0, 151, 2), (1, 0, 10, 1), (3, 4, 50, 2)),
    ],
)
def test_the_rules_own_distances_and_halves_down(across, up, centimetres, metres):
    assert distance((0, 0), (across, up), centimetres) == metres


@given(st.integers(0, 199), st.integers(0, 199), st.integers(10, 300))
def test_distance_is_the_nearest_metre(across, up, centimetres):
    exact = Fraction(centimetres, 100) ** 2 * (across**2 + up**2)
    nearest = next(m for m in count(1) if exact <= (m + Fraction(1, 2)) ** 2)
    assert distance((across, 0), (0, up), centimetres) == nearest


def test_three_diagonal_steps_are_four_metres():
    route = paths.route(Terrain(Layout(width=9, height=9)), (0, 0), (3, 3))
    assert metres_walked(route[-1][1], 100) == 4


@given(st.integers(0, 60), st.integers(10, 500))
def test_the_longest_walk_within_an_allowance(metres, centimetres):
    most = halves_within(metres, centimetres)
    assert metres_walked(most, centimetres) <= metres < metres_walked(most + 1, centimetres)


@given(st.lists(segments, min_size=8, max_size=8))
def test_lines_meet_if_they_share_a_point(some):
    for one, other in product(some, repeat=2):
        assert meet(one, other) == share_a_point(one, other)


@given(layouts, squares)
def test_the_index_of_walls_misses_none(layout, start):
    terrain = Terrain(layout)
    for each in SQUARES:
        assert terrain.clear(start, each) == terrain.clear(each, start)
        assert terrain.clear(start, each) == slowly_clear(layout, start, each)


@given(layouts, squares, st.sets(squares, max_size=6))
def test_every_way_is_a_shortest_one(layout, start, barred):
    terrain, costs = Terrain(layout), slow_costs(layout, start, barred)
    assert dict(paths.outward(terrain, start, barred)) == {k: 2 * v for k, v in costs.items()}
    for goal in SQUARES:
        route = paths.route(terrain, start, goal, barred)
        assert route[-1:] == ([(goal, 2 * costs[goal])] if goal in costs else [])
        assert all(slowly_clear(layout, a[0], b[0]) for a, b in pairwise(route))


@given(layouts, squares, st.integers(0, 6), st.sampled_from([50, 100, 150]))
def test_a_blast_is_every_square_in_its_radius_and_in_the_clear(layout, centre, radius, size):
    near = [e for e in SQUARES if e == centre or distance(centre, e, size) <= radius]
    caught = [each for each in near if slowly_clear(layout, centre, each)]
    assert Terrain(layout.changed(centimetres=size)).blast(centre, radius) == caught


def test_the_end_of_a_wall_stops_a_diagonal_step():
    terrain = Terrain(Layout(width=3, height=3).with_line(((100, 0), (100, 100)), "wall"))
    assert not terrain.clear((0, 0), (1, 1))
    assert paths.route(terrain, (0, 0), (1, 0))[-1][1] == 6


@given(st.tuples(st.integers(0, MAX_SIDE - 1), st.integers(0, MAX_SIDE - 1)))
def test_a_square_is_found_by_its_name(square):
    assert square_named(name_of(square)) == square_named(f" {name_of(square).lower()}") == square


def test_names_run_as_on_a_spreadsheet():
    assert [name_of((x, 3)) for x in (0, 25, 26, 52)] == ["A4", "Z4", "AA4", "BA4"]
    for bad in ("", "4", "A0", "ABC1", "A1000", "Ä1"):
        with pytest.raises(Refusal, match="not a square"):
            square_named(bad)
    with pytest.raises(Refusal, match="from A1 to C2"):
        Layout(width=3, height=2).square("A3")


def test_a_door_is_cut_into_a_wall_and_the_eraser_takes_the_nearest():
    wall = Layout(width=5, height=5).with_line(((0, 100), (500, 100)), "wall")
    doored = wall.with_line(((300, 100), (200, 100)), "door").with_cover((2, 1), 2)
    left, right = {"0 100 200 100": "wall"}, {"300 100 500 100": "wall"}
    assert doored.lines == left | {"200 100 300 100": "door"} | right
    assert doored.erased_at((250, 120)).lines == left | right
    assert doored.erased_at((250, 150)) == doored.changed(cover={})
    with pytest.raises(Refusal, match="nothing there"):
        doored.erased_at((450, 450))


def test_too_many_walls_are_refused():
    lines = {f"{n} 0 {n} 1": "wall" for n in range(MAX_LINES + 1)}
    with pytest.raises(Refusal, match="at most 20,000 walls"):
        Layout.checked(width=9, height=9, lines=lines)


@pytest.mark.parametrize("key", READY_MADE)
def test_on_a_ready_made_board_every_side_can_get_at_every_other(key):
    layout = READY_MADE[key][1]()
    reached = dict(paths.outward(Terrain(layout), layout.starts[0]))
    assert len(layout.starts) == 4
    assert set(layout.starts) <= reached.keys()


@given(layouts)
def test_the_index_of_doors_misses_none(layout):
    terrain = Terrain(layout)
    for x, y in SQUARES:
        centre, doors = (100 * x + 50, 100 * y + 50), terrain.doors.items()
        near = [key for key, each in doors if squared_gap(centre, each) <= 100**2]
        assert terrain.doors_at((x, y)) == near
