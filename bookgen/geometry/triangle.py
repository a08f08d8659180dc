"""Triangles. Kind 0 points up from its corner (x, y); kind 1 points down, to its right."""

from math import sqrt

from bookgen.geometry.grid import Cell, Coloring, Spot
from bookgen.geometry.sixfold import SixfoldGrid


def _up_or_down(cell: Cell) -> int:
    return 1 - 2 * cell[2]


class TriangleGrid(SixfoldGrid):
    name = "triangle"
    basis = ((1, 0), (1 / 2, sqrt(3) / 2))
    polygons = (((0, 0), (1, 0), (0, 1)), ((1, 0), (1, 1), (0, 1)))
    pitch = sqrt(3) / 2
    suffix = ("iamond", "iamonds")
    colorings = (Coloring("triangles", _up_or_down),)
    slack = 0
    picture_rule = "^ and v must alternate along rows and columns"

    def spot(self, cell: Cell) -> Spot:
        x, y, kind = cell
        return 2 * x + y + kind, y

    def symbol(self, cell: Cell) -> str:
        return "^v"[cell[2]]

    def cell_at(self, spot: Spot) -> Cell | None:
        column, y = spot
        x, kind = divmod(column - y, 2)
        return x, y, kind


TRIANGLE = TriangleGrid()
