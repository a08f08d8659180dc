"""How far a figure of triangles is from convex."""

from collections.abc import Iterable

from bookgen.geometry import Cell, Region

WORST = 12  # no figure scores more


def hull(cells: Iterable[Cell]) -> Region:
    """The least convex figure that holds the cells: the same strips in all three directions."""
    xs, ys, slants = zip(*((x, y, x + y + kind) for x, y, kind in cells), strict=True)
    low, high = min(slants), max(slants)
    return frozenset(
        (x, y, kind)
        for x in range(min(xs), max(xs) + 1)
        for y in range(min(ys), max(ys) + 1)
        for kind in (0, 1)
        if low <= x + y + kind <= high
    )


def shortfall(cells: Region) -> int:
    return len(hull(cells)) - len(cells)
