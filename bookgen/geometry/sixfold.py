"""The lattice that triangles and hexagons share, and the shapes that have names on it."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from bookgen.errors import InputError
from bookgen.geometry.grid import Grid, Region

CLOCKWISE = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))  # from east


class SixfoldGrid(Grid):
    turn = (0, -1, 1, 1)
    mirror = (-1, -1, 0, 1)
    order = 6
    directions = CLOCKWISE[:3]
    slack: ClassVar[int]  # by how much a side's count of cells exceeds its lattice steps

    def named_shapes(self) -> Mapping[str, Callable[[Sequence[int]], Region]]:
        return {
            "parallelogram": self._parallelogram,
            "rhombus": lambda sides: self._parallelogram([*sides] * (2 if len(sides) == 1 else 1)),
            "triangle": self._triangle,
            "trapezoid": self._trapezoid,
            "hexagon": self._hexagon,
            "star": self._star,
        }

    def _walk(self, headings: Sequence[int], sides: Sequence[int], remedy: str = "") -> Region:
        x, y, corners = 0, 0, []
        for heading, side in zip(headings, sides, strict=True):
            dx, dy = CLOCKWISE[heading % 6]
            x, y = x + dx * (side - self.slack), y + dy * (side - self.slack)
            corners.append((x, y))
        if (x, y) != (0, 0):
            raise InputError(f"sides of {', '.join(map(str, sides))} do not close; {remedy}")
        return self.enclosed([corners])

    def _parallelogram(self, sides: Sequence[int]) -> Region:
        if len(sides) != 2:
            raise InputError("a parallelogram takes rows and columns; write 'parallelogram 4x9'")
        return self._walk((5, 0, 2, 3), [*sides] * 2)

    def _triangle(self, sides: Sequence[int]) -> Region:
        if len(sides) != 1:
            raise InputError("a triangle takes one side; write 'triangle 6'")
        return self._walk((5, 1, 3), [*sides] * 3)

    def _trapezoid(self, sides: Sequence[int]) -> Region:
        if len(sides) != 4:
            raise InputError("a trapezoid takes leg, top, leg and base; write 'trapezoid 5,5,5,10'")
        leg, top = sides[:2]
        return self._walk((5, 0, 1, 3), sides, f"try {leg},{top},{leg},{leg + top - self.slack}")

    def _hexagon(self, sides: Sequence[int]) -> Region:
        if len(sides) not in (1, 2, 3, 6):
            raise InputError("a hexagon takes one, two, three or six sides; write 'hexagon 2,3'")
        remedy = "any two neighboring sides must add up to the two opposite them"
        return self._walk(range(6), [*sides] * (6 // len(sides)), remedy)

    def _star(self, sides: Sequence[int]) -> Region:
        if len(sides) != 1:
            raise InputError("a star takes one side; write 'star 2'")
        return self._walk([ray + bend for ray in range(6) for bend in (0, 2)], [*sides] * 12)
