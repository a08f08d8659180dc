"""The figure's cells, numbered in the order in which to fill them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from bookgen.geometry import Cell, Grid, Region
from bookgen.geometry.region import components
from bookgen.puzzles.tiling.figure import Figure
from bookgen.search.cover import Flags, Ints


@cache
def _motion_arrays(grid: Grid) -> tuple[Ints, Ints]:
    matrices = np.array([motion.matrix for motion in grid.motions]).reshape(-1, 2, 2)
    return matrices.transpose(0, 2, 1), np.array([motion.images for motion in grid.motions])


@dataclass(frozen=True)
class Area:
    """A connected stretch of a part. No piece reaches from one area to another."""

    part: int
    first: int  # the number of its first cell
    cells: Ints  # x, y and kind, in the order of their numbers
    keys: Ints  # by motion and cell: its image as one number, once moved to the origin

    @classmethod
    def of(cls, grid: Grid, part: int, first: int, region: Region) -> Area:
        cells = np.array(sorted(region))
        matrices, images = _motion_arrays(grid)
        moved = images[:, cells[:, 2]]
        moved[:, :, :2] += cells[:, :2] @ matrices
        moved[:, :, :2] -= moved[:, :, :2].min(axis=1, keepdims=True)
        keys = moved @ np.array([1 << 40, 1 << 16, 1])
        # Filling goes strip by strip. Short strips keep the front between full and empty narrow.
        strips = moved[:, :, 0] + np.arange(len(moved))[:, None] * (len(cells) * 2 + 2)
        lengths = np.bincount(strips.ravel(), minlength=len(moved) * (len(cells) * 2 + 2))
        order = keys[(lengths.reshape(len(moved), -1) ** 2).sum(axis=1).argmin()].argsort()
        return cls(part, first, cells[order], keys[:, order])


class Board:
    """Small areas come first: they are the choosiest about pieces."""

    def __init__(self, figure: Figure) -> None:
        self.grid = grid = figure.grid
        regions = [
            (index, region)
            for index, part in enumerate(figure.parts)
            for region in components(grid, part.cells, by_point=True)
        ]
        self.areas: list[Area] = []
        self.size = 0
        for index, region in sorted(regions, key=lambda each: len(each[1])):
            self.areas.append(Area.of(grid, index, self.size, region))
            self.size += len(region)
        self.cells: list[Cell] = [
            (x, y, kind) for area in self.areas for x, y, kind in area.cells.tolist()
        ]
        lengths = [len(area.cells) for area in self.areas]
        self.stage = np.repeat(np.arange(len(lengths)), lengths)
        self.part = np.repeat([area.part for area in self.areas], lengths)

    @cached_property
    def number(self) -> dict[Cell, int]:
        return {cell: number for number, cell in enumerate(self.cells)}

    def flags(self, cells: Region) -> Flags:
        flags = np.zeros(self.size, bool)
        flags[[self.number[cell] for cell in cells]] = True
        return flags

    def neighbors(self, by_point: bool = False) -> Ints:
        """By cell, -1 for one outside. A last row of -1 serves the padding of other tables."""
        return padded(
            [
                [self.number.get(other, -1) for other in self.grid.neighbors(cell, by_point)]
                for cell in self.cells
            ]
        )

    def junctions(self) -> Ints:
        """By cell, the numbers of those of its corners where four or more cells meet."""
        meeting: dict[tuple[int, int], int] = {}
        for cell in self.cells:
            for corner in self.grid.corners(cell):
                meeting[corner] = meeting.get(corner, 0) + 1
        busy = {c: n for n, c in enumerate(c for c, count in meeting.items() if count >= 4)}
        return padded([[busy.get(c, -1) for c in self.grid.corners(cell)] for cell in self.cells])


def padded(rows: list[list[int]]) -> Ints:
    table = np.full((len(rows) + 1, max(map(len, rows))), -1, np.int32)
    for index, row in enumerate(rows):
        table[index, : len(row)] = row
    return table
