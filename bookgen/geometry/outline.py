"""The exact outline of a region, and the grid lines inside it."""

from collections import defaultdict
from functools import lru_cache
from math import dist, gcd

from bookgen.geometry.grid import Cell, Grid, Point, Region, Vertex
from bookgen.geometry.polygon import double_area, edges
from bookgen.geometry.region import at_origin, centroid, origin

Loop = tuple[Vertex, ...]


def outline(grid: Grid, cells: Region) -> list[Loop]:
    """Loops of corners with the region on their left, largest first; holes run clockwise.

    Cells that meet only at a point are not joined there, so no loop crosses itself.
    """
    x, y = (value * grid.denominator for value in origin(cells))
    return [tuple((x + dx, y + dy) for dx, dy in loop) for loop in _traced(grid, at_origin(cells))]


@lru_cache(maxsize=4096)
def _traced(grid: Grid, cells: Region) -> list[Loop]:
    def following(cell: Cell, side: int) -> tuple[Cell, int]:
        """The next side of the border: swing round this one's end, through the region."""
        while True:
            neighbors = grid.neighbors(cell)
            side = (side + 1) % len(neighbors)
            if neighbors[side] not in cells:
                return cell, side
            pivot = grid.corners(cell)[side]
            cell = neighbors[side]
            side = grid.corners(cell).index(pivot) - 1

    border = {
        (cell, side)
        for cell in cells
        for side, neighbor in enumerate(grid.neighbors(cell))
        if neighbor not in cells
    }
    loops = []
    for here in sorted(border):
        points = []
        while here in border:
            border.remove(here)
            points.append(grid.corners(here[0])[here[1]])
            here = following(*here)
        if points:
            loops.append(_corners_only(points))
    return sorted(loops, key=double_area, reverse=True)


def _corners_only(points: list[Vertex]) -> Loop:
    triples = zip([points[-1], *points], points, [*points[1:], points[0]], strict=False)
    corners = [triple[1] for triple in triples if double_area(triple)]
    first = corners.index(min(corners))
    return (*corners[first:], *corners[:first])


def inner_lines(grid: Grid, cells: Region) -> list[tuple[Vertex, Vertex]]:
    """The sides between two cells of the region, each once, joined into straight runs."""
    runs: dict[Vertex, dict[Vertex, Vertex]] = defaultdict(dict)
    for cell in sorted(cells):
        for (start, end), neighbor in zip(grid.sides(cell), grid.neighbors(cell), strict=True):
            if start < end and neighbor in cells:
                dx, dy = end[0] - start[0], end[1] - start[1]
                runs[dx // gcd(dx, dy), dy // gcd(dx, dy)][start] = end
    lines = []
    for ends in runs.values():
        for start in sorted(ends.keys() - ends.values()):
            end = ends[start]
            while end in ends:
                end = ends[end]
            lines.append((start, end))
    return lines


def roomiest_point(grid: Grid, cells: Region) -> tuple[Point, float]:
    """A point well inside the region, and its distance from the outline."""
    (x, y), room = _roomiest(grid, at_origin(cells))
    dx, dy = (value * grid.denominator for value in origin(cells))
    (ax, ay), (bx, by) = grid.position((dx, dy)), grid.position((0, 0))
    return (x + ax - bx, y + ay - by), room


@lru_cache(maxsize=4096)
def _roomiest(grid: Grid, cells: Region) -> tuple[Point, float]:
    walls = [
        (grid.position(start), grid.position(end))
        for loop in outline(grid, cells)
        for start, end in edges(loop)
    ]
    candidates = {grid.center(cell) for cell in cells}
    for (x0, y0), (x1, y1) in {side for cell in cells for side in grid.sides(cell)}:
        candidates |= {grid.position((x0, y0)), grid.position(((x0 + x1) / 2, (y0 + y1) / 2))}
    middle = centroid(grid, cells)
    rooms = {point: min(_distance(point, *wall) for wall in walls) for point in sorted(candidates)}
    best = min(rooms, key=lambda point: (-round(rooms[point], 3), round(dist(point, middle), 3)))
    return best, rooms[best]


def _distance(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    along = min(1, max(0, along))
    return dist(point, (start[0] + along * dx, start[1] + along * dy))
