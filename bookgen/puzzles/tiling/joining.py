"""Several sets as one, on a grid that serves them all."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from bookgen import limits
from bookgen.errors import InputError
from bookgen.geometry import SQUARE, Grid
from bookgen.geometry.cut import CutSquareGrid, grid_for
from bookgen.puzzles.tiling.drawn import polygons_of
from bookgen.puzzles.tiling.pieces import Piece, PieceSet


def joined(sets: Sequence[PieceSet]) -> PieceSet:
    grids = list(dict.fromkeys(each.grid for each in sets))
    if len(grids) > 1 and all(map(is_square, grids)):
        grids = [grid_for(step for grid in grids for step in grid.directions)]
        sets = [_recut(each, grids[0]) for each in sets]
    if len(grids) > 1:
        raise InputError(
            f"pieces of the {grids[0].name} and {grids[1].name} grids cannot share a figure; "
            "keep to one grid"
        )
    counts: dict[Piece, int] = {}
    for piece in (piece for each in sets for piece in each.pieces):
        key = replace(piece, count=1)
        counts[key] = counts.get(key, 0) + piece.count
    limits.check_pieces(sum(counts.values()))
    pieces = tuple(replace(piece, count=count) for piece, count in counts.items())
    return PieceSet(grids[0], pieces, sets[0].name if len(sets) == 1 else "")


def is_square(grid: Grid) -> bool:
    return grid == SQUARE or isinstance(grid, CutSquareGrid)


def _recut(pieces: PieceSet, grid: Grid) -> PieceSet:
    """The same polygons on a finer grid."""
    loops = (
        [[(x, y) for x, y in loop] for loop in polygons_of(pieces.grid, p.cells)]
        for p in pieces.pieces
    )
    recut = (
        replace(p, cells=grid.enclosed(each)) for p, each in zip(pieces.pieces, loops, strict=True)
    )
    return replace(pieces, grid=grid, pieces=tuple(recut))
