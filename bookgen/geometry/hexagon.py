"""Hexagons of side 1, point up. The lattice points are their centers."""

from collections.abc import Sequence
from math import sqrt

from bookgen.errors import InputError
from bookgen.geometry.grid import Cell, Coloring, Region, Spot, Vertex
from bookgen.geometry.polygon import check_edges, edges, points_inside
from bookgen.geometry.sixfold import SixfoldGrid
from bookgen.geometry.square import columns, rows


def _diagonals(cell: Cell) -> int:
    return rows(cell) * columns(cell)


class HexagonGrid(SixfoldGrid):
    name = "hexagon"
    basis = ((sqrt(3), 0), (sqrt(3) / 2, 3 / 2))
    denominator = 3
    polygons = (((1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1)),)
    pitch = 1.5
    polygons_are_outlines = False
    jagged = True
    suffix = ("hex", "hexes")
    colorings = tuple(Coloring("stripes", weight) for weight in (rows, columns, _diagonals))
    slack = 1
    picture_rule = "hexagons stand in every second column, with alternate rows shifted by one"

    def enclosed(self, loops: Sequence[Sequence[Vertex]]) -> Region:
        """A polygon runs through the centers of its outermost cells."""
        check_edges(loops, self.directions)
        centers = set(points_inside(loops, (0, 0), 1))
        for loop in loops:
            for (x0, y0), (x1, y1) in edges(loop):
                steps = max(abs(x1 - x0), abs(y1 - y0), 1)
                dx, dy = (x1 - x0) // steps, (y1 - y0) // steps
                centers.update((x0 + dx * step, y0 + dy * step) for step in range(steps))
        return frozenset((x, y, 0) for x, y in centers)

    def scaled(self, loops: Sequence[Sequence[Vertex]], scale: int) -> Region:
        raise InputError("hexagons do not make a larger hexagon; draw the larger figure instead")

    def spot(self, cell: Cell) -> Spot:
        return 2 * cell[0] + cell[1], cell[1]

    def cell_at(self, spot: Spot) -> Cell | None:
        column, y = spot
        x, between = divmod(column - y, 2)
        return None if between else (x, y, 0)


HEXAGON = HexagonGrid()
