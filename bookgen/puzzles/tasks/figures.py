"""The figures of an answer, as plain values and as the tiling figures that they are."""

from collections.abc import Iterable, Sequence

from bookgen.geometry import Grid
from bookgen.geometry.region import shifted, shifts_apart
from bookgen.puzzles.tiling import figure as tiling
from bookgen.puzzles.tiling.figure import Answer, Figure, Part, Placement, Record, cells_of
from bookgen.puzzles.tiling.pieces import PieceSet

Built = list[list[Answer]]
"""By bracket, a tiling for each of its numbers. Each lies in coordinates of its own."""


def recorded(built: Built) -> list[list[Record]]:
    return [[tiling.recorded(each) for each in bracket] for bracket in built]


def restored(record: list[list[Record]]) -> Built:
    return [[tiling.restored(each) for each in bracket] for bracket in record]


def figure_of(pieces: PieceSet, placements: Iterable[Placement]) -> Figure:
    return Figure(pieces, (Part(cells_of(placements)),))


def moved(placements: Iterable[Placement], dx: int, dy: int) -> Answer:
    return tuple(Placement(each.piece, shifted(each.cells, dx, dy)) for each in placements)


def set_apart(grid: Grid, tilings: Sequence[Answer]) -> list[Answer]:
    shifts = shifts_apart(grid, [cells_of(each) for each in tilings])
    return [moved(each, *shift) for each, shift in zip(tilings, shifts, strict=True)]
