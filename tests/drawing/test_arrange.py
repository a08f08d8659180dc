from itertools import combinations

import pytest

from bookgen.drawing import Drawing, Path, Role
from bookgen.drawing.arrange import in_rows


def square(side):
    return Drawing.around([Path(Role.OUTLINE, (((0, 0), (side, 0), (side, side), (0, side)),))])


def test_a_short_row_stays_whole():
    assert in_rows([square(2), square(5)], 30).height == pytest.approx(5)


def test_a_long_row_wraps_and_nothing_touches():
    whole = in_rows([square(side) for side in (1, 3, 3, 4, 5, 7, 13)], 30)
    assert whole.width < 30 and whole.height > 13
    boxes = [(*path.lines[0][0], *path.lines[0][2]) for path in whole.paths]
    assert len(boxes) == 7
    for a, b in combinations(boxes, 2):
        assert max(a[0], b[0]) > min(a[2], b[2]) or max(a[1], b[1]) > min(a[3], b[3])
