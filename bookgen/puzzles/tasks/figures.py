"""The figures of an answer, as plain values and as the tiling figures that they are."""

from collections.abc import Iterable, Sequence

from bookgen.geometry import Grid, Region
from bookgen.geometry.region import shifted, shifts_apart
from bookgen.puzzles.tiling import figure as tiling
from bookgen.puzzles.tiling.figure import Answer, Figure, Part, Placement, Record
from bookgen.puzzles.tiling.pieces import PieceSet

Built = list[list[Answer]]
"""By bracket, a tiling for each of its numbers. Each lies in coordinates of its own."""


def recorded(built: Built) -> list[list[Record]]:
    return [[tiling.recorded(each) for each in bracket] for bracket in built]


def restored(record: list[list[Record]]) -> Built:
    return [[tiling.restored(each) for each in bracket] for bracket in record]


def mirrors_count(pieces: PieceSet) -> bool:
    """Whether a mirror image is the same shape: only if a whole figure can be turned over."""
    return all(piece.flip for piece in pieces.pieces)


def cells_of(placements: Iterable[Placement]) -> Region:
    return frozenset().union(*(placement.cells for placement in placements))


def figure_of(pieces: PieceSet, placements: Iterable[Placement]) -> Figure:
    return Figure(pieces, (Part(cells_of(placements)),))


def moved(placements: Iterable[Placement], dx: int, dy: int) -> Answer:
    return tuple(Placement(each.piece, shifted(each.cells, dx, dy)) for each in placements)


def set_apart(grid: Grid, tilings: Sequence[Answer]) -> list[Answer]:
    shifts = shifts_apart(grid, [cells_of(each) for each in tilings])
    return [moved(each, *shift) for each, shift in zip(tilings, shifts, strict=True)]
