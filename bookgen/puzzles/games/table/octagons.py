"""How oct-dominoes meet: the links that score, and the pairs that are symmetric."""

from collections.abc import Collection, Container
from functools import lru_cache

from bookgen.geometry import OCTAGON, Region
from bookgen.geometry.grid import Cell
from bookgen.geometry.region import Form, form, symmetries

STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONAL = ((1, 1), (-1, 1), (-1, -1), (1, -1))


def beside(tile: Collection[Cell]) -> list[Cell]:
    """The places for an octagon across a side from one of the tile's."""
    return [(x + dx, y + dy, 0) for x, y, kind in tile if kind == 0 for dx, dy in STRAIGHT]


def links(tile: Collection[Cell], others: Container[Cell]) -> int:
    """Pairs of an octagon of the tile and another, side by side or bridged by anyone's square."""
    bridges = (
        (x + (dx > 0), y + (dy > 0), 1)
        for x, y, kind in tile
        for dx, dy in DIAGONAL
        if kind == 0 and (x + dx, y + dy, 0) in others
    )
    straight = sum(octagon in others for octagon in beside(tile))
    return straight + sum(square in tile or square in others for square in bridges)


def symmetric_pair(one: Region, other: Region) -> bool:
    """Only the outline matters, not the seam."""
    return _symmetric(form(one | other))


@lru_cache(maxsize=1 << 16)
def _symmetric(pair: Form) -> bool:
    return len(symmetries(OCTAGON, pair)) > 1
