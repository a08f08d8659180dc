"""What a record asks, as plain values."""

from dataclasses import dataclass
from enum import StrEnum

from bookgen.geometry import Grid, Region
from bookgen.puzzles.tiling.figure import Answer, Figure, Part
from bookgen.puzzles.tiling.pieces import PieceSet

Levels = tuple[Answer, ...]
"""From the bottom up. Only a stack has more than one."""


class Goal(StrEnum):
    FENCE = "fence"
    SYMMETRIC_FENCE = "symmetric fence"
    TWIN_FENCES = "twin fences"
    FENCED_FENCE = "fenced fence"
    WINDING_HOLE = "winding hole"
    HOLES = "holes"
    TOWER = "tower"
    STACK = "stack"
    SIMILAR_HOLE = "similar hole"


@dataclass(frozen=True)
class Terms:
    goal: Goal
    pieces: PieceSet
    copies: int = 1  # of twin fences
    along: bool = True  # a tower's axis is parallel to sides of the cells
    hole: Region = frozenset()  # the similar hole

    @property
    def grid(self) -> Grid:
        return self.pieces.grid

    def figure(self, cells: Region) -> Figure:
        """The cells as a tiling figure, to be filled, drawn or written down."""
        return Figure(self.pieces, (Part(cells),))
