"""Every convex figure of a given area."""

from collections.abc import Callable, Collection, Iterator
from math import atan2

from bookgen.geometry.grid import Grid, Region, Vertex
from bookgen.geometry.polygon import double_area
from bookgen.geometry.region import at_origin


def convex_regions(
    grid: Grid, areas: Collection[int], spend: Callable[[int], None] = lambda work: None
) -> Iterator[Region]:
    """One of each shape, with its corners on the lattice and its sides along the grid's lines.

    `spend` is told of the corners tried and the cells filled, and may raise to end the listing.
    """
    per_cell, seen = sum(grid.sizes), set()  # the area of the lattice's own unit cell
    for corners in _polygons(grid, 2 * max(areas) // per_cell, spend):
        inside = double_area(corners) * per_cell / 2
        if grid.polygons_are_outlines and inside not in areas:
            continue
        if (key := _congruence(grid, corners)) not in seen:
            seen.add(key)
            spend(len(region := grid.enclosed([corners])))
            if grid.area(region) in areas:
                yield at_origin(region)


def _polygons(grid: Grid, most: int, spend: Callable[[int], None]) -> Iterator[list[Vertex]]:
    """Those whose doubled area is at most `most`. Each turns left through the headings in order."""
    both_ways = [(sign * x, sign * y) for x, y in grid.directions for sign in (1, -1)]
    headings = sorted(both_ways, key=lambda step: atan2(step[1], step[0]))

    def extended(corners: list[Vertex], area: int, first: int) -> Iterator[list[Vertex]]:
        spend(1)
        x, y = corners[-1]
        for index, (dx, dy) in enumerate(headings[first:], first):
            gain = x * dy - y * dx
            if gain == 0 and x * dx + y * dy < 0 and area:
                yield corners  # this heading leads straight home
            if gain > 0 or len(corners) == 1:
                for length in range(1, (most - area) // max(gain, 1) + 1):
                    corner = x + length * dx, y + length * dy
                    yield from extended([*corners, corner], area + length * gain, index + 1)

    return extended([(0, 0)], 0, 0)


def _congruence(grid: Grid, corners: list[Vertex]) -> tuple[Vertex, ...]:
    forms = []
    for a, b, c, d in (motion.matrix for motion in grid.motions):
        moved = sorted((a * x + b * y, c * x + d * y) for x, y in corners)
        forms.append(tuple((x - moved[0][0], y - moved[0][1]) for x, y in moved))
    return min(forms)
