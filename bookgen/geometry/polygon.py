"""Polygons with corners on the lattice, in exact arithmetic."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import TypeVar

from bookgen import limits
from bookgen.errors import InputError

Vertex = tuple[int, int]
Corner = TypeVar("Corner")


def edges(loop: Sequence[Corner]) -> Iterator[tuple[Corner, Corner]]:
    return zip(loop, [*loop[1:], loop[0]], strict=True)


def double_area(loop: Sequence[Vertex]) -> int:
    """Positive if the loop runs counterclockwise."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges(loop))


def check_edges(loops: Sequence[Sequence[Vertex]], directions: Sequence[Vertex]) -> None:
    length = 0
    for loop in loops:
        for (x0, y0), (x1, y1) in edges(loop):
            if all((x1 - x0) * dy != (y1 - y0) * dx for dx, dy in directions):
                raise InputError(
                    f"the side from [{x0}, {y0}] to [{x1}, {y1}] cuts through cells; "
                    "keep to the grid's lines"
                )
            length += max(abs(x1 - x0), abs(y1 - y0))
    # No cell has more than four units of outline, so this is known before any is listed.
    limits.check_cells(length // 4)


def points_inside(loops: Sequence[Sequence[Vertex]], offset: Vertex, step: int) -> list[Vertex]:
    """Each lattice point that lies inside, by the even-odd rule, once moved by offset / step."""
    dx, dy = Fraction(offset[0], step), Fraction(offset[1], step)
    crossings: dict[int, list[int]] = defaultdict(list)
    for loop in loops:
        for (x0, y0), (x1, y1) in edges(loop):
            for y in range(ceil(min(y0, y1) - dy), ceil(max(y0, y1) - dy)):
                crossings[y].append(ceil(x0 + (y + dy - y0) * (x1 - x0) / (y1 - y0) - dx))
    points: list[Vertex] = []
    for y, xs in crossings.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            limits.check_cells(len(points) + right - left)
            points += [(x, y) for x in range(left, right)]
    return points


def convex_hull(points: Sequence[Vertex]) -> list[Vertex]:
    """Counterclockwise, by Andrew's monotone chain."""

    def chain(ordered: Sequence[Vertex]) -> list[Vertex]:
        kept: list[Vertex] = []
        for point in ordered:
            while len(kept) > 1 and double_area([kept[-2], kept[-1], point]) <= 0:
                kept.pop()
            kept.append(point)
        return kept[:-1]

    ordered = sorted(set(points))
    return chain(ordered) + chain(ordered[::-1])
