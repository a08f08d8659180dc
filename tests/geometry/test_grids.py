from math import dist, sqrt

import pytest

from bookgen.geometry import GRIDS, HEXAGON, SQUARE, TRIANGLE
from bookgen.geometry.polyforms import polyforms
from bookgen.geometry.region import (
    canonical,
    components,
    congruence,
    halo,
    lie_apart,
    shifted,
    shifts_apart,
    symmetries,
    upright,
)

every_grid = pytest.mark.parametrize("grid", [SQUARE, TRIANGLE, HEXAGON], ids=repr)


@pytest.mark.parametrize(
    ("name", "by_side", "by_point", "motions"),
    [("square", 4, 8, 8), ("triangle", 3, 12, 12), ("hexagon", 6, 6, 12)],
)
def test_neighbors_are_mutual_and_as_many_as_they_should_be(name, by_side, by_point, motions):
    grid = GRIDS[name]
    assert len({motion.matrix for motion in grid.motions}) == motions
    for kind in range(len(grid.polygons)):
        for point, count in ((False, by_side), (True, by_point)):
            near = set(grid.neighbors((3, -2, kind), point))
            assert len(near) == count
            assert all((3, -2, kind) in grid.neighbors(other, point) for other in near)


@every_grid
def test_motions_keep_distances(grid):
    cells = sorted(halo(grid, [(2, 1, 0)], by_point=True))
    for motion in grid.motions:
        for a, b in zip(cells, reversed(cells), strict=True):
            moved = dist(grid.center(motion(a)), grid.center(motion(b)))
            assert moved == pytest.approx(dist(grid.center(a), grid.center(b)))


def test_cells_lie_where_the_catalog_format_says():
    assert SQUARE.corners(SQUARE.cell([2, 3]))[0] == (2, 3)
    assert HEXAGON.center(HEXAGON.cell([2, 3])) == pytest.approx((sqrt(3) * 3.5, 4.5))
    assert dist(*map(HEXAGON.position, HEXAGON.sides((0, 0, 0))[0])) == pytest.approx(1)
    assert set(TRIANGLE.corners((2, 3, 0))) == {(2, 3), (3, 3), (2, 4)}
    assert set(TRIANGLE.corners((2, 3, 1))) == {(3, 3), (2, 4), (3, 4)}
    assert TRIANGLE.position((2, 3)) == pytest.approx((3.5, 1.5 * sqrt(3)))


# OEIS A000105 and A000988, A000577 and A006534, A000228 and A006535.
@pytest.mark.parametrize(
    ("grid", "free", "one_sided"),
    [
        (SQUARE, [1, 1, 2, 5, 12, 35, 108], [1, 1, 2, 7, 18, 60, 196]),
        (TRIANGLE, [1, 1, 1, 3, 4, 12, 24, 66], [1, 1, 1, 4, 6, 19, 43, 120]),
        (HEXAGON, [1, 1, 3, 7, 22, 82], [1, 1, 3, 10, 33, 147]),
    ],
)
def test_polyforms_are_as_many_as_published(grid, free, one_sided):
    for order, expected in enumerate(zip(free, one_sided, strict=True), 1):
        forms = polyforms(grid, order)
        sided = {canonical(grid, m.of(form), flip=False) for form in forms for m in grid.motions}
        assert (len(forms), len(sided)) == expected
        assert all(len(components(grid, form)) == 1 for form in forms)


@every_grid
def test_a_symmetric_region_stands_with_its_axis_vertical(grid):
    for form in polyforms(grid, 5):
        standing = upright(grid, form)
        assert canonical(grid, standing) == form
        if grid is not SQUARE and any(motion.flips for motion in symmetries(grid, form)):
            # On these grids half of the axes can never be vertical.
            axes = [motion.turns % 2 for motion in symmetries(grid, form) if motion.flips]
            assert (grid.flip in symmetries(grid, standing)) == (0 in axes)


@every_grid
def test_parts_are_set_clear_of_each_other(grid):
    regions = [frozenset(form) for form in polyforms(grid, 6)[:12]]
    shifts = shifts_apart(grid, regions)
    moved = [shifted(region, *shift) for region, shift in zip(regions, shifts, strict=True)]
    assert not lie_apart(grid, regions)
    assert lie_apart(grid, moved)
    assert len(components(grid, frozenset().union(*moved), by_point=True)) == 12


@every_grid
@pytest.mark.parametrize("flip", [True, False])
def test_congruence_sorts_regions_as_canonical_does(grid, flip):
    regions = [
        shifted(motion.of(form), -7, 3) for form in polyforms(grid, 5) for motion in grid.motions
    ]
    pairs = {(canonical(grid, each, flip), congruence(grid, each, flip)) for each in regions}
    assert len(pairs) == len({old for old, _ in pairs}) == len({new for _, new in pairs})
