"""The rules that table games share, judged from bare cells and apart from the move search."""

from itertools import product

from bookgen.geometry import Grid, Region
from bookgen.geometry.region import components, halo


def touches(grid: Grid, cells: Region, others: Region) -> bool:
    return not halo(grid, cells).isdisjoint(others)


def against_laying(grid: Grid, cells: Region, others: Region) -> str:
    if cells & others:
        return "pieces may not overlap"
    if others and not touches(grid, cells, others):
        return "a piece must touch another along an edge"
    return ""


def against_lifting(grid: Grid, others: Region) -> str:
    if len(components(grid, others)) > 1:
        return "the other pieces must stay joined by edges when one is lifted"
    return ""


def against_digging(grid: Grid, cells: Region, others: Region) -> str:
    xs, ys, _ = zip(*cells | others, strict=True)
    across, up = (range(min(each) - 2, max(each) + 3) for each in (xs, ys))
    table = frozenset(product(across, up, range(len(grid.polygons))))
    outside = max(components(grid, table - cells - others), key=max)
    if not touches(grid, cells, outside):
        return "only a piece with an edge on the outside may be lifted"
    return ""
