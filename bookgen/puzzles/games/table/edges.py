"""The unit edges round a region, and the straight sides that they make."""

from collections.abc import Iterable
from functools import lru_cache
from math import gcd

from bookgen.geometry import Grid, Region
from bookgen.geometry.grid import Vertex
from bookgen.geometry.outline import outline
from bookgen.geometry.polygon import edges

Edge = tuple[int, int, int, int]
"""A vertex and the step to the next one along an outline, with the region on its left."""


@lru_cache(maxsize=4096)
def unit_edges(grid: Grid, cells: Region) -> tuple[Edge, ...]:
    """A long side is cut at each lattice point, so a slant across many atoms is still one edge."""
    found = []
    for loop in outline(grid, cells):
        for (x0, y0), (x1, y1) in edges(loop):
            length = max(1, gcd(x1 - x0, y1 - y0) // grid.denominator)
            dx, dy = (x1 - x0) // length, (y1 - y0) // length
            found += [(x0 + i * dx, y0 + i * dy, dx, dy) for i in range(length)]
    return tuple(found)


def facing(edge: Edge) -> Edge:
    """The same edge as the piece on its other side has it."""
    x, y, dx, dy = edge
    return x + dx, y + dy, -dx, -dy


def joined(border: Iterable[Edge], more: Iterable[Edge]) -> set[Edge]:
    """The border of two regions together: edges that face each other vanish."""
    whole = set(border)
    for edge in more:
        if (other := facing(edge)) in whole:
            whole.remove(other)
        else:
            whole.add(edge)
    return whole


def count_sides(border: set[Edge]) -> int:
    """Holes have sides too, and a side ends wherever the figure touches itself at a point."""
    leaving: dict[Vertex, Vertex | None] = {}
    for x, y, dx, dy in border:
        leaving[x, y] = None if (x, y) in leaving else (dx, dy)
    return sum(leaving[x + dx, y + dy] != (dx, dy) for x, y, dx, dy in border)
