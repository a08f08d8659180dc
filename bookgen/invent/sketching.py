"""Symmetric regions of the right area: sampled by an annealing walk, or all of them if few."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, dist, pi, sin, sqrt
from random import Random

import numpy as np

from bookgen.geometry import Grid, Region
from bookgen.geometry.groups import PointGroup
from bookgen.invent.canvas import Canvas, canvas_of
from bookgen.search.cover import Flags, Ints
from bookgen.search.regions import Growth, Prices, list_all

REACH = 2.2  # of a canvas, in radii of a disc with the figure's area
STEPS = 50  # of a walk, for each stroke that one sector of the figure takes
FORBIDDEN = 50.0
MOST_NODES, MOST_LISTED = 4 * 10**7, 150_000


def plane_area(grid: Grid, area: float) -> float:
    (ax, ay), (bx, by) = grid.basis
    return abs(ax * by - ay * bx) * area / sum(grid.sizes)


def stroke_area(grid: Grid) -> int:
    return max(map(grid.area, grid.strokes))


def sampled(grid: Grid, group: PointGroup, area: int, holed: bool, dice: Random) -> Region | None:
    """A region with a clean outline, in a style that is drawn afresh each time."""
    radius = sqrt(plane_area(grid, area) / pi)
    canvas = canvas_of(grid, group, ceil(REACH * radius + 2 * grid.pitch))
    holes = _holes(canvas, radius, dice) if holed else canvas.flags([])
    order = len(group.members)
    steps = max(200, STEPS * area // (order * stroke_area(grid)))
    heats = np.geomspace(0.9, 0.3, steps) * order
    prices = style(grid, order, dice)._replace(cells=holes * FORBIDDEN)
    return canvas.walked(
        _seed(canvas, area, holes, dice), prices, area, heats, dice.getrandbits(63)
    )


def style(grid: Grid, order: int, dice: Random) -> Prices:
    """Long sides and few corners. A longer outline is rewarded, or all would be discs."""
    plain = order <= 2
    corner = dice.uniform(0.7, 1.5) if plain else dice.uniform(0.3, 0.9)
    length = dice.uniform(-0.6, -0.1) if plain else dice.uniform(-0.35, 0)
    stair = 0.0
    if grid.jagged:
        stair = dice.choice((0.0, 0.9, 1.0, 1.1)) if grid.order == 4 else 1.0
        length = dice.uniform(-0.2, 0.3) if stair else length
    thin = dice.uniform(0.3, 0.8) if plain else dice.uniform(0.1, 0.5)
    miss = 0.12 / stroke_area(grid) ** 2
    return Prices(length, corner, stair, 0.3, thin, 4.0, miss, np.zeros(0))


def _holes(canvas: Canvas, radius: float, dice: Random) -> Flags:
    """One or two small openings with their images, well inside where the figure will be."""
    holes, patch = canvas.flags([]), canvas.patch
    for _ in range(dice.choice((1, 1, 2))):
        reach = dice.choice((0.3, 0.8)) * radius
        cell = dice.randrange(max(1, int((np.hypot(*canvas.offsets.T) <= reach).sum())))
        for _ in range(dice.choice((1, 1, 2, 3, 5))):
            if cell < len(canvas.cells) and (stamp := patch.stamps_at[cell, 0]) >= 0:
                holes[canvas.stamp(stamp)] = True
                cell = dice.choice(patch.neighbors[cell])
    return holes


def _seed(canvas: Canvas, area: int, holes: Flags, dice: Random) -> Flags:
    """An oval or a star round the holes."""
    patch, rotations = canvas.patch, canvas.group.symmetry.rotations
    x, y = canvas.offsets.T
    lobes = dice.choice((2, 2, 3, 4)) if rotations == 1 else rotations * dice.choice((1, 1, 2))
    bulge = 1 + dice.uniform(0, 0.45) * np.cos(lobes * np.arctan2(y, x) + dice.uniform(0, 2 * pi))
    distances = np.append(np.round(np.hypot(x, y) / bulge, 6), 0)
    ranks = distances[patch.stamps].sum(axis=1) / (patch.stamps >= 0).sum(axis=1)
    # Each cell joins with the first stamp that holds it.
    joins = np.append(ranks, np.inf)[patch.stamps_at].min(axis=1)
    joins[holes] = np.inf
    order = np.argsort(joins, kind="stable")
    last = order[min(np.searchsorted(np.cumsum(patch.sizes[order]), area), len(order) - 1)]
    inside: Flags = (joins <= joins[last]) & np.isfinite(joins)
    return inside


class Listing:
    """Every connected region with a symmetry, those with the fewest corners first."""

    def __init__(self, grid: Grid, group: PointGroup, radius: int, rows: Ints) -> None:
        self._canvas, self._rows = (grid, group, radius), rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, part: slice) -> Listing:
        return Listing(*self._canvas, self._rows[part])

    def regions(self) -> list[Region]:
        canvas = canvas_of(*self._canvas)
        stamps = (canvas.patch.stamps[row[row >= 0]].ravel().tolist() for row in self._rows)
        return [frozenset([canvas.cells[n] for n in numbers if n >= 0]) for numbers in stamps]


def listed(grid: Grid, group: PointGroup, areas: Sequence[int], effort: float) -> Listing | None:
    """None if there are too many."""
    if any(len(stroke) > 1 for stroke in grid.strokes):
        return None
    cells, rotations = max(areas) // min(grid.sizes), group.symmetry.rotations
    budget = int(MOST_NODES * effort)
    if cells / len(group.members) > np.log(budget + 1) / np.log(len(grid.polygons[0])):
        return None
    step = max(dist(grid.center((0, 0, 0)), grid.center(c)) for c in grid.neighbors((0, 0, 0)))
    orbits = cells // rotations + 1
    # A region that rotations join up must go round the center; one without can slide to it.
    nearest = orbits * step / (2 * sin(pi / rotations)) if rotations > 1 else 2 * grid.pitch
    radius = ceil(orbits * step + 2 * grid.pitch)
    canvas = canvas_of(grid, group, radius)
    stamps = len(canvas.patch.stamps)
    roots = int((np.hypot(*canvas.offsets[canvas.patch.stamps[:, 0]].T) <= nearest).sum())
    growth = Growth(
        np.isin(np.arange(max(areas) + 1), areas),
        np.empty(stamps + 1, np.int64),
        np.empty((orbits + 2, 2), np.int64),
        np.empty(orbits + 1, np.int64),
        np.zeros(stamps, bool),
    )
    rows = np.empty((MOST_LISTED, orbits + 2), np.int32)
    count = list_all(canvas.patch, canvas.sketch(canvas.flags([])), growth, roots, budget, rows)
    if count < 0:
        return None
    return Listing(grid, group, radius, rows[np.argsort(rows[:count, 0], kind="stable"), 1:])
